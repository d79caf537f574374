//go:build unix

// Command native answers the WebAssembly module's requests without WebAssembly, for the benchmark to compare.
// It reads a request from each line. At each empty line it answers them all, and prints the processor time that
// this took, in milliseconds.
package main

import (
	"bufio"
	"bytes"
	"fmt"
	"log"
	"os"
	"syscall"

	"fairdeal/internal/wasm/solvers"
)

func main() {
	handler, lines := solvers.NewHandler(), bufio.NewScanner(os.Stdin)
	var requests [][]byte
	for lines.Scan() {
		if len(lines.Bytes()) > 0 {
			requests = append(requests, bytes.Clone(lines.Bytes()))
			continue
		}
		before := milliseconds()
		for _, request := range requests {
			handler.Call(request)
		}
		fmt.Println(milliseconds() - before)
	}
	if err := lines.Err(); err != nil {
		log.Fatal(err)
	}
}

func milliseconds() float64 {
	var used syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &used); err != nil {
		log.Fatal(err)
	}
	return float64(used.Utime.Nano()+used.Stime.Nano()) / 1e6
}
