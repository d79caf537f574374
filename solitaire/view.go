package solitaire

import (
	"errors"
	"fmt"
	"slices"

	"fairdeal/card"
)

// A View is what a player has seen of a position. It knows which cards are unseen, as a player who counts does, but holds
// nothing of where each lies. So code that is handed only a view cannot peek.
type View struct {
	seen   *Position   // with card.Unseen in each hidden place
	unseen []card.Card // sorted
}

// View hides the face-down cards, all but the top of a stacked reserve, and in the first pass the stock, unless its top
// card is in play. A card that was once turned from the stock stays known.
func (p *Position) View() View {
	v := View{seen: p.Clone(), unseen: []card.Card{}}
	for _, place := range v.seen.hiddenPlaces() {
		v.unseen, *place = append(v.unseen, *place), card.Unseen
	}
	slices.Sort(v.unseen)
	return v
}

// CountUnseen is the number of cards that the position's view hides.
func (p *Position) CountUnseen() int { return len(p.hiddenPlaces()) }

// hiddenPlaces lists the places whose cards the player has not seen.
func (p *Position) hiddenPlaces() []*card.Card {
	places := make([]*card.Card, 0, 48)
	add := func(cards []card.Card) {
		for i := range cards {
			places = append(places, &cards[i])
		}
	}
	for _, pile := range p.tableau {
		add(pile.Cards[:pile.FaceDown])
	}
	for i := range p.slots {
		if p.rules.SlotFaceDown(p.slots, i) {
			add(p.slots[i : i+1])
		}
	}
	if p.rules.spec.ReserveStacked {
		add(p.reserve[:max(len(p.reserve)-1, 0)])
	}
	switch {
	case p.recycles > 0:
	case p.rules.has(InStock):
		add(p.stock[min(len(p.stock), 1):])
	default:
		add(p.stock)
	}
	return places
}

// unseenPlaces lists the places that hold card.Unseen.
func (p *Position) unseenPlaces() (places []*card.Card) {
	parts := [][]card.Card{p.slots, p.reserve, p.waste, p.stock, p.cells[:]}
	for _, pile := range p.tableau {
		parts = append(parts, pile.Cards)
	}
	for _, cards := range parts {
		for i, c := range cards {
			if c == card.Unseen {
				places = append(places, &cards[i])
			}
		}
	}
	return places
}

// Rules returns the rules that the game is played by.
func (v View) Rules() Rules { return v.seen.rules }

// Unseen lists the cards that the player has not seen, from the lowest.
func (v View) Unseen() []card.Card { return slices.Clone(v.unseen) }

// Snapshot returns the view as data, with card.Unseen in each hidden place.
func (v View) Snapshot() Snapshot {
	s := v.seen.Snapshot()
	s.Unseen = v.Unseen()
	return s
}

// Guess returns a position that has this view, with the unseen cards in the order that shuffle leaves them. The method
// Shuffle of a *rand.Rand is such a function.
func (v View) Guess(shuffle func(n int, swap func(i, j int))) *Position {
	p, cards := v.seen.Clone(), v.Unseen()
	shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
	for i, place := range p.hiddenPlaces() {
		*place = cards[i]
	}
	return p
}

// View checks the snapshot of a built-in game, which is a view or a whole position, and returns its view.
func (s Snapshot) View() (View, error) {
	v, err := Find(s.Game, s.Variant)
	if err != nil {
		return View{}, err
	}
	return s.ViewIn(v)
}

// ViewIn does the same for any variant.
func (s Snapshot) ViewIn(v *Variant) (View, error) {
	p, err := s.unchecked(v)
	if err != nil {
		return View{}, err
	}
	places, hidden := p.unseenPlaces(), p.hiddenPlaces()
	if slices.ContainsFunc(places, func(place *card.Card) bool { return !slices.Contains(hidden, place) }) {
		return View{}, errors.New("the view has ?? for a card that the player has seen: " +
			"it stands only for face-down cards, the inside of a stacked reserve, and the stock in its first pass")
	}
	cards := s.Unseen
	if cards == nil && places != nil {
		if cards, err = p.inferUnseen(len(places)); err != nil {
			return View{}, err
		}
	}
	if len(cards) != len(places) {
		return View{}, fmt.Errorf("the view has ?? for %d cards, but %d are unseen: look for a card that is missing or doubled", len(places), len(cards))
	}
	for i, place := range places {
		*place = cards[i]
	}
	if err := s.check(p); err != nil {
		return View{}, err
	}
	return p.View(), nil
}

// inferUnseen works out which cards a view hides. A view does not list those that have left the table, so they may make it
// ambiguous.
func (p *Position) inferUnseen(count int) ([]card.Card, error) {
	absent, runs := p.census(), 0
	for suit := range card.Suit(card.Suits) {
		for p.runsRemoved > 0 && absent.holdsRun(suit) && (runs < p.runsRemoved || p.rules.spec.Suits > 1) {
			absent.removeRun(suit)
			runs++
		}
	}
	cards := absent.cards()
	if runs > p.runsRemoved || p.rules.spec.Goal == ToPairs && len(cards) > count {
		return nil, errors.New("the view does not show which cards have left the table: list those that are written ?? in unseen")
	}
	return cards, nil
}

func (absent *census) holdsRun(suit card.Suit) bool {
	for rank := card.Ace; rank <= card.King; rank++ {
		if absent[card.New(rank, suit)] < 1 {
			return false
		}
	}
	return true
}
