package clearing

import (
	"slices"

	"fairdeal/card"
	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

// NewBlind returns a table for a player who cannot see the hidden cards.
func NewBlind() search.Blind { return new(blind) }

// A blind plays on the referee's own positions. These games have so few moves that it need be no quicker.
type blind struct {
	positions []*solitaire.Position // from the last look on
	line      []solitaire.Move
	then      solitaire.Snapshot // the view at the last look
	rules     solitaire.Rules
	shapes    []solitaire.SlotShape
	cards     int // to be cleared in a whole game
}

func (b *blind) now() *solitaire.Position { return b.positions[len(b.positions)-1] }

func (b *blind) Load(guess *solitaire.Position) {
	b.positions, b.line = append(b.positions[:0], guess), b.line[:0]
	if r := guess.Rules(); r != b.rules {
		b.rules, b.shapes, b.cards = r, r.Slots(), len(onTable(r.Opening(0).Snapshot()))
	}
}

func (b *blind) Look() search.Event {
	b.positions, b.then = append(b.positions[:0], b.now()), b.now().View().Snapshot()
	if b.now().Won() {
		return search.Wins
	}
	return search.Quiet
}

func (b *blind) AppendSteps(steps []search.Step) []search.Step {
	if b.now().CountUnseen() < b.Unseen() {
		return steps
	}
	for _, m := range b.now().LegalMoves() {
		steps = append(steps, search.Step(m.From.Area)|search.Step(m.From.Index)<<8|search.Step(m.To.Area)<<16|search.Step(m.To.Index)<<24)
	}
	return steps
}

func (b *blind) AppendFillers(steps []search.Step) []search.Step { return steps }

func (b *blind) Play(s search.Step) (search.Event, uint64) {
	m, next := solitaire.Draw, b.now().Clone()
	if s != 0 {
		m = solitaire.Single(solitaire.Place{Area: solitaire.Area(s), Index: uint8(s >> 8)}, solitaire.Place{Area: solitaire.Area(s >> 16), Index: uint8(s >> 24)})
	}
	if err := next.Play(m); err != nil {
		panic(err) // the referee listed it
	}
	b.positions, b.line = append(b.positions, next), append(b.line, m)
	switch {
	case next.Won():
		return search.Wins, search.Everything
	case next.CountUnseen() == b.Unseen():
		return search.Quiet, search.Everything
	case m == solitaire.Draw:
		return search.Draws, search.Everything
	}
	return search.Shows, search.Everything
}

func (b *blind) Mark() int { return len(b.line) }

func (b *blind) UndoTo(mark int) {
	b.positions, b.line = b.positions[:len(b.positions)-len(b.line)+mark], b.line[:mark]
}

// Key goes by places, and by the ranks of the cards that move about.
func (b *blind) Key() uint64 {
	p := b.now()
	key, waste := uint64(len(p.Stock())), p.Waste()
	if b.rules.Spec().MaxPasses > 0 {
		key += uint64(p.StockPasses()) << 8
	}
	if b.rules.Spec().Goal == solitaire.ToWaste {
		waste = waste[len(waste)-1:]
	}
	for _, c := range slices.Concat(p.Slots(), p.Reserve(), p.Cells(), waste, p.Stock()) {
		key = key*0x9E3779B97F4A7C15 + uint64(c.Rank()) + 1
	}
	for i := range b.rules.Piles() {
		key = key*0x9E3779B97F4A7C15 + uint64(len(p.Pile(i).Cards))
	}
	return search.Mix(key)
}

func (b *blind) Dug() uint64 { return b.Key() }

func (b *blind) Unseen() int { return len(b.then.Unseen) }

func (b *blind) Room() int { return 0 }

func (b *blind) Stage() int { return len(b.then.Stock) * search.Stages / (b.rules.Spec().Stock + 1) }

func (b *blind) Progress() float64 {
	return 1 - float64(len(onTable(b.now().Snapshot())))/float64(b.cards)
}

func (b *blind) Line() []solitaire.Move { return slices.Clone(b.line) }

// onTable lists the cards that are still to be cleared.
func onTable(s solitaire.Snapshot) (cards []card.Card) {
	for _, pile := range s.Tableau {
		cards = append(cards, pile.Cards...)
	}
	for _, c := range slices.Concat(s.Slots, s.Reserve, s.Cells) {
		if c != nil {
			cards = append(cards, *c)
		}
	}
	return cards
}

// known returns the position with all that was unseen at the last look hidden.
func (b *blind) known() solitaire.Snapshot {
	s := b.now().Snapshot()
	hide := func(c *card.Card, then *card.Card) {
		if c != nil && then != nil && *then == card.Unseen {
			*c = card.Unseen
		}
	}
	for i, pile := range s.Tableau {
		for at := range pile.Cards {
			hide(&pile.Cards[at], &b.then.Tableau[i].Cards[at])
		}
	}
	for i, c := range s.Slots {
		hide(c, b.then.Slots[i])
	}
	for i, c := range s.Reserve {
		hide(c, b.then.Reserve[i])
	}
	drawn := len(b.then.Stock) - len(s.Stock)
	for i := 0; s.StockPasses == 1 && i < len(s.Stock); i++ {
		hide(&s.Stock[i], &b.then.Stock[drawn+i])
	}
	if b.rules.Spec().Goal == solitaire.ToWaste && drawn > 0 {
		s.Waste[len(s.Waste)-1] = card.Unseen
	}
	return s
}
