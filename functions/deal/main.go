// Command deal is the Lambda function for deals, their pictures, replays and the libraries.
package main

import (
	"fairdeal/internal/lambdafn"
	"fairdeal/internal/service"
	"fairdeal/seeds"
)

func main() { lambdafn.Serve(service.Deal(), seeds.Source()) }
