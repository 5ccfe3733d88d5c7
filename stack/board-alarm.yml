# Deployed with `--param alarmOnBoards=true`. The API is left out: its callers see their errors in the reply.
Resources:
  BoardsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: A board in the bucket failed, or did not match its expected answer. Its result says why.
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]
      Metrics:
        - { Id: boards, Expression: SUM(METRICS()) }
        - Id: uploadFailed
          ReturnData: false
          MetricStat:
            <<: &sum { Stat: Sum, Period: 300 }
            Metric:
              Namespace: gridsolve
              MetricName: BoardsFailed
              Dimensions: &upload [{ Name: Stage, Value: "${sls:stage}" }, { Name: Function, Value: upload }]
        - Id: uploadMismatched
          ReturnData: false
          MetricStat: { <<: *sum, Metric: { Namespace: gridsolve, MetricName: BoardsMismatched, Dimensions: *upload } }
        - Id: batchFailed
          ReturnData: false
          MetricStat:
            <<: *sum
            Metric:
              Namespace: gridsolve
              MetricName: BoardsFailed
              Dimensions: &batch [{ Name: Stage, Value: "${sls:stage}" }, { Name: Function, Value: batch }]
        - Id: batchMismatched
          ReturnData: false
          MetricStat: { <<: *sum, Metric: { Namespace: gridsolve, MetricName: BoardsMismatched, Dimensions: *batch } }
