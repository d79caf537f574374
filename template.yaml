AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: fairdeal, solitaire and puzzle deals that are proven winnable and checkably fair

Parameters:
  MonthlyCapUsd:
    Type: Number
    Default: 50
    MinValue: 0
    Description: The service stops when a month's use comes to this many dollars, and warns at half.
  Stopped:
    Type: String
    Default: "false"
    AllowedValues: ["true", "false"]
    Description: Whether the service is stopped at its cap, which `make deploy` fills in so as to leave it stopped.
  FilesPrefix:
    Type: String
    Default: files/none
    AllowedPattern: ^files/[0-9a-z]+$
    Description: Where in the bucket this build's scripts and libraries are, which `make deploy` fills in.
  PublicUrl:
    Type: String
    Default: ""
    AllowedPattern: ^(https?://[A-Za-z0-9.:-]+)?$
    Description: The origin of absolute links, if it is neither your domain nor the CDN's address.
  KnownCdnUrl:
    Type: String
    Default: ""
    Description: The CdnUrl output, which `make deploy` fills in, since the functions cannot refer to the CDN.
  WithholdSolutions:
    Type: String
    Default: "true"
    AllowedValues: ["true", "false"]
    Description: Keep today's solutions back until the day ends.
  DomainName:
    Type: String
    Default: ""
    Description: Your own domain for the CDN, if any.
  CertificateArn:
    Type: String
    Default: ""
    Description: An ACM certificate for that domain, in us-east-1.
  AlarmEmail:
    Type: String
    Default: ""
    Description: Where alarms go, if anywhere.
  OriginSecret:
    Type: String
    Default: ""
    NoEcho: true
    Description: What the CDN sends so that callers cannot go round it. Empty means the random part of the stack's ID.
  LogRetentionDays:
    Type: Number
    Default: 30
  ReadRate:
    Type: Number
    Default: 50
    Description: Requests a second that may pass the CDN, for each route.
  ReadBurst:
    Type: Number
    Default: 200
  HeavyRate:
    Type: Number
    Default: 10
    Description: The same for the routes on which a request can take more than 5 ms.
  HeavyBurst:
    Type: Number
    Default: 50
  Architecture:
    Type: String
    Default: arm64
    AllowedValues: [arm64, x86_64]
    Description: x86_64 is for running locally on such a machine.

Rules:
  DomainNeedsCertificate:
    RuleCondition: !Not [!Equals [!Ref DomainName, ""]]
    Assertions:
      - Assert: !Not [!Equals [!Ref CertificateArn, ""]]
        AssertDescription: DomainName needs a CertificateArn, for a certificate in us-east-1.

Conditions:
  IsStopped: !Equals [!Ref Stopped, "true"]
  HasPublicUrl: !Not [!Equals [!Ref PublicUrl, ""]]
  HasDomain: !Not [!Equals [!Ref DomainName, ""]]
  HasOwnSecret: !Not [!Equals [!Ref OriginSecret, ""]]

Globals:
  Function:
    CodeUri: .
    Runtime: provided.al2023
    Handler: bootstrap
    Architectures: [!Ref Architecture]
    MemorySize: 256
    Timeout: 10
    LoggingConfig:
      LogGroup: !Ref FunctionLogs
    Environment:
      Variables:
        PUBLIC_URL: !If [HasPublicUrl, !Ref PublicUrl, !If [HasDomain, !Sub "https://${DomainName}", !Ref KnownCdnUrl]]
        WITHHOLD_SOLUTIONS: !Ref WithholdSolutions
        ORIGIN_SECRET: !If [HasOwnSecret, !Ref OriginSecret, !Select [2, !Split [/, !Ref AWS::StackId]]]

Resources:
  # It has no CORS setting, which would override the handlers' headers, and no named stage, which would prefix the paths.
  # CloudFormation cannot remove a route that has RouteSettings, so to remove one, give this resource a new name.
  Gateway:
    Type: AWS::Serverless::HttpApi
    Properties:
      DisableExecuteApiEndpoint: !If [IsStopped, true, false]
      DefaultRouteSettings: {ThrottlingRateLimit: !Ref ReadRate, ThrottlingBurstLimit: !Ref ReadBurst}
      RouteSettings:
        # Only a wrong method is left to this route, such as a POST where none is taken. Its body is never read.
        $default: {ThrottlingRateLimit: 1, ThrottlingBurstLimit: 20}
      AccessLogSettings:
        DestinationArn: !GetAtt AccessLogs.Arn
        # The route and never the path, which may hold a dice phrase.
        Format: '{"id":"$context.requestId","route":"$context.routeKey","status":$context.status}'

  DailyFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Description: Dailies and calendars
      Role: !GetAtt ApiRole.Arn
      Events:
        All: {Type: HttpApi, Properties: {ApiId: !Ref Gateway, Method: GET, Path: "/v1/daily"}}
        Daily: {Type: HttpApi, Properties: {ApiId: !Ref Gateway, Method: GET, Path: "/v1/daily/{proxy+}"}}
        Calendar: {Type: HttpApi, Properties: {ApiId: !Ref Gateway, Method: GET, Path: "/v1/calendar/{proxy+}"}}
        CheckSeals: {Type: ScheduleV2, Properties: {ScheduleExpression: rate(1 hour), OmitName: true}}

  DealFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Description: Deals, pictures, replays and libraries
      Role: !GetAtt ApiRole.Arn
      Events:
        Games: {Type: HttpApi, Properties: {ApiId: !Ref Gateway, Method: GET, Path: "/v1/games"}}
        Status: {Type: HttpApi, Properties: {ApiId: !Ref Gateway, Method: GET, Path: "/v1/status"}}
        Libraries: {Type: HttpApi, Properties: {ApiId: !Ref Gateway, Method: GET, Path: "/v1/libraries/{proxy+}"}}
        Deals: {Type: HttpApi, Properties: {ApiId: !Ref Gateway, Method: GET, Path: "/v1/deals/{proxy+}"}}
        Pages: {Type: HttpApi, Properties: {ApiId: !Ref Gateway, Method: GET, Path: "/deals/{proxy+}"}}
        Random:
          Type: HttpApi
          Properties:
            ApiId: !Ref Gateway
            Method: GET
            Path: /v1/random/{proxy+}
            RouteSettings: {ThrottlingRateLimit: !Ref HeavyRate, ThrottlingBurstLimit: !Ref HeavyBurst}
        Preview:
          Type: HttpApi
          Properties:
            ApiId: !Ref Gateway
            Method: GET
            Path: /v1/deals/{game}/{variant}/{seed}/image.png
            RouteSettings: {ThrottlingRateLimit: !Ref HeavyRate, ThrottlingBurstLimit: !Ref HeavyBurst}
        Replay:
          Type: HttpApi
          Properties:
            ApiId: !Ref Gateway
            Method: POST
            Path: /v1/deals/{game}/{variant}/{seed}/replay
            RouteSettings: {ThrottlingRateLimit: !Ref HeavyRate, ThrottlingBurstLimit: !Ref HeavyBurst}

  # It has every handler, so a new game's pages need no route here, and a wrong method gets its 405 from one place.
  FairnessFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Description: Solutions, ledgers, dice, pages, and all that no other function takes
      Role: !GetAtt ApiRole.Arn
      Events:
        Home: {Type: HttpApi, Properties: {ApiId: !Ref Gateway, Method: GET, Path: "/"}}
        Rest: {Type: HttpApi, Properties: {ApiId: !Ref Gateway, Method: GET, Path: "/{proxy+}"}}
        Preflight: {Type: HttpApi, Properties: {ApiId: !Ref Gateway, Method: OPTIONS, Path: "/{proxy+}"}}
        Head:
          Type: HttpApi
          Properties:
            ApiId: !Ref Gateway
            Method: HEAD
            Path: /{proxy+}
            RouteSettings: {ThrottlingRateLimit: !Ref HeavyRate, ThrottlingBurstLimit: !Ref HeavyBurst}
        Coach:
          Type: HttpApi
          Properties:
            ApiId: !Ref Gateway
            Method: GET
            Path: /v1/coach/{proxy+}
            RouteSettings: {ThrottlingRateLimit: !Ref HeavyRate, ThrottlingBurstLimit: !Ref HeavyBurst}
        DiceByQuery:
          Type: HttpApi
          Properties:
            ApiId: !Ref Gateway
            Method: GET
            Path: /v1/dice
            RouteSettings: {ThrottlingRateLimit: !Ref HeavyRate, ThrottlingBurstLimit: !Ref HeavyBurst}
        Dice:
          Type: HttpApi
          Properties:
            ApiId: !Ref Gateway
            Method: GET
            Path: /v1/dice/{proxy+}
            RouteSettings: {ThrottlingRateLimit: !Ref HeavyRate, ThrottlingBurstLimit: !Ref HeavyBurst}
        NewPhrase:
          Type: HttpApi
          Properties:
            ApiId: !Ref Gateway
            Method: POST
            Path: /v1/dice
            RouteSettings: {ThrottlingRateLimit: !Ref HeavyRate, ThrottlingBurstLimit: !Ref HeavyBurst}
        CheckDice:
          Type: HttpApi
          Properties:
            ApiId: !Ref Gateway
            Method: POST
            Path: /v1/dice/{phrase}/check
            RouteSettings: {ThrottlingRateLimit: !Ref HeavyRate, ThrottlingBurstLimit: !Ref HeavyBurst}
        CheckDiceByQuery:
          Type: HttpApi
          Properties:
            ApiId: !Ref Gateway
            Method: POST
            Path: /v1/dice/check
            RouteSettings: {ThrottlingRateLimit: !Ref HeavyRate, ThrottlingBurstLimit: !Ref HeavyBurst}
        WrongMethod: {Type: HttpApi, Properties: {ApiId: !Ref Gateway}}

  PuzzlesFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Description: The puzzles
      Role: !GetAtt ApiRole.Arn
      Events:
        Boards:
          Type: HttpApi
          Properties:
            ApiId: !Ref Gateway
            Method: GET
            Path: /v1/puzzles/{proxy+}
            RouteSettings: {ThrottlingRateLimit: !Ref HeavyRate, ThrottlingBurstLimit: !Ref HeavyBurst}
        Check:
          Type: HttpApi
          Properties:
            ApiId: !Ref Gateway
            Method: POST
            Path: /v1/puzzles/{puzzle}/{seed}/check
            RouteSettings: {ThrottlingRateLimit: !Ref HeavyRate, ThrottlingBurstLimit: !Ref HeavyBurst}
        Replay:
          Type: HttpApi
          Properties:
            ApiId: !Ref Gateway
            Method: POST
            Path: /v1/puzzles/{puzzle}/{seed}/replay
            RouteSettings: {ThrottlingRateLimit: !Ref HeavyRate, ThrottlingBurstLimit: !Ref HeavyBurst}
        QueensPages:
          Type: HttpApi
          Properties:
            ApiId: !Ref Gateway
            Method: GET
            Path: /queens/{proxy+}
            RouteSettings: {ThrottlingRateLimit: !Ref HeavyRate, ThrottlingBurstLimit: !Ref HeavyBurst}
        MinesweeperPages:
          Type: HttpApi
          Properties:
            ApiId: !Ref Gateway
            Method: GET
            Path: /minesweeper/{proxy+}
            RouteSettings: {ThrottlingRateLimit: !Ref HeavyRate, ThrottlingBurstLimit: !Ref HeavyBurst}

  SitemapFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Description: Writes sitemap.xml to S3, and serves it until the first run
      Role: !GetAtt SitemapRole.Arn
      Timeout: 30
      Environment:
        Variables:
          SITEMAP_BUCKET: !Ref SitemapBucket
      Events:
        Fallback: {Type: HttpApi, Properties: {ApiId: !Ref Gateway, Method: GET, Path: "/sitemap.xml"}}
        Nightly:
          Type: ScheduleV2
          Properties:
            ScheduleExpression: cron(2 0 * * ? *)
            ScheduleExpressionTimezone: UTC
            OmitName: true # or two stacks in one account would collide

  BreakerFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Description: Prices the month's use, and stops the service at MonthlyCapUsd
      Role: !GetAtt BreakerRole.Arn
      Timeout: 55
      EventInvokeConfig: {MaximumRetryAttempts: 0, MaximumEventAgeInSeconds: 60} # the next minute's run is the retry
      Environment:
        Variables:
          MONTHLY_CAP_USD: !Ref MonthlyCapUsd
          DEPLOYED_STOPPED: !Ref Stopped
          STACK: !Ref AWS::StackName
          DISTRIBUTION: !GetAtt Cdn.Outputs.DistributionId
          GATEWAY: !Ref Gateway
          TOPIC: !GetAtt Alarms.Outputs.Topic
          BUCKET: !Ref SitemapBucket
      Events:
        EachMinute:
          Type: ScheduleV2
          Properties: {ScheduleExpression: rate(1 minute), OmitName: true}

  # It cannot be among the other alarms, since the breaker depends on their topic. A breaker that is not run at all
  # leaves no data, which counts as a failure.
  BreakerFailed:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The breaker is failing or not running, so the bill may have no ceiling. The functions' log says why.
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions: [{Name: FunctionName, Value: !Ref BreakerFunction}]
      Statistic: Minimum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: breaching
      AlarmActions: [!GetAtt Alarms.Outputs.Topic]
      OKActions: [!GetAtt Alarms.Outputs.Topic]

  FunctionLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      RetentionInDays: !Ref LogRetentionDays

  AccessLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      RetentionInDays: !Ref LogRetentionDays

  WriteLogsPolicy:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - {Effect: Allow, Action: ["logs:CreateLogStream", "logs:PutLogEvents"], Resource: !GetAtt FunctionLogs.Arn}

  ApiRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - {Effect: Allow, Action: "sts:AssumeRole", Principal: {Service: lambda.amazonaws.com}}
      ManagedPolicyArns: [!Ref WriteLogsPolicy]

  SitemapRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - {Effect: Allow, Action: "sts:AssumeRole", Principal: {Service: lambda.amazonaws.com}}
      ManagedPolicyArns: [!Ref WriteLogsPolicy]
      Policies:
        - PolicyName: WriteSitemap
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - {Effect: Allow, Action: "s3:PutObject", Resource: !Sub "${SitemapBucket.Arn}/sitemap.xml"}

  BreakerRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - {Effect: Allow, Action: "sts:AssumeRole", Principal: {Service: lambda.amazonaws.com}}
      ManagedPolicyArns: [!Ref WriteLogsPolicy]
      Policies:
        - PolicyName: HoldTheCap
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - {Effect: Allow, Action: ["cloudwatch:GetMetricStatistics"], Resource: "*"} # it takes no other
              - Effect: Allow
                Action: ["cloudfront:GetDistributionConfig", "cloudfront:UpdateDistribution"]
                Resource: !Sub arn:${AWS::Partition}:cloudfront::${AWS::AccountId}:distribution/${Cdn.Outputs.DistributionId}
              - Effect: Allow
                Action: ["apigateway:GET", "apigateway:PATCH"]
                Resource: !Sub arn:${AWS::Partition}:apigateway:${AWS::Region}::/apis/${Gateway}
              - {Effect: Allow, Action: ["sns:Publish"], Resource: !GetAtt Alarms.Outputs.Topic}
              - {Effect: Allow, Action: ["s3:GetObject", "s3:PutObject"], Resource: !Sub "${SitemapBucket.Arn}/breaker.json"}
              # Without this, S3 answers 403 and not 404 before the first run.
              - {Effect: Allow, Action: ["s3:ListBucket"], Resource: !GetAtt SitemapBucket.Arn}

  # It also holds the files that the CDN serves, and the breaker's state, so it is never empty enough to be deleted.
  SitemapBucket:
    Type: AWS::S3::Bucket
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      PublicAccessBlockConfiguration:
        {BlockPublicAcls: true, BlockPublicPolicy: true, IgnorePublicAcls: true, RestrictPublicBuckets: true}

  Cdn:
    Type: AWS::Serverless::Application
    Properties:
      Location: infra/cdn.yaml
      Parameters:
        ApiDomain: !Sub ${Gateway}.execute-api.${AWS::Region}.${AWS::URLSuffix}
        Bucket: !Ref SitemapBucket
        FilesPrefix: !Ref FilesPrefix
        Stopped: !Ref Stopped
        OriginSecret: !If [HasOwnSecret, !Ref OriginSecret, !Select [2, !Split [/, !Ref AWS::StackId]]]
        DomainName: !Ref DomainName
        CertificateArn: !Ref CertificateArn

  Alarms:
    Type: AWS::Serverless::Application
    Properties:
      Location: infra/alarms.yaml
      Parameters:
        Email: !Ref AlarmEmail
        ApiId: !Ref Gateway
        AccessLogs: !Ref AccessLogs
        FunctionLogs: !Ref FunctionLogs
        Daily: !Ref DailyFunction
        Deal: !Ref DealFunction
        Fairness: !Ref FairnessFunction
        Puzzles: !Ref PuzzlesFunction
        Sitemap: !Ref SitemapFunction

Outputs:
  Url:
    Description: The service's address, with your own domain if there is one.
    Value: !GetAtt Cdn.Outputs.Url
  CdnUrl:
    Description: The CDN's own address. Point your domain at its host.
    Value: !GetAtt Cdn.Outputs.CdnUrl
  ConfiguredUrl:
    Description: The PublicUrl parameter, for `make deploy`.
    Value: !Sub "[${PublicUrl}]"
  ConfiguredCdnUrl:
    Description: The KnownCdnUrl parameter, for `make deploy`.
    Value: !Sub "[${KnownCdnUrl}]"
  Bucket:
    Description: Remove it after deleting the stack.
    Value: !Ref SitemapBucket
  Distribution:
    Description: The CDN's ID.
    Value: !GetAtt Cdn.Outputs.DistributionId
  AlarmTopic:
    Description: Where alarms and the breaker's warnings go.
    Value: !GetAtt Alarms.Outputs.Topic
  CatalogFunction:
    Description: What the guard of `make deploy` asks while the CDN is stopped.
    Value: !Ref DealFunction
