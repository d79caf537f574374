// Command sitemap is the Lambda function that writes sitemap.xml to S3 on a schedule.
package main

import (
	"github.com/aws/aws-lambda-go/lambda"

	"fairdeal/internal/lambdafn"
	"fairdeal/internal/lambdafn/sitemapfn"
	"fairdeal/internal/library"
)

func main() { lambda.Start(sitemapfn.Handler(lambdafn.Env(library.Source{}))) }
