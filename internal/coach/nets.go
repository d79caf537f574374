package coach

import (
	"embed"
	"math"

	"fairdeal/internal/engine/building"
	"fairdeal/solitaire"
)

// nets has a network for each built-in variant that hides cards. TestFit and TestCalibrate write them.
//
//go:embed nets/*.net
var nets embed.FS

func fileOf(v *solitaire.Variant) ([]byte, error) {
	return nets.ReadFile("nets/" + v.String() + ".net")
}

// networkFor returns the network of the most similar game, and whether that has just these rules.
func networkFor(r solitaire.Rules) (n *network, own bool) {
	file, err := fileOf(r.Variant())
	if own = err == nil && r.Variant().BuiltIn() && r == r.Variant().Rules(); !own {
		least := math.MaxInt
		for _, v := range solitaire.Variants() {
			if other, err := fileOf(v); err == nil && difference(r, v.Rules()) < least {
				file, least = other, difference(r, v.Rules())
			}
		}
	}
	if n, err = parseNetwork(file); err != nil {
		panic(err) // a test reads them all
	}
	return n, own
}

// difference adds to the solver's measure what matters only to one who cannot see.
func difference(a, b solitaire.Rules) int {
	sum := building.Difference(a, b)
	s, t := a.Spec(), b.Spec()
	for _, differs := range []bool{s.Draw != t.Draw, s.Suits != t.Suits, s.Wrap != t.Wrap, len(a.Slots()) != len(b.Slots()), a.Variant() != b.Variant()} {
		if differs {
			sum++
		}
	}
	return sum
}
