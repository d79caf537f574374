// Command puzzles is the Lambda function for Queens, Minesweeper and 2048.
package main

import (
	"fairdeal/internal/api/puzzles"
	"fairdeal/internal/lambdafn"
	"fairdeal/internal/library"
	"fairdeal/internal/pages"
)

func main() { lambdafn.Serve(append(puzzles.Routes(), pages.PuzzlePages()...), library.Source{}) }
