// Command deal is the Lambda function for deals, their pictures, replays and the libraries.
package main

import (
	"fairdeal/internal/api/deals"
	"fairdeal/internal/lambdafn"
	"fairdeal/internal/pages"
	"fairdeal/seeds"
)

func main() { lambdafn.Serve(append(deals.Routes(), pages.DealPages()...), seeds.Source()) }
