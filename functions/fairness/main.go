// Command fairness is the Lambda function for solutions, ledgers, dice, pages, and all that no other function takes.
package main

import (
	"fairdeal/internal/lambdafn"
	"fairdeal/internal/service"
	"fairdeal/seeds/proofs"
)

func main() { lambdafn.Serve(service.All(), proofs.Source()) }
