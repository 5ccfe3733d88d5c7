# A role per function. None can write under inbox/ or batch/, so no user's file changes and no loop can start.
Resources:
  ApiRole:
    Type: AWS::IAM::Role
    Properties:
      RoleName: ${self:custom.role}-api
      AssumeRolePolicyDocument: &lambda
        Version: "2012-10-17"
        Statement:
          - { Effect: Allow, Action: sts:AssumeRole, Principal: { Service: lambda.amazonaws.com } }
      Policies:
        - PolicyName: api
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !Sub ${self:custom.logsArn}-api:*
              # Without it, S3 answers 403 for a missing key.
              - &list
                Effect: Allow
                Action: s3:ListBucket
                Resource: !Sub ${self:custom.bucketArn}
              - Effect: Allow
                Action: [s3:GetObject, s3:PutObject]
                Resource:
                  - !Sub ${self:custom.bucketArn}/results/api/*
                  - !Sub ${self:custom.bucketArn}/state/api/*
              - Effect: Allow
                Action: [s3:GetObject, s3:PutObject, s3:DeleteObject, s3:AbortMultipartUpload]
                Resource:
                  - !Sub ${self:custom.bucketArn}/progress/api/*
                  - !Sub ${self:custom.bucketArn}/state/slices/api/*
                  - !Sub ${self:custom.bucketArn}/state/map/api-*
              - &start
                Effect: Allow
                Action: states:StartExecution
                Resource: !Sub ${self:custom.statesArn}:stateMachine:${self:custom.machine}

  UploadRole:
    Type: AWS::IAM::Role
    Properties:
      RoleName: ${self:custom.role}-upload
      AssumeRolePolicyDocument: *lambda
      Policies:
        - PolicyName: upload
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !Sub ${self:custom.logsArn}-upload:*
              - *list
              - Effect: Allow
                Action: s3:GetObject
                Resource: !Sub ${self:custom.bucketArn}/inbox/*
              - Effect: Allow
                Action: [s3:GetObject, s3:PutObject, s3:AbortMultipartUpload]
                Resource: !Sub ${self:custom.bucketArn}/results/inbox/*
              - Effect: Allow
                Action: [s3:GetObject, s3:PutObject, s3:DeleteObject, s3:AbortMultipartUpload]
                Resource:
                  - !Sub ${self:custom.bucketArn}/progress/inbox/*
                  - !Sub ${self:custom.bucketArn}/state/slices/inbox/*
                  - !Sub ${self:custom.bucketArn}/state/map/inbox-*
              - *start
              - Effect: Allow
                Action: sqs:SendMessage
                Resource: !GetAtt FailureQueue.Arn

  BatchRole:
    Type: AWS::IAM::Role
    Properties:
      RoleName: ${self:custom.role}-batch
      AssumeRolePolicyDocument: *lambda
      Policies:
        - PolicyName: batch
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !Sub ${self:custom.logsArn}-batch:*
              - *list
              - Effect: Allow
                Action: s3:GetObject
                Resource:
                  - !Sub ${self:custom.bucketArn}/batch/*
                  - !Sub ${self:custom.bucketArn}/inbox/*
              - Effect: Allow
                Action: [s3:GetObject, s3:PutObject, s3:AbortMultipartUpload]
                Resource: !Sub ${self:custom.bucketArn}/results/*
              - Effect: Allow
                Action: [s3:GetObject, s3:PutObject, s3:DeleteObject, s3:AbortMultipartUpload]
                Resource:
                  - !Sub ${self:custom.bucketArn}/progress/*
                  - !Sub ${self:custom.bucketArn}/state/api/*
                  - !Sub ${self:custom.bucketArn}/state/map/*
                  - !Sub ${self:custom.bucketArn}/state/slices/*
              - Effect: Allow
                Action: [s3:GetObject, s3:PutObject]
                Resource:
                  - !Sub ${self:custom.bucketArn}/reports/*
                  - !Sub ${self:custom.bucketArn}/state/batch/*
              - Effect: Allow
                Action: sqs:SendMessage
                Resource: !GetAtt FailureQueue.Arn
              - *start
