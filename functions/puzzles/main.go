// Command puzzles is the Lambda function for Queens, Minesweeper and 2048.
package main

import (
	"fairdeal/internal/lambdafn"
	"fairdeal/internal/library"
	"fairdeal/internal/service"
)

func main() { lambdafn.Serve(service.Puzzles(), library.Source{}) }
