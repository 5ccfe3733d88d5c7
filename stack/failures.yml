# Where failures show. Subscribe to the topic to hear of them.
Resources:
  FailureQueue:
    Type: AWS::SQS::Queue
    DeletionPolicy: Delete
    UpdateReplacePolicy: Retain
    Properties:
      MessageRetentionPeriod: 1209600 # 14 days, the longest
      SqsManagedSseEnabled: true

  AlarmTopic:
    Type: AWS::SNS::Topic

  FailureQueueAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      <<: &anyAtAll
        Statistic: Maximum
        Period: 300
        EvaluationPeriods: 1
        ComparisonOperator: GreaterThanThreshold
        Threshold: 0
        TreatMissingData: notBreaching
        AlarmActions: [!Ref AlarmTopic]
      AlarmDescription: An upload or a scheduled run failed three times. Its event is in the failure queue.
      Namespace: AWS/SQS
      MetricName: ApproximateNumberOfMessagesVisible
      Dimensions: [{ Name: QueueName, Value: !GetAtt FailureQueue.QueueName }]

  StateMachineAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      <<: *anyAtAll
      AlarmDescription: Long work failed, or one of its lanes did.
      Namespace: AWS/States
      MetricName: ExecutionsFailed
      Dimensions: [{ Name: StateMachineArn, Value: !Ref StateMachine }]

  # A map's children report under the machine's ARN with the map's label.
  MapBatchAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      <<: *anyAtAll
      AlarmDescription: Step Functions stopped a lane of long work.
      Namespace: AWS/States
      MetricName: ExecutionsFailed
      Dimensions:
        - Name: StateMachineArn
          Value: !Sub ${self:custom.statesArn}:stateMachine:${self:custom.machine}/SolveFiles

  FailedFilesAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      <<: *anyAtAll
      AlarmDescription: A scheduled run or long work left some file without a result. Its report or its progress says why.
      Namespace: gridsolve
      MetricName: FilesFailed
      Dimensions: [{ Name: Stage, Value: "${sls:stage}" }, { Name: Function, Value: batch }]

Outputs:
  FailureQueueUrl:
    Value: !Ref FailureQueue
  AlarmTopicArn:
    Value: !Ref AlarmTopic
