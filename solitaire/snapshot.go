package solitaire

import (
	"cmp"
	"errors"
	"fmt"

	"fairdeal/card"
)

// A Snapshot is a position as plain data, and its JSON form. What a game lacks is nil. An opening layout with
// the names of its game is a snapshot too.
type Snapshot struct {
	Game        string       `json:"game"`
	Variant     string       `json:"variant"`
	HouseRules  HouseRules   `json:"house_rules"`
	StockPasses int          `json:"stock_passes" doc:"The pass that the game is on; 0 in a game with no stock."`
	Tableau     []Pile       `json:"tableau,omitzero"`
	Slots       []*card.Card `json:"slots,omitzero" doc:"Row by row from the top; null is an empty slot."`
	Stock       []card.Card  `json:"stock" doc:"Next card first."`
	Waste       []card.Card  `json:"waste,omitzero" doc:"Top card last."`
	Cells       []*card.Card `json:"cells,omitzero" doc:"From c1; null is an empty cell."`
	Foundations []card.Card  `json:"foundations,omitzero" doc:"The top card of each that has one."`
	RunsRemoved *int         `json:"runs_removed,omitempty" doc:"Spider's finished runs."`
}

// Snapshot returns the position as data that shares no memory with it.
func (p *Position) Snapshot() Snapshot {
	v, layout := p.rules.Variant(), p.Layout().Clone()
	s := Snapshot{
		Game: v.Game, Variant: v.Name, HouseRules: p.rules.House(), StockPasses: p.StockPasses(),
		Tableau: layout.Tableau, Stock: append([]card.Card{}, layout.Stock...),
	}
	if p.slots != nil {
		s.Slots = withNulls(p.slots)
	}
	if p.rules.hasWaste() {
		s.Waste = append([]card.Card{}, layout.Waste...)
	}
	if p.rules.HasFoundations() {
		s.Foundations = p.FoundationTops()
	}
	switch p.rules.kind {
	case KindFreeCell:
		s.Cells = withNulls(p.Cells())
	case KindSpider:
		s.RunsRemoved = new(p.runsRemoved)
	}
	return s
}

// FoundationTops lists the top card of each foundation that has one, by deck and then by suit.
func (p *Position) FoundationTops() []card.Card {
	tops := []card.Card{}
	for _, heights := range p.Foundations() {
		for suit, height := range heights {
			if height > 0 {
				tops = append(tops, card.New(height, card.Suit(suit)))
			}
		}
	}
	return tops
}

// Position checks the snapshot, and returns its position. The error names what is wrong with it.
func (s Snapshot) Position() (*Position, error) {
	v, err := Find(s.Game, cmp.Or(s.Variant, DefaultVariant))
	if err != nil {
		return nil, err
	}
	rules, err := v.With(s.HouseRules)
	if err != nil {
		return nil, err
	}
	if err := s.checkParts(v); err != nil {
		return nil, err
	}
	// A part that is empty is nil or not as in a deal, which decides whether a Layout's JSON has it.
	layout := rules.blankLayout()
	layout.Tableau, layout.Slots = s.Tableau, withoutNulls(s.Slots)
	layout.Waste, layout.Stock = append(layout.Waste[:0], s.Waste...), append(layout.Stock[:0], s.Stock...)
	p := rules.start(layout.Clone())
	copy(p.cells[:], withoutNulls(s.Cells))
	p.recycles = max(s.StockPasses-1, 0)
	if s.RunsRemoved != nil {
		p.runsRemoved = *s.RunsRemoved
	}
	if err := p.buildFoundations(s.Foundations); err != nil {
		return nil, err
	}
	if err := p.check(); err != nil {
		return nil, err
	}
	return p, nil
}

// buildFoundations puts the higher of a suit's two foundations first, as play does.
func (p *Position) buildFoundations(tops []card.Card) error {
	for _, c := range tops {
		if !c.Valid() {
			return errors.New("the foundations list something that is no card: leave an empty one out")
		}
		if p.foundations[p.rules.decks-1][c.Suit()] != 0 {
			return fmt.Errorf("the foundations list %s too often: give only the top card of each", c.Suit().Name())
		}
		first, second := &p.foundations[0][c.Suit()], &p.foundations[1][c.Suit()]
		*first, *second = max(*first, c.Rank()), min(*first, c.Rank())
		p.cardsHome += int(c.Rank())
	}
	return nil
}

func withNulls(places []card.Card) []*card.Card {
	nullable := make([]*card.Card, len(places))
	for i, c := range places {
		if c != card.None {
			nullable[i] = &c
		}
	}
	return nullable
}

func withoutNulls(nullable []*card.Card) (places []card.Card) {
	for _, c := range nullable {
		places = append(places, *cmp.Or(c, new(card.None)))
	}
	return places
}
