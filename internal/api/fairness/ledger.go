package fairness

import (
	"fairdeal/card"
	"fairdeal/internal/api"
	"fairdeal/internal/api/input"
	"fairdeal/internal/library"
	"fairdeal/internal/resource"
	"fairdeal/seed"
	"fairdeal/solitaire"
)

// A ShuffleLedger shows each step from a seed to its deck.
type ShuffleLedger struct {
	Game         string         `json:"game"`
	Variant      string         `json:"variant"`
	Seed         seed.Seed      `json:"seed"`
	SeedDecimal  string         `json:"seed_decimal" doc:"A string, since JavaScript would round the number."`
	RulesVersion int            `json:"rules_version"`
	FreshDeck    []card.Card    `json:"fresh_deck"`
	Swaps        []Swap         `json:"swaps"`
	Deck         []card.Card    `json:"deck" doc:"Dealt from index 0."`
	Library      *Listing       `json:"library,omitempty" doc:"For a deal that is proven under the standard rules."`
	Links        resource.Links `json:"links"`
}

// A Swap is one step of the shuffle.
type Swap struct {
	Index    int      `json:"index"`
	Rejected []uint32 `json:"rejected" doc:"Words passed over, since they would favour small values."`
	Word     uint32   `json:"word"`
	SwapWith int      `json:"swap_with" doc:"word mod (index + 1)."`
}

// A Listing is a deal's place in a library.
type Listing struct {
	Corpus    int           `json:"corpus"`
	Position  int           `json:"position" doc:"From 0."`
	Count     int           `json:"count"`
	SHA256    string        `json:"sha256"`
	SealedFor *library.Slot `json:"sealed_for,omitempty" doc:"If it was sealed as a daily."`
	Proof     ProofSummary  `json:"proof" doc:"Given for today's daily too."`
}

// A ProofSummary describes a winning line without giving it away.
type ProofSummary struct {
	Length int `json:"length"`
	Demands
}

func shuffleLedger(r *api.Request, in *input.ChosenDeal[input.DealPath]) (ShuffleLedger, error) {
	ref, choice, err := in.Read(r)
	if err != nil {
		return ShuffleLedger{}, err
	} else if ref.Microsoft != 0 {
		return ShuffleLedger{}, api.NotFound.Errorf("a Microsoft deal does not come from this shuffle, so it has no ledger: " +
			"compare it with the same number in another program")
	}
	entry, listed, err := r.Catalog.Find(ref.Variant, ref.Seed, r.Today)
	proven := false
	if err == nil && listed {
		proven, err = entry.Holds(choice.Rules)
	}
	if err != nil {
		return ShuffleLedger{}, err
	}
	v := ref.Variant
	ledger := ShuffleLedger{
		Game: v.Game(), Variant: v.Name(), Seed: ref.Seed, SeedDecimal: ref.Seed.Decimal(),
		RulesVersion: solitaire.RulesVersion, FreshDeck: v.FreshDeck(), Links: ref.Links(choice, proven),
	}
	ledger.Deck = v.Shuffle(ref.Seed, func(s solitaire.Swap) {
		ledger.Swaps = append(ledger.Swaps, Swap{s.Index, append([]uint32{}, s.Rejected...), s.Word, s.Value})
	})
	if !listed {
		return ledger, nil
	}
	slot, err := entry.SealedFor()
	if err != nil {
		return ShuffleLedger{}, err
	}
	proof, err := entry.Proof()
	summary := ProofSummary{len(proof.Moves), Demands{proof.StockPasses, proof.UsesFoundationReturn}}
	ledger.Library = &Listing{entry.Library.Corpus, entry.Index, entry.Library.Count, entry.Library.SHA256, slot, summary}
	return ledger, err
}
