// Command daily is the Lambda function for the dailies and their calendars.
package main

import (
	"fairdeal/internal/api/dailies"
	"fairdeal/internal/lambdafn"
	"fairdeal/seeds"
)

func main() { lambdafn.Serve(dailies.Routes(), seeds.Source()) }
