//go:build unix

package enginetest

import (
	"time"

	"golang.org/x/sys/unix"
)

// processorTime is the time that this process has spent running, its garbage collector included.
// Unlike the wall clock, it does not count other programs' turns.
func processorTime() time.Duration {
	var now unix.Timespec
	if err := unix.ClockGettime(unix.CLOCK_PROCESS_CPUTIME_ID, &now); err != nil {
		panic(err)
	}
	return time.Duration(now.Nano())
}
