// Command fairness is the Lambda function for solutions, ledgers, dice and the rest of the site.
package main

import (
	"fairdeal/internal/lambdafn"
	"fairdeal/internal/service"
	"fairdeal/seeds/proofs"
)

func main() { lambdafn.Serve(service.Fairness(), proofs.Source()) }
