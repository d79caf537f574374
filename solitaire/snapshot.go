package solitaire

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"fairdeal/card"
)

// A Snapshot is a position or a view as plain data, and its JSON form. What a game lacks is nil. An opening layout with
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
	Reserve     []*card.Card `json:"reserve,omitzero" doc:"In the order dealt. In an open reserve null is a gap; a stacked one has its top card last."`
	Foundations []card.Card  `json:"foundations,omitzero" doc:"The top card of each that has one."`
	BaseRank    card.Rank    `json:"base_rank,omitzero" doc:"The rank at which the foundations start, where the deal decides it."`
	RunsRemoved *int         `json:"runs_removed,omitempty" doc:"The finished runs that have left the table."`
	Unseen      []card.Card  `json:"unseen,omitzero" doc:"In a view, the cards that are written ??, in no telling order."`
}

// Snapshot returns the position as data that shares no memory with it.
func (p *Position) Snapshot() Snapshot {
	r := &p.rules
	s := Snapshot{Game: r.variant.game, Variant: r.variant.name, HouseRules: r.House(), StockPasses: p.StockPasses(), Stock: orEmpty(p.Stock())}
	if r.has(InTableau) {
		s.Tableau = p.Tableau()
	}
	if r.has(InSlots) {
		s.Slots = withNulls(p.slots)
	}
	if r.has(InWaste) {
		s.Waste = orEmpty(p.Waste())
	}
	if r.has(InCells) {
		s.Cells = withNulls(p.cells[:r.spec.FreeCells])
	}
	if r.has(InReserve) {
		s.Reserve = withNulls(p.reserve)
	}
	if r.has(InFoundations) {
		s.Foundations = p.FoundationTops()
	}
	if r.HasBaseRank() {
		s.BaseRank = p.base
	}
	if r.spec.Goal == ToRuns {
		s.RunsRemoved = new(p.runsRemoved)
	}
	return s
}

// Position checks the snapshot of a built-in game, and returns its position. The error names what is wrong with it.
func (s Snapshot) Position() (*Position, error) {
	v, err := Find(s.Game, s.Variant)
	if err != nil {
		return nil, err
	}
	return s.PositionIn(v)
}

// PositionIn does the same for any variant. The snapshot need not name it, but must not name another.
func (s Snapshot) PositionIn(v *Variant) (*Position, error) {
	p, err := s.unchecked(v)
	if err != nil {
		return nil, err
	}
	if len(p.unseenPlaces()) > 0 {
		return nil, errors.New("the position has ?? for some cards, so it is only a view: give every card")
	}
	if err := s.check(p); err != nil {
		return nil, err
	}
	return p, nil
}

// unchecked returns a position whose parts have the right sizes, but which may hold any cards.
func (s *Snapshot) unchecked(v *Variant) (*Position, error) {
	if _, err := (Catalogue{v}).Find(cmp.Or(s.Game, v.game), cmp.Or(s.Variant, v.name)); err != nil {
		return nil, err
	}
	rules, err := v.With(s.HouseRules)
	if err != nil {
		return nil, err
	}
	if err := s.checkParts(rules); err != nil {
		return nil, err
	}
	p := &Position{
		rules: rules, tableau: cloneTableau(s.Tableau), slots: withoutNulls(s.Slots), reserve: withoutNulls(s.Reserve),
		waste: slices.Clone(s.Waste), stock: slices.Clone(s.Stock),
		recycles: max(s.StockPasses-1, 0), runsRemoved: *cmp.Or(s.RunsRemoved, new(0)),
	}
	copy(p.cells[:], withoutNulls(s.Cells))
	if p.base, err = s.baseRank(rules); err != nil {
		return nil, err
	}
	err = p.buildFoundations(s.Foundations)
	p.left = p.countLeft()
	return p, err
}

func (s *Snapshot) baseRank(r Rules) (card.Rank, error) {
	switch {
	case s.BaseRank > card.King:
		return 0, errors.New("base_rank is no rank")
	case !r.HasBaseRank() && s.BaseRank > card.Ace:
		return 0, fmt.Errorf("the position has a base_rank, but the foundations of %s start at the ace", r.variant.title)
	case !r.HasBaseRank():
		return card.Ace, nil
	case s.BaseRank != 0:
		return s.BaseRank, nil
	}
	// An opening's layout does not say it, but there every other card is still in play.
	inPlay := len(s.Stock) + len(s.Waste) + countCards(withoutNulls(s.Cells)) + countCards(withoutNulls(s.Reserve))
	for _, pile := range s.Tableau {
		inPlay += len(pile.Cards)
	}
	if len(s.Foundations) == 1 && s.Foundations[0].Valid() && inPlay == r.cards()-1 {
		return s.Foundations[0].Rank(), nil
	}
	return 0, errors.New("the position does not say at which rank the foundations start: give base_rank")
}

// buildFoundations puts the higher of a suit's two foundations first, as play does.
func (p *Position) buildFoundations(tops []card.Card) error {
	for _, c := range tops {
		if !c.Valid() {
			return errors.New("the foundations list something that is no card: leave an empty one out")
		}
		if p.foundations[p.rules.spec.Decks-1][c.Suit()] != 0 {
			return fmt.Errorf("the foundations list %s too often: give only the top card of each", c.Suit().Name())
		}
		first, second := &p.foundations[0][c.Suit()], &p.foundations[1][c.Suit()]
		*first, *second = max(*first, p.heightOf(c)), min(*first, p.heightOf(c))
	}
	return nil
}

func withNulls(places []card.Card) []*card.Card {
	nullable, copied := make([]*card.Card, len(places)), slices.Clone(places)
	for i, c := range copied {
		if c != card.None {
			nullable[i] = &copied[i]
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
