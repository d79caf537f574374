package main

import (
	"encoding/json"

	"fairdeal/internal/library"
	"fairdeal/seed"
	"fairdeal/solitaire"
)

// A storedLine is a proof or a strict proof of a built-in library, with what Go's replay scores it.
type storedLine struct {
	Game    string           `json:"game"`
	Variant string           `json:"variant"`
	Seed    seed.Seed        `json:"seed"`
	Moves   []solitaire.Move `json:"moves"`
	Scores  solitaire.Scores `json:"scores"`
}

func printProofs(out *json.Encoder, every int) {
	for _, lib := range must(library.Open(library.Dir("seeds"))).All() {
		for index := 0; index < lib.Count; index += every {
			entry := must(lib.Entry(index))
			for _, proof := range []library.Proof{must(entry.Proof()), must(entry.StrictProof())} {
				if len(proof.Moves) > 0 {
					scores := entry.Opening().ReplayScored(proof.Moves).Scores
					must(0, out.Encode(storedLine{lib.Variant.Game(), lib.Variant.Name(), entry.Seed, proof.Moves, scores}))
				}
			}
		}
	}
}
