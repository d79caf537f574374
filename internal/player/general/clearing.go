package general

import (
	"fairdeal/card"
	"fairdeal/internal/player"
	"fairdeal/solitaire"
)

// The merits of the moves that clear the table.
const (
	clears       = 60
	perCardUnder = 10 // in the pile, or the rows above the slot
	leadsOn      = 35 // another card can then be played
	perOfRank    = 8  // each card of its rank that shows
	bothOnTable  = 30
	fromTalon    = -30 // a pair that takes nothing from the table
	parks        = -20 // a card goes to a cell
)

// A clearing is a game that clears the table, as a person sees it. Each pile, slot, cell and place of the reserve is a stack.
type clearing struct {
	*shape
	cards [104]card.Card // None if unseen
	sizes [solitaire.MaxSlots + solitaire.MaxFreeCells + solitaire.MaxReserve]uint8
	cells [solitaire.MaxFreeCells]card.Card
	slots uint64              // a bit for each that is filled
	shown [card.King + 2]int8 // by rank
	talon talon
	top   card.Card // of the waste, if that is the goal
	left  int
}

type shape struct {
	solitaire.Spec
	stacks []stack
}

type stack struct {
	place     solitaire.Place
	first     int // its bottom card's place in cards
	coveredBy uint64
	row       int
}

func newClearing(r solitaire.Rules, l solitaire.Layout) clearing {
	t, next := clearing{shape: &shape{Spec: *r.Spec()}}, 0
	add := func(s stack, cards ...card.Card) {
		s.first, t.sizes[len(t.stacks)] = next, uint8(len(cards))
		t.stacks = append(t.stacks, s)
		for _, c := range cards {
			t.cards[next], next = c, next+1
			t.shown[c.Rank()]++
		}
	}
	for i, slot := range r.Slots() {
		t.slots |= 1 << i
		add(stack{place: solitaire.Slot(i), coveredBy: slot.CoveredBy, row: slot.Row}, l.Slots[i])
	}
	for i, pile := range l.Tableau {
		add(stack{place: solitaire.Tableau(i)}, pile.Cards...)
	}
	if t.ReserveStacked {
		add(stack{place: solitaire.Reserve(0)}, l.Reserve...)
	} else {
		for i, c := range l.Reserve {
			add(stack{place: solitaire.Reserve(i)}, c)
		}
	}
	t.left = next
	for i, c := range l.Cells {
		if c != nil {
			t.cells[i], t.left = *c, t.left+1
			t.shown[c.Rank()]++
		}
	}
	if t.Goal == solitaire.ToWaste {
		t.top = l.Waste[0]
	} else if t.Stock > 0 {
		t.talon.turned[0], t.talon.size, t.talon.drawn = l.Stock[0], 1, 1
	}
	return t
}

// Left implements player.Table.
func (t *clearing) Left() int { return t.left }

// An open card is one that can be played.
type open struct {
	place       solitaire.Place
	card, under card.Card
	merit       int
}

func (t *clearing) appendOpen(all []open) []open {
	for i := range t.stacks {
		if s, size := &t.stacks[i], int(t.sizes[i]); size > 0 && s.coveredBy&t.slots == 0 {
			o := open{place: s.place, card: t.cards[s.first+size-1], merit: clears + perCardUnder*min(size-1+s.row, 6)}
			if size > 1 {
				o.under = t.cards[s.first+size-2]
			}
			all = append(all, o)
		}
	}
	for i, c := range t.cells[:t.FreeCells] {
		if c != card.None {
			all = append(all, open{place: solitaire.Cell(i), card: c, merit: clears + leadsOn})
		}
	}
	return all
}

// Offer implements player.Table.
func (t *clearing) Offer(choice *player.Choice) {
	if t.left == 0 {
		return
	}
	var buffer [24]open
	if all := t.appendOpen(buffer[:0]); t.Goal == solitaire.ToWaste {
		t.offerDiscards(all, choice)
	} else if t.offerPairs(all, choice) {
		return
	}
	if t.talon.canDraw(&t.Spec) {
		choice.Offer(solitaire.Draw, 0)
	}
}

func (t *clearing) offerDiscards(all []open, choice *player.Choice) {
	cell := -1
	for i, c := range t.cells[:t.FreeCells] {
		if c == card.None {
			cell = i
		}
	}
	for _, o := range all {
		if !t.Neighbours(o.card, t.top) {
			if cell >= 0 && o.under != card.None && t.Neighbours(o.under, t.top) {
				choice.Offer(solitaire.Single(o.place, solitaire.Cell(cell)), parks)
			}
			continue
		}
		follows := 0
		if o.under != card.None && t.Neighbours(o.under, o.card) {
			follows++
		}
		for _, other := range all {
			if t.Neighbours(other.card, o.card) {
				follows++
			}
		}
		choice.Offer(solitaire.Single(o.place, solitaire.Waste), o.merit+leadsOn*min(follows, 1)+perOfRank*int(t.shown[o.card.Rank()]))
	}
}

// offerPairs reports whether it insisted on a king.
func (t *clearing) offerPairs(all []open, choice *player.Choice) bool {
	onTable := len(all)
	if t.talon.waste < t.talon.size {
		all = append(all, open{place: solitaire.Stock, card: t.talon.turned[t.talon.waste]})
	}
	if c := t.talon.top(); c != card.None {
		all = append(all, open{place: solitaire.Waste, card: c})
	}
	for _, o := range all {
		if o.card.Rank() == card.King {
			choice.Insist(solitaire.Single(o.place, solitaire.Home))
			return true
		}
	}
	for i, a := range all {
		for j := i + 1; j < len(all); j++ {
			if b := all[j]; a.card.Rank()+b.card.Rank() == card.King {
				merit := max(a.merit, b.merit)
				if j < onTable {
					merit += bothOnTable
				} else if i >= onTable {
					merit = fromTalon
				}
				choice.Offer(solitaire.Single(a.place, b.place), merit)
			}
		}
	}
	return false
}

// Play implements player.Table.
func (t *clearing) Play(m solitaire.Move, dealer *player.Dealer) {
	switch {
	case m == solitaire.Draw:
		if t.talon.draw(&t.Spec, dealer); t.Goal == solitaire.ToWaste {
			t.top = t.talon.top()
		}
	case m.To.Area == solitaire.InCells:
		c := t.take(m.From, dealer)
		t.cells[m.To.Index], t.left = c, t.left+1
		t.shown[c.Rank()]++
	case t.Goal == solitaire.ToWaste:
		t.top = t.take(m.From, dealer)
	default:
		if t.take(m.From, dealer); m.To != solitaire.Home {
			t.take(m.To, dealer)
		}
		t.talon.idlePasses = 0
	}
	if t.Goal == solitaire.ToPairs && t.talon.stock(&t.Spec) > 0 {
		t.talon.show(dealer)
	}
}

func (t *clearing) take(from solitaire.Place, dealer *player.Dealer) (c card.Card) {
	switch from.Area {
	case solitaire.InStock:
		return t.talon.remove(t.talon.waste)
	case solitaire.InWaste:
		return t.talon.remove(t.talon.waste - 1)
	case solitaire.InCells:
		c, t.cells[from.Index] = t.cells[from.Index], card.None
	default:
		i := int(from.Index)
		if from.Area == solitaire.InReserve {
			i += len(t.stacks) - t.Reserve
			if t.ReserveStacked {
				i = len(t.stacks) - 1
			}
		}
		t.sizes[i]--
		if c = t.cards[t.stacks[i].first+int(t.sizes[i])]; from.Area == solitaire.InSlots {
			t.slots &^= 1 << i
		}
		t.turnUp(dealer)
	}
	t.left--
	t.shown[c.Rank()]--
	return c
}

// turnUp asks the dealer for each card that is now uncovered and was not seen before.
func (t *clearing) turnUp(dealer *player.Dealer) {
	for i := 0; i < len(t.stacks) && t.shown[0] > 0; i++ {
		s, top := &t.stacks[i], int(t.sizes[i])-1
		if top < 0 || s.coveredBy&t.slots != 0 || t.cards[s.first+top] != card.None {
			continue
		}
		c := &t.cards[s.first+top]
		switch s.place.Area {
		case solitaire.InSlots:
			*c = dealer.Slot(i)
		case solitaire.InReserve:
			*c = dealer.Reserve(top)
		default:
			*c = dealer.Pile(int(s.place.Index), top)
		}
		t.shown[0]--
		t.shown[c.Rank()]++
	}
}
