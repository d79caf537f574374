// Command daily is the Lambda function for the dailies and their calendars.
package main

import (
	"fairdeal/internal/lambdafn"
	"fairdeal/internal/service"
	"fairdeal/seeds"
)

func main() { lambdafn.Serve(service.Daily(), seeds.Source()) }
