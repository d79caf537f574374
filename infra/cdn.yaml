AWSTemplateFormatVersion: "2010-09-09"
Description: CloudFront in front of fairdeal's HTTP API and its bucket

Parameters:
  ApiDomain: {Type: String}
  Bucket: {Type: String}
  FilesPrefix: {Type: String}
  Stopped: {Type: String}
  OriginSecret: {Type: String, NoEcho: true}
  DomainName: {Type: String}
  CertificateArn: {Type: String}

Conditions:
  IsStopped: !Equals [!Ref Stopped, "true"]
  HasDomain: !Not [!Equals [!Ref DomainName, ""]]

Resources:
  # The handlers' headers alone decide. A MinTTL above 0 would override no-store and outlive midnight, and
  # the managed policies leave the query out of the key.
  CachePolicy:
    Type: AWS::CloudFront::CachePolicy
    Properties:
      CachePolicyConfig:
        Name: !Sub ["fairdeal-${Id}", {Id: !Select [2, !Split [/, !Ref AWS::StackId]]}]
        MinTTL: 0
        DefaultTTL: 0
        MaxTTL: 31536000
        ParametersInCacheKeyAndForwardedToOrigin:
          EnableAcceptEncodingGzip: true
          EnableAcceptEncodingBrotli: true
          # A misspelt rule must reach a handler to be refused, so only the commonest tracking parameters are left out.
          QueryStringsConfig:
            QueryStringBehavior: allExcept
            QueryStrings: [utm_source, utm_medium, utm_campaign, utm_term, utm_content, utm_id, fbclid, gclid, msclkid, ttclid]
          HeadersConfig: {HeaderBehavior: none}
          CookiesConfig: {CookieBehavior: none}

  # No query and no header of a file's own can make the CDN ask the bucket for it more than once a minute.
  FileCachePolicy:
    Type: AWS::CloudFront::CachePolicy
    Properties:
      CachePolicyConfig:
        Name: !Sub ["fairdeal-files-${Id}", {Id: !Select [2, !Split [/, !Ref AWS::StackId]]}]
        MinTTL: 60
        DefaultTTL: 60
        MaxTTL: 31536000
        ParametersInCacheKeyAndForwardedToOrigin:
          EnableAcceptEncodingGzip: true
          EnableAcceptEncodingBrotli: true
          QueryStringsConfig: {QueryStringBehavior: none}
          HeadersConfig: {HeaderBehavior: none}
          CookiesConfig: {CookieBehavior: none}

  # What the handlers send with a file, and S3 cannot store. A worker obeys the policy of its own script.
  FileHeaders:
    Type: AWS::CloudFront::ResponseHeadersPolicy
    Properties:
      ResponseHeadersPolicyConfig:
        Name: !Sub ["fairdeal-files-${Id}", {Id: !Select [2, !Split [/, !Ref AWS::StackId]]}]
        CorsConfig:
          AccessControlAllowOrigins: {Items: ["*"]}
          AccessControlAllowHeaders: {Items: ["*"]}
          AccessControlAllowMethods: {Items: [GET, HEAD, OPTIONS]}
          AccessControlExposeHeaders: {Items: [ETag, Date, Age]}
          AccessControlAllowCredentials: false
          OriginOverride: true
        SecurityHeadersConfig:
          ContentTypeOptions: {Override: true}
          ContentSecurityPolicy:
            ContentSecurityPolicy: "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'"
            Override: false

  # A preflight's three headers, and Accept, which chooses between JSON and a page for a 404 that is never cached. With
  # cookies CloudFront would neither collapse requests nor revalidate, so at midnight every miss would reach the origin.
  # No route reads Content-Type.
  OriginRequestPolicy:
    Type: AWS::CloudFront::OriginRequestPolicy
    Properties:
      OriginRequestPolicyConfig:
        Name: !Sub ["fairdeal-${Id}", {Id: !Select [2, !Split [/, !Ref AWS::StackId]]}]
        QueryStringsConfig: {QueryStringBehavior: none} # those in the cache key are forwarded anyway
        HeadersConfig:
          HeaderBehavior: whitelist
          Headers: [Origin, Access-Control-Request-Headers, Access-Control-Request-Method, Accept]
        CookiesConfig: {CookieBehavior: none}

  BucketAccess:
    Type: AWS::CloudFront::OriginAccessControl
    Properties:
      OriginAccessControlConfig:
        Name: !Sub ["fairdeal-${Id}", {Id: !Select [2, !Split [/, !Ref AWS::StackId]]}]
        OriginAccessControlOriginType: s3
        SigningBehavior: always
        SigningProtocol: sigv4

  Distribution:
    Type: AWS::CloudFront::Distribution
    Properties:
      DistributionConfig:
        Enabled: !If [IsStopped, false, true]
        Comment: fairdeal
        HttpVersion: http2and3
        IPV6Enabled: true
        Aliases: !If [HasDomain, [!Ref DomainName], !Ref AWS::NoValue]
        ViewerCertificate: !If
          - HasDomain
          - {AcmCertificateArn: !Ref CertificateArn, SslSupportMethod: sni-only, MinimumProtocolVersion: TLSv1.2_2021}
          - {CloudFrontDefaultCertificate: true}
        Origins:
          - Id: api
            DomainName: !Ref ApiDomain
            CustomOriginConfig: {OriginProtocolPolicy: https-only, OriginSSLProtocols: [TLSv1.2]}
            OriginCustomHeaders:
              - {HeaderName: X-Origin-Secret, HeaderValue: !Ref OriginSecret}
          - Id: bucket
            DomainName: !Sub ${Bucket}.s3.${AWS::Region}.${AWS::URLSuffix}
            OriginAccessControlId: !Ref BucketAccess
            S3OriginConfig: {OriginAccessIdentity: ""}
          - Id: build
            DomainName: !Sub ${Bucket}.s3.${AWS::Region}.${AWS::URLSuffix}
            OriginPath: !Sub /${FilesPrefix}
            OriginAccessControlId: !Ref BucketAccess
            S3OriginConfig: {OriginAccessIdentity: ""}
        OriginGroups:
          Quantity: 2
          Items:
            # S3 answers 403 until the first scheduled run, and the function then serves the sitemap itself.
            - Id: sitemap
              Members: {Quantity: 2, Items: [{OriginId: bucket}, {OriginId: api}]}
              FailoverCriteria:
                StatusCodes: {Quantity: 2, Items: [403, 404]}
            # A function answers for what the bucket lacks: a sealed library, a wrong name, a preflight.
            - Id: files
              Members: {Quantity: 2, Items: [{OriginId: build}, {OriginId: api}]}
              FailoverCriteria:
                StatusCodes: {Quantity: 3, Items: [400, 403, 404]}
        DefaultCacheBehavior:
          TargetOriginId: api
          ViewerProtocolPolicy: redirect-to-https
          AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]
          Compress: true
          CachePolicyId: !Ref CachePolicy
          OriginRequestPolicyId: !Ref OriginRequestPolicy
        CacheBehaviors:
          - PathPattern: /sitemap.xml
            TargetOriginId: sitemap
            ViewerProtocolPolicy: redirect-to-https
            AllowedMethods: [GET, HEAD]
            Compress: true
            CachePolicyId: !Ref FileCachePolicy
            ResponseHeadersPolicyId: !Ref FileHeaders
          - PathPattern: /assets/*
            TargetOriginId: files
            ViewerProtocolPolicy: redirect-to-https
            AllowedMethods: [GET, HEAD, OPTIONS]
            CachedMethods: [GET, HEAD, OPTIONS] # only these fail over
            Compress: true
            CachePolicyId: !Ref FileCachePolicy
            ResponseHeadersPolicyId: !Ref FileHeaders
          - PathPattern: /v1/coach/*
            TargetOriginId: files
            ViewerProtocolPolicy: redirect-to-https
            AllowedMethods: [GET, HEAD, OPTIONS]
            CachedMethods: [GET, HEAD, OPTIONS]
            Compress: true
            CachePolicyId: !Ref FileCachePolicy
            ResponseHeadersPolicyId: !Ref FileHeaders
          - PathPattern: /v1/libraries/*
            TargetOriginId: files
            ViewerProtocolPolicy: redirect-to-https
            AllowedMethods: [GET, HEAD, OPTIONS]
            CachedMethods: [GET, HEAD, OPTIONS]
            Compress: true
            CachePolicyId: !Ref FileCachePolicy
            ResponseHeadersPolicyId: !Ref FileHeaders
          # Each is named, since /v1/*.js would also take a dice phrase that ends so, and drop its query.
          - PathPattern: /v1/fairdeal.js
            TargetOriginId: files
            ViewerProtocolPolicy: redirect-to-https
            AllowedMethods: [GET, HEAD, OPTIONS]
            CachedMethods: [GET, HEAD, OPTIONS]
            Compress: true
            CachePolicyId: !Ref FileCachePolicy
            ResponseHeadersPolicyId: !Ref FileHeaders
          - PathPattern: /v1/table.js
            TargetOriginId: files
            ViewerProtocolPolicy: redirect-to-https
            AllowedMethods: [GET, HEAD, OPTIONS]
            CachedMethods: [GET, HEAD, OPTIONS]
            Compress: true
            CachePolicyId: !Ref FileCachePolicy
            ResponseHeadersPolicyId: !Ref FileHeaders
          - PathPattern: /v1/messages-*
            TargetOriginId: files
            ViewerProtocolPolicy: redirect-to-https
            AllowedMethods: [GET, HEAD, OPTIONS]
            CachedMethods: [GET, HEAD, OPTIONS]
            Compress: true
            CachePolicyId: !Ref FileCachePolicy
            ResponseHeadersPolicyId: !Ref FileHeaders
          - PathPattern: /v1/puzzles.js
            TargetOriginId: files
            ViewerProtocolPolicy: redirect-to-https
            AllowedMethods: [GET, HEAD, OPTIONS]
            CachedMethods: [GET, HEAD, OPTIONS]
            Compress: true
            CachePolicyId: !Ref FileCachePolicy
            ResponseHeadersPolicyId: !Ref FileHeaders
          - PathPattern: /v1/coach.js
            TargetOriginId: files
            ViewerProtocolPolicy: redirect-to-https
            AllowedMethods: [GET, HEAD, OPTIONS]
            CachedMethods: [GET, HEAD, OPTIONS]
            Compress: true
            CachePolicyId: !Ref FileCachePolicy
            ResponseHeadersPolicyId: !Ref FileHeaders
        # Errors are otherwise kept for at least 10 s, so future_date would outlive midnight.
        CustomErrorResponses:
          - {ErrorCode: 400, ErrorCachingMinTTL: 0}
          - {ErrorCode: 403, ErrorCachingMinTTL: 0}
          - {ErrorCode: 404, ErrorCachingMinTTL: 0}
          - {ErrorCode: 405, ErrorCachingMinTTL: 0}
          - {ErrorCode: 500, ErrorCachingMinTTL: 0}
          - {ErrorCode: 502, ErrorCachingMinTTL: 0}
          - {ErrorCode: 503, ErrorCachingMinTTL: 0}
          - {ErrorCode: 504, ErrorCachingMinTTL: 0}

  BucketPolicy:
    Type: AWS::S3::BucketPolicy
    Properties:
      Bucket: !Ref Bucket
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: {Service: cloudfront.amazonaws.com}
            Action: s3:GetObject
            Resource:
              - !Sub arn:${AWS::Partition}:s3:::${Bucket}/sitemap.xml
              - !Sub arn:${AWS::Partition}:s3:::${Bucket}/files/*
            Condition:
              StringEquals:
                AWS:SourceArn: !Sub arn:${AWS::Partition}:cloudfront::${AWS::AccountId}:distribution/${Distribution}

Outputs:
  Url:
    Value: !If [HasDomain, !Sub "https://${DomainName}", !Sub "https://${Distribution.DomainName}"]
  CdnUrl:
    Value: !Sub https://${Distribution.DomainName}
  DistributionId:
    Value: !Ref Distribution
