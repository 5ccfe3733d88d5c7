service: gridsolve

custom:
  # A string, not a Ref: the bucket depends on the upload function, whose role names the bucket.
  bucket: gridsolve-${file(stack/settings.cjs):stage}-${AWS::AccountId}-${AWS::Region}
  bucketArn: arn:${AWS::Partition}:s3:::${self:custom.bucket}
  # Spelled out too, because the machine and the batch function name each other.
  machine: gridsolve-${sls:stage}-batch
  statesArn: arn:${AWS::Partition}:states:${AWS::Region}:${AWS::AccountId}
  logsArn: arn:${AWS::Partition}:logs:${AWS::Region}:${AWS::AccountId}:log-group:/aws/lambda/gridsolve-${sls:stage}
  # `deploy function` finds a role by its name, and names are shared by all regions.
  role: gridsolve-${sls:stage}-${aws:region}
  environment:
    BUCKET: !Sub ${self:custom.bucket}
    STAGE: ${sls:stage}
    STATE_MACHINE_ARN: !Sub ${self:custom.statesArn}:stateMachine:${self:custom.machine}

provider:
  name: aws
  runtime: nodejs24.x
  architecture: arm64
  memorySize: 1769 # one full vCPU
  logRetentionInDays: 30
  versionFunctions: false
  environment: ${file(stack/settings.cjs):environment}
  s3:
    boards:
      name: boards # replaced under `extensions`: only a plain string is allowed here
      publicAccessBlockConfiguration:
        BlockPublicAcls: true
        BlockPublicPolicy: true
        IgnorePublicAcls: true
        RestrictPublicBuckets: true
      bucketEncryption:
        ServerSideEncryptionConfiguration:
          - ServerSideEncryptionByDefault: { SSEAlgorithm: AES256 }
      lifecycleConfiguration:
        Rules: ${file(stack/settings.cjs):lifecycleRules}

package:
  individually: true
  excludeDevDependencies: false
  patterns: ["!**"]

functions:
  api:
    handler: dist/api/index.handler
    timeout: 28
    role: ApiRole
    package: { patterns: [dist/api/**] }
    events:
      - httpApi: { method: POST, path: "/solve/{puzzle}", authorizer: { type: aws_iam } }
      - httpApi: { method: GET, path: "/results/{id}", authorizer: { type: aws_iam } }
      - httpApi: { method: POST, path: "/draw/{puzzle}", authorizer: { type: aws_iam } }
      - httpApi: { method: POST, path: "/generate/{puzzle}", authorizer: { type: aws_iam } }
      - httpApi: { method: GET, path: /openapi.json, authorizer: { type: aws_iam } }

  upload:
    handler: dist/upload/index.handler
    timeout: 900
    role: UploadRole
    package: { patterns: [dist/upload/**] }
    destinations:
      onFailure: { type: sqs, arn: !GetAtt FailureQueue.Arn }
    events:
      - s3:
          bucket: boards
          event: s3:ObjectCreated:*
          rules: [{ prefix: inbox/ }]

  batch:
    handler: dist/batch/index.handler
    timeout: 900
    role: BatchRole
    package: { patterns: [dist/batch/**] }
    destinations:
      onFailure: { type: sqs, arn: !GetAtt FailureQueue.Arn }
    events:
      - schedule: ${param:schedule, "cron(0 3 * * ? *)"}

resources:
  - ${file(stack/roles.yml)}
  - ${file(stack/state-machine.yml)}
  - ${file(stack/failures.yml)}
  - ${file(stack/settings.cjs):boardAlarm}
  - extensions:
      ApiLambdaFunction: &function
        Properties:
          LoggingConfig: { LogFormat: JSON }
      UploadLambdaFunction: *function
      BatchLambdaFunction: *function
      S3BucketBoards:
        # Plain Retain would keep the bucket of a first deploy that rolls back, and its name would block the next.
        DeletionPolicy: RetainExceptOnCreate
        UpdateReplacePolicy: Retain
        Properties:
          BucketName: !Sub ${self:custom.bucket}
      UploadLambdaPermissionBoardsS3:
        Properties:
          SourceArn: !Sub ${self:custom.bucketArn}
      HttpApiStage:
        Properties:
          DefaultRouteSettings:
            ThrottlingRateLimit: ${param:rate, 50}
            ThrottlingBurstLimit: ${param:burst, 100}
    Resources:
      BucketPolicy:
        Type: AWS::S3::BucketPolicy
        DeletionPolicy: RetainExceptOnCreate
        UpdateReplacePolicy: Retain
        Properties:
          Bucket: !Ref S3BucketBoards
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Sid: TlsOnly
                Effect: Deny
                Principal: "*"
                Action: s3:*
                Resource:
                  - !Sub ${self:custom.bucketArn}
                  - !Sub ${self:custom.bucketArn}/*
                Condition: { Bool: { aws:SecureTransport: "false" } }
    Outputs:
      BucketName:
        Value: !Ref S3BucketBoards
