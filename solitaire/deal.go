package solitaire

import (
	"slices"

	"fairdeal/card"
	"fairdeal/seed"
)

// A deal says where the cards of a shuffled deck go.
type deal struct {
	order           []uint8 // the pile of each card that goes to the tableau
	sizes, faceDown []int   // by pile
	kingsToBottom   bool
	slots           []SlotShape
	slotsFaceDown   bool // while they are covered
	cellsFilled     int
	foundations     foundationStart
	wasteDealt      bool      // the next card starts the waste
	wasteCard       card.Card // or else this one does
}

type foundationStart uint8

const (
	emptyFoundations foundationStart = iota
	acesHome
	dealtBase
)

var foundationStartNames = []string{"empty", "aces", "dealt"}

func (d *deal) equal(e *deal) bool {
	return slices.Equal(d.order, e.order) && slices.Equal(d.faceDown, e.faceDown) && slices.Equal(d.slots, e.slots) &&
		d.kingsToBottom == e.kingsToBottom && d.slotsFaceDown == e.slotsFaceDown && d.cellsFilled == e.cellsFilled &&
		d.foundations == e.foundations && d.wasteDealt == e.wasteDealt && d.wasteCard == e.wasteCard
}

func (d *deal) startsWaste() bool { return d.wasteDealt || d.wasteCard != card.None }

// FreshDeck returns the deck before the shuffle: ace to king in each suit in turn, as often as it takes. A
// game with fewer than four suits has the last ones.
func (r Rules) FreshDeck() []card.Card {
	deck := make([]card.Card, 0, r.cards())
	for run := range card.Suits * r.spec.Decks {
		suit := card.Suit(card.Suits - r.spec.Suits + run%r.spec.Suits)
		for rank := card.Ace; rank <= card.King; rank++ {
			deck = append(deck, card.New(rank, suit))
		}
	}
	return deck
}

// A Swap is one step of the shuffle: the cards at Index and at the drawn Value change places.
type Swap struct {
	Index int
	seed.Draw
}

// Shuffle returns the seed's deck, by Fisher-Yates from the last card down. If record is not nil it
// is told of each swap, so a ledger comes from the very code that deals.
func (r Rules) Shuffle(s seed.Seed, record func(Swap)) []card.Card {
	deck, words := r.FreshDeck(), s.Stream()
	for i := len(deck) - 1; i > 0; i-- {
		draw := words.Draw(i + 1)
		deck[i], deck[draw.Value] = deck[draw.Value], deck[i]
		if record != nil {
			record(Swap{i, draw})
		}
	}
	return deck
}

// Opening deals a seed's game.
func (r Rules) Opening(s seed.Seed) *Position { return r.layOut(r.Shuffle(s, nil)) }

// Deal returns a seed's opening layout.
func (r Rules) Deal(s seed.Seed) Layout { return r.Opening(s).layout() }

// layOut deals a shuffled deck, and keeps its memory.
func (r Rules) layOut(deck []card.Card) *Position {
	d, p := &r.variant.deal, &Position{rules: r, base: card.Ace}
	next := func(count int) (cards []card.Card) {
		cards, deck = deck[:count:count], deck[count:]
		return cards
	}
	if d.foundations == acesHome {
		deck = slices.DeleteFunc(deck, func(c card.Card) bool { return c.Rank() == card.Ace && p.sendHome(c) == nil })
	}
	if at := slices.Index(deck, d.wasteCard); at >= 0 {
		deck, p.waste = slices.Delete(deck, at, at+1), []card.Card{d.wasteCard}
	}
	p.tableau = d.dealPiles(next(len(d.order)))
	p.slots = next(len(d.slots))
	copy(p.cells[:], next(d.cellsFilled))
	p.reserve = next(r.spec.Reserve)
	if d.foundations == dealtBase {
		first := next(1)[0]
		p.base, p.foundations[0][first.Suit()] = first.Rank(), 1
	}
	if d.wasteDealt {
		p.waste = next(1)
	}
	p.stock = deck
	p.left = p.countLeft()
	return p
}

func (d *deal) dealPiles(cards []card.Card) []Pile {
	piles := newTableau(len(d.sizes))
	for i, c := range cards {
		piles[d.order[i]].put(c)
	}
	for i := range piles {
		if piles[i].FaceDown = d.faceDown[i]; d.kingsToBottom {
			slices.SortStableFunc(piles[i].Cards, func(a, b card.Card) int { return int(b.Rank()/card.King) - int(a.Rank()/card.King) })
		}
	}
	return piles
}

// blank has the shape of every opening.
func (r Rules) blank() *Position { return r.layOut(r.FreshDeck()) }

// IsOpening reports whether the position is one that the game could have been dealt.
func (p *Position) IsOpening() bool {
	dealt := p.rules.blank()
	sameGaps := func(a, b card.Card) bool { return (a == card.None) == (b == card.None) }
	return p.recycles == 0 && p.left == dealt.left && len(p.stock) == len(dealt.stock) && len(p.waste) == len(dealt.waste) &&
		slices.EqualFunc(p.cells[:], dealt.cells[:], sameGaps) && slices.EqualFunc(p.reserve, dealt.reserve, sameGaps) &&
		slices.EqualFunc(p.tableau, dealt.tableau, func(a, b Pile) bool { return len(a.Cards) == len(b.Cards) && a.FaceDown == b.FaceDown })
}
