package wasm

import (
	"slices"
	"unsafe"
)

var (
	handle        func(request []byte) (answer []byte)
	input, output []byte
)

// Serve names what answers the module's calls. A host calls _initialize once. Then, for each request, it writes the
// JSON where request says, and calls call, which returns the size of the answer that is at response.
func Serve(handler func(request []byte) (answer []byte)) { handle = handler }

//go:wasmexport request
func request(size uint32) unsafe.Pointer {
	input = slices.Grow(input[:0], int(size))[:size]
	return unsafe.Pointer(unsafe.SliceData(input))
}

//go:wasmexport call
func call() uint32 {
	output = handle(input)
	return uint32(len(output))
}

//go:wasmexport response
func response() unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(output)) }
