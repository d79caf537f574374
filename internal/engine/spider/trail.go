//go:build !fit

package spider

// These hooks cost nothing here. Under the build tag fit they show the search to the code that fits
// the weights.

// term reads a weight that is part of a score.
func term(weight *int32) int32 { return *weight }

// A trail records which nodes of a search competed with one another.
type trail struct{}

func (*trail) reset()                       {}
func (*trail) level(*stage, nodeID, nodeID) {}
func (*trail) add(nodeID)                   {}
