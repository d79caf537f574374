// Package resource has deals, dailies and boards as users get them. The API, the pages and the command all
// write these types, so that the three agree.
package resource

import (
	"strconv"
	"strings"

	"fairdeal/internal/library"
	"fairdeal/internal/notation"
	"fairdeal/internal/paths"
	"fairdeal/seed"
	"fairdeal/solitaire"
)

// A Ref names a deal: by its seed, or else by a Microsoft number.
type Ref struct {
	Variant   *solitaire.Variant
	Seed      seed.Seed
	Microsoft solitaire.MicrosoftDeal // 0 for a deal by seed
}

// MicrosoftRef names a numbered deal.
func MicrosoftRef(number solitaire.MicrosoftDeal) Ref {
	return Ref{Variant: solitaire.MicrosoftVariant(), Microsoft: number}
}

// Layout deals the cards.
func (r Ref) Layout() solitaire.Layout {
	if r.Microsoft != 0 {
		return r.Microsoft.Layout()
	}
	return r.Variant.Deal(r.Seed)
}

// Opening begins the game, under some rules of its variant. For a Microsoft deal, that may be any that is dealt as its own is.
func (r Ref) Opening(rules solitaire.Rules) *solitaire.Position {
	if r.Microsoft == 0 {
		return rules.Opening(r.Seed)
	}
	p := r.Microsoft.Opening()
	if rules != p.Rules() {
		s := p.Snapshot()
		s.Game, s.Variant, s.Cells, s.Foundations, s.HouseRules = "", "", nil, nil, rules.House()
		p, _ = s.PositionIn(rules.Variant()) // an opening breaks no rule of a game that is dealt alike
	}
	return p
}

// String returns the code or the number.
func (r Ref) String() string {
	if r.Microsoft != 0 {
		return strconv.FormatUint(uint64(r.Microsoft), 10)
	}
	return r.Seed.String()
}

// Links are root-relative URLs.
type Links struct {
	Self     string `json:"self"`
	Page     string `json:"page" doc:"For sharing."`
	Image    string `json:"image" doc:"SVG; image.png beside it is for link previews."`
	Replay   string `json:"replay" doc:"POST moves here."`
	Fairness string `json:"fairness,omitempty" doc:"The ledger. A Microsoft deal has none."`
	Verifier string `json:"verifier,omitempty" doc:"The page on which a player's browser checks the deal."`
	Solution string `json:"solution,omitempty" doc:"When the deal is proven."`
}

// Links returns the deal's links. Those whose routes take a choice keep it.
func (r Ref) Links(choice library.Choice, proven bool) Links {
	path := r.Variant.Game() + "/" + r.Variant.Name() + "/" + r.String()
	if r.Microsoft != 0 {
		path = notation.MicrosoftPath + "/" + r.String()
	}
	self, query := "/v1/deals/"+path, Query(choice)
	links := Links{Self: self + query, Page: "/deals/" + path + query, Image: self + "/image.svg", Replay: self + "/replay" + query}
	if r.Microsoft == 0 {
		links.Fairness, links.Verifier = "/v1/fairness/"+path, extend(paths.VerifyDeal(r.Variant, r.Seed), query)
	}
	if proven {
		links.Solution = "/v1/solutions/" + path + query
	}
	return links
}

// Query returns the end of an address that keeps a choice: "?difficulty=easy&max_passes=3", or "" if it asks for nothing.
func Query(choice library.Choice) string {
	return strings.TrimSuffix("?"+choice.Parameters(), "?")
}

// extend adds a query to an address that has one already.
func extend(address, query string) string { return address + strings.Replace(query, "?", "&", 1) }
