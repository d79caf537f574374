package coach

import (
	"embed"
	"math"

	"fairdeal/internal/engine/building"
	"fairdeal/solitaire"
)

// nets has a file for each built-in variant that hides cards. TestFit and TestCalibrate write them.
//
//go:embed nets
var nets embed.FS

const networkExtension = ".net"

func networkFor(r solitaire.Rules) (n *network, own bool) {
	return fittedFor(r, networkExtension, parseNetwork)
}

// fittedFor returns what was fitted for the most similar game, and whether that has just these rules.
func fittedFor[T any](r solitaire.Rules, extension string, parse func([]byte) (T, error)) (fitted T, own bool) {
	read := func(v *solitaire.Variant) ([]byte, error) { return nets.ReadFile("nets/" + v.String() + extension) }
	file, err := read(r.Variant())
	if own = err == nil && r.Variant().BuiltIn() && r == r.Variant().Rules(); !own {
		least := math.MaxInt
		for _, v := range solitaire.Variants() {
			if other, err := read(v); err == nil && difference(r, v.Rules()) < least {
				file, least = other, difference(r, v.Rules())
			}
		}
	}
	if fitted, err = parse(file); err != nil {
		panic(err) // a test reads them all
	}
	return fitted, own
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
