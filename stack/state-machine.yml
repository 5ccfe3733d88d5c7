# A scheduled run that is too large for one invocation: the batch function again, on batches of keys.
Resources:
  StateMachine:
    Type: AWS::StepFunctions::StateMachine
    Properties:
      StateMachineName: ${self:custom.machine}
      RoleArn: !GetAtt StateMachineRole.Arn
      Definition:
        StartAt: SolveFiles
        States:
          SolveFiles:
            Type: Map
            Label: SolveFiles
            ItemReader:
              Resource: arn:aws:states:::s3:listObjectsV2
              Parameters: { Bucket: !Ref S3BucketBoards, Prefix: batch/ }
            # Small enough that a child's tally fits in 256 KiB even if every key is 1,024 bytes and has an error.
            ItemBatcher:
              MaxItemsPerBatch: 100
              MaxInputBytesPerBatch: 131072
              BatchInput: { run.$: $.run }
            MaxConcurrency: ${file(stack/settings.cjs):mapWidth}
            # A failed batch does not stop the others. Its files are listed as failed in the report.
            ToleratedFailurePercentage: 100
            ItemProcessor:
              ProcessorConfig: { Mode: DISTRIBUTED, ExecutionType: STANDARD }
              StartAt: SolveBatch
              States:
                SolveBatch:
                  Type: Task
                  Resource: !GetAtt BatchLambdaFunction.Arn
                  Retry:
                    - &retry
                      ErrorEquals: [States.ALL]
                      IntervalSeconds: 5
                      BackoffRate: 2
                      MaxDelaySeconds: 120
                      JitterStrategy: FULL
                      MaxAttempts: 8
                  End: true
            ResultWriter:
              Resource: arn:aws:states:::s3:putObject
              Parameters: { Bucket: !Ref S3BucketBoards, Prefix: state/map }
              WriterConfig: { Transformation: COMPACT, OutputType: JSONL }
            ResultPath: $.map
            Next: WriteReport
          WriteReport:
            Type: Task
            Resource: !GetAtt BatchLambdaFunction.Arn
            Retry: [*retry]
            End: true

  StateMachineRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - { Effect: Allow, Action: sts:AssumeRole, Principal: { Service: states.amazonaws.com } }
      Policies:
        - PolicyName: map
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: lambda:InvokeFunction
                Resource: !GetAtt BatchLambdaFunction.Arn
              - Effect: Allow
                Action: states:StartExecution
                Resource: !Sub ${self:custom.statesArn}:stateMachine:${self:custom.machine}
              - Effect: Allow
                Action: [states:DescribeExecution, states:StopExecution, states:RedriveExecution]
                Resource:
                  - !Sub ${self:custom.statesArn}:execution:${self:custom.machine}:*
                  - !Sub ${self:custom.statesArn}:execution:${self:custom.machine}/*
              - Effect: Allow
                Action: s3:ListBucket
                Resource: !Sub ${self:custom.bucketArn}
              - Effect: Allow
                Action: s3:GetObject
                Resource: !Sub ${self:custom.bucketArn}/batch/*
              - Effect: Allow
                Action: [s3:GetObject, s3:PutObject, s3:ListMultipartUploadParts, s3:AbortMultipartUpload]
                Resource: !Sub ${self:custom.bucketArn}/state/map/*
