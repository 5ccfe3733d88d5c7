# Work that is too much for one invocation, whether a scheduled run, an upload or a request. Each step is the batch function.
Resources:
  StateMachine:
    Type: AWS::StepFunctions::StateMachine
    Properties:
      StateMachineName: ${self:custom.machine}
      RoleArn: !GetAtt StateMachineRole.Arn
      Definition:
        StartAt: Plan
        States:
          Plan:
            Type: Task
            Resource: !GetAtt &batch BatchLambdaFunction.Arn
            Parameters: { step: plan, name.$: $.name, round.$: $.round, width: "${file(stack/settings.cjs):mapWidth}" }
            Retry: &retry
              - ErrorEquals: [States.ALL]
                IntervalSeconds: 5
                BackoffRate: 2
                MaxDelaySeconds: 120
                JitterStrategy: FULL
                MaxAttempts: 8
            Next: SolveFiles

          SolveFiles:
            Type: Map
            Label: SolveFiles
            ItemsPath: $.lanes
            ItemSelector: { step: lane, name.$: $.name, round.$: $.round, lane.$: $$.Map.Item.Value }
            MaxConcurrency: ${file(stack/settings.cjs):mapWidth}
            ToleratedFailurePercentage: 100
            ItemProcessor:
              ProcessorConfig: { Mode: DISTRIBUTED, ExecutionType: STANDARD }
              StartAt: Lane
              States:
                Lane:
                  Type: Task
                  Resource: *batch
                  Retry: *retry
                  # A failed lane does not stop the others. Join finds it by the tasks that it has left.
                  Catch: [{ ErrorEquals: [States.ALL], ResultPath: $.error, Next: LaneEnded }]
                  Next: IsLaneDone
                IsLaneDone:
                  Type: Choice
                  Choices: [{ Variable: $.isDone, BooleanEquals: false, Next: Lane }]
                  Default: LaneEnded
                LaneEnded: { Type: Succeed, OutputPath: $.lane }
            ResultPath: $.lanes
            Next: Join

          Join:
            Type: Task
            Resource: *batch
            Parameters: { step: join, name.$: $.name, round.$: $.round }
            Retry: *retry
            Next: IsMoreToDo
          IsMoreToDo:
            Type: Choice
            Choices:
              - { Variable: $.next, StringEquals: join, Next: Join }
              - { Variable: $.next, StringEquals: plan, Next: Plan }
            Default: Tidy

          Tidy:
            Type: Task
            Resource: *batch
            Parameters: { step: tidy, name.$: $.name, round.$: $.round }
            ResultPath: $.tidied
            Retry: *retry
            Next: HasFailed
          HasFailed:
            Type: Choice
            Choices: [{ Variable: $.next, StringEquals: failed, Next: Failed }]
            Default: Done
          Failed:
            { Type: Fail, Error: LaneFailed, Cause: A lane or a file failed. The batch function's log has the cause. }
          Done: { Type: Succeed }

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
