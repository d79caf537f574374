//go:build fit

package spider

// terms collects the weights that scores read, unless it is nil.
var terms []*int32

func term(weight *int32) int32 {
	if terms != nil {
		terms = append(terms, weight)
	}
	return *weight
}

type trail struct{ contests []contest }

// A contest is some nodes of a stage that were ranked against one another.
type contest struct {
	stage *stage
	nodes []nodeID
}

func (t *trail) reset() { t.contests = t.contests[:0] }

// level begins a contest among the nodes from first up to end.
func (t *trail) level(st *stage, first, end nodeID) {
	t.contests = append(t.contests, contest{stage: st})
	for id := first; id < end; id++ {
		t.add(id)
	}
}

// add enters a node in the latest contest.
func (t *trail) add(id nodeID) {
	latest := &t.contests[len(t.contests)-1]
	latest.nodes = append(latest.nodes, id)
}
