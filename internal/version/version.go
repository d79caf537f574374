// Package version tells which build of fairdeal is running.
package version

import "runtime/debug"

// stamped is set by the Makefile, through -ldflags "-X fairdeal/internal/version.stamped=...".
var stamped string

// String returns the stamped version, else the one that the Go toolchain recorded, else "dev".
func String() string {
	if stamped != "" {
		return stamped
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "dev"
}
