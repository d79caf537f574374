//go:build wasip1

// Command module is the solvers as a WASI reactor.
package main

import (
	"runtime"
	"runtime/debug"

	"fairdeal/internal/wasm"
	"fairdeal/internal/wasm/solvers"
)

var handler *solvers.Handler

func init() {
	// As a variable's first value the handler would be static data, whose tables are never collected.
	handler = solvers.NewHandler()
	// A WebAssembly memory never shrinks, so garbage must be collected well before the module's limit.
	debug.SetMemoryLimit(solvers.TableMemory * 3 / 2)
	wasm.Serve(call)
}

func call(request []byte) []byte {
	answer := handler.Call(request)
	if handler.WasBrief() {
		return answer // to ask how much memory is in use stops the world, which costs as much as a brief search
	}
	// A solver keeps its tables for the next search. Large ones would lie in the way of those that it has yet to grow.
	var memory runtime.MemStats
	if runtime.ReadMemStats(&memory); memory.HeapAlloc > solvers.TableMemory/2 {
		handler = solvers.NewHandler()
		runtime.GC()
	}
	return answer
}

func main() {}
