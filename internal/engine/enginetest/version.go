package enginetest

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

// A Fingerprint ties an engine's Version to what it answers. A library names the version that made it, and
// can be made again only if that version never changes its answers.
type Fingerprint struct {
	Engine  search.Engine
	Version int
	Rules   []solitaire.Rules
	Deals   int // of each of the rules
	States  int // the budget of each search
	// ByVersion holds the digest of each version. Add to it, and change no entry that was released.
	ByVersion map[int]string
}

// Check digests the verdicts, lines and counts of states for some openings, and for a position that strays
// from each win. The first of each rules' wins is shortened too.
func (f Fingerprint) Check(t *testing.T) {
	t.Helper()
	digest, random := sha256.New(), rand.New(rand.NewPCG(1, 1))
	solve := func(p *solitaire.Position) []solitaire.Move {
		meter := search.NewMeter(search.Budget{States: f.States})
		verdict, line := f.Engine.Solve(p, meter)
		fmt.Fprintln(digest, verdict, line, meter.States())
		return line
	}
	for _, rules := range f.Rules {
		shortened := false
		for deal := range f.Deals {
			p := Opening(rules, "version", deal)
			line := solve(p)
			if len(line) > 0 && !shortened {
				fmt.Fprintln(digest, Shorten(f.Engine, p, line))
				shortened = true
			}
			p.Replay(line[:len(line)/2])
			if Stray(p, random, 8); !p.Won() {
				solve(p)
			}
		}
	}
	require.Equal(t, f.ByVersion[f.Version], fmt.Sprintf("%.8x", digest.Sum(nil)),
		"the engine no longer answers as version %d did: raise its Version, and add the new digest", f.Version)
}
