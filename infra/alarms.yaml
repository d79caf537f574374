AWSTemplateFormatVersion: "2010-09-09"
Description: fairdeal's alarms

Parameters:
  Email: {Type: String}
  ApiId: {Type: String}
  AccessLogs: {Type: String}
  FunctionLogs: {Type: String}
  Daily: {Type: String}
  Deal: {Type: String}
  Fairness: {Type: String}
  Puzzles: {Type: String}
  Sitemap: {Type: String}

Conditions:
  HasEmail: !Not [!Equals [!Ref Email, ""]]

Resources:
  Topic:
    Type: AWS::SNS::Topic

  Subscription:
    Type: AWS::SNS::Subscription
    Condition: HasEmail
    Properties: {TopicArn: !Ref Topic, Protocol: email, Endpoint: !Ref Email}

  # The gateway's count, since a 500 that a handler writes is no error to Lambda.
  Errors:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: A request failed. The functions' log says why.
      Namespace: AWS/ApiGateway
      MetricName: 5xx
      Dimensions: [{Name: ApiId, Value: !Ref ApiId}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Topic]

  SitemapFailed:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The sitemap was not written, so the old one is being served.
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions: [{Name: FunctionName, Value: !Ref Sitemap}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Topic]

  # The daily function logs these every hour. There are two alarms, so that the end is told even if its warning was.
  SealEndingCount:
    Type: AWS::Logs::MetricFilter
    Properties:
      LogGroupName: !Ref FunctionLogs
      FilterPattern: '{ $.seal = "ending" }'
      MetricTransformations:
        - {MetricNamespace: !Sub "fairdeal/${ApiId}", MetricName: SealEnding, MetricValue: "1"}

  SealEnding:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: A sealed version ends within 30 days, and none follows at once. /v1/status names it. Add the next, and deploy.
      Namespace: !Sub fairdeal/${ApiId}
      MetricName: SealEnding
      Statistic: Sum
      Period: 7200
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Topic]

  SealEndedCount:
    Type: AWS::Logs::MetricFilter
    Properties:
      LogGroupName: !Ref FunctionLogs
      FilterPattern: '{ $.seal = "ended" }'
      MetricTransformations:
        - {MetricNamespace: !Sub "fairdeal/${ApiId}", MetricName: SealEnded, MetricValue: "1"}

  SealEnded:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: A sealed version has ended, so its dailies repeat published deals. /v1/status names it. Add the next, and deploy.
      Namespace: !Sub fairdeal/${ApiId}
      MetricName: SealEnded
      Statistic: Sum
      Period: 7200
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Topic]

  # The gateway has no metric for its own 429s.
  GatewayThrottleCount:
    Type: AWS::Logs::MetricFilter
    Properties:
      LogGroupName: !Ref AccessLogs
      FilterPattern: "{ $.status = 429 }"
      MetricTransformations:
        - {MetricNamespace: !Sub "fairdeal/${ApiId}", MetricName: Throttles, MetricValue: "1"}

  GatewayThrottles:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The gateway refused requests. Raise ReadRate or HeavyRate if they were wanted.
      Namespace: !Sub fairdeal/${ApiId}
      MetricName: Throttles
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Topic]

  FunctionThrottles:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Lambda refused requests. Raise the account's concurrency quota.
      Metrics:
        - {Id: total, Expression: SUM(METRICS())}
        - Id: daily
          ReturnData: false
          MetricStat:
            Metric: {Namespace: AWS/Lambda, MetricName: Throttles, Dimensions: [{Name: FunctionName, Value: !Ref Daily}]}
            Period: 300
            Stat: Sum
        - Id: deal
          ReturnData: false
          MetricStat:
            Metric: {Namespace: AWS/Lambda, MetricName: Throttles, Dimensions: [{Name: FunctionName, Value: !Ref Deal}]}
            Period: 300
            Stat: Sum
        - Id: fairness
          ReturnData: false
          MetricStat:
            Metric: {Namespace: AWS/Lambda, MetricName: Throttles, Dimensions: [{Name: FunctionName, Value: !Ref Fairness}]}
            Period: 300
            Stat: Sum
        - Id: puzzles
          ReturnData: false
          MetricStat:
            Metric: {Namespace: AWS/Lambda, MetricName: Throttles, Dimensions: [{Name: FunctionName, Value: !Ref Puzzles}]}
            Period: 300
            Stat: Sum
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Topic]

Outputs:
  Topic:
    Value: !Ref Topic
