//go:build !unix

package enginetest

import "time"

var started = time.Now()

// processorTime falls back on the wall clock, since Windows counts processor time only in steps of 16 ms.
func processorTime() time.Duration { return time.Since(started) }
