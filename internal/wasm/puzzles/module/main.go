//go:build wasip1

// Command module is the boards and hints of Queens and Minesweeper as a WASI reactor.
package main

import (
	"fairdeal/internal/wasm"
	"fairdeal/internal/wasm/puzzles"
)

func init() { wasm.Serve(puzzles.Call) }

func main() {}
