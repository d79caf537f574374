package resource

import (
	"fairdeal/internal/date"
	"fairdeal/internal/library"
	"fairdeal/solitaire"
)

// What is known of a deal.
const (
	Proven  = "proven"
	Unknown = "unknown"
)

// A Deal is an opening position.
type Deal struct {
	Game         string                  `json:"game"`
	Variant      string                  `json:"variant"`
	Seed         string                  `json:"seed,omitempty" doc:"The canonical code. A Microsoft deal has ms_deal instead."`
	MSDeal       solitaire.MicrosoftDeal `json:"ms_deal,omitempty"`
	RulesVersion int                     `json:"rules_version"`
	HouseRules   solitaire.HouseRules    `json:"house_rules,omitzero" doc:"Those that were asked for, if they change the game."`
	Winnable     string                  `json:"winnable" doc:"proven if a line is stored that wins, under any house rules given; else unknown."`
	Difficulty   library.Level           `json:"difficulty,omitempty" doc:"For a deal of a rated library: easy, medium, hard, expert or master, under the standard rules."`
	Rating       *int                    `json:"rating,omitempty" doc:"With difficulty. It is higher when simulated players find the deal harder."`
	Par          int                     `json:"par,omitempty" doc:"For a proven deal: the moves of the shortest stored line that wins under these rules. A solver found it with every card in sight, and a shorter one may exist."`
	Layout       solitaire.Layout        `json:"layout"`
	Links        Links                   `json:"links,omitzero" required:"true"`
}

// NewDeal deals the cards, and looks for the deal in the libraries, as of today.
func NewDeal(catalog *library.Catalog, ref Ref, choice library.Choice, today date.Date) (Deal, error) {
	if ref.Microsoft == 0 {
		if entry, found, err := catalog.Find(ref.Variant, ref.Seed, today); err != nil {
			return Deal{}, err
		} else if found {
			return LibraryDeal(entry, choice)
		}
	}
	return ref.deal(choice, false), nil
}

// LibraryDeal deals a library's entry. Only its ratings tell where it holds, so without them it is proven under the
// standard rules and looser ones alone.
func LibraryDeal(entry library.Entry, choice library.Choice) (Deal, error) {
	grade, err := entry.Grade()
	if err != nil {
		return Deal{}, err
	}
	proven, err := entry.Holds(choice.Rules)
	if err != nil {
		return Deal{}, err
	}
	deal := Ref{Variant: entry.Library.Variant, Seed: entry.Seed}.deal(choice, proven)
	if entry.Library.Rated() {
		deal.Difficulty, deal.Rating = grade.Level, new(grade.Rating)
	}
	deal.Par, err = entry.Par(choice.Rules)
	return deal, err
}

func (r Ref) deal(choice library.Choice, proven bool) Deal {
	deal := Deal{
		Game: r.Variant.Game(), Variant: r.Variant.Name(), MSDeal: r.Microsoft, RulesVersion: solitaire.RulesVersion,
		HouseRules: choice.Rules.House(), Winnable: Unknown, Layout: r.Layout(), Links: r.Links(choice, proven),
	}
	if r.Microsoft == 0 {
		deal.Seed = r.String()
	}
	if proven {
		deal.Winnable = Proven
	}
	return deal
}
