package solitaire

import (
	"slices"

	"fairdeal/card"
	"fairdeal/locales"
)

// This file is the referee. It checks a whole move before it changes the position.

// A Refusal says why a move is illegal. Its code and arguments are the same in the JavaScript engine.
type Refusal struct{ locales.Message }

// Error words the refusal in English.
func (r *Refusal) Error() string { return r.String() }

type args = locales.Args

func refuse(code string, values args) *Refusal {
	return &Refusal{locales.Message{Code: "illegal." + code, Args: values}}
}

// Play makes a move. If the move is illegal the position stays as it was, and the error is a *Refusal.
func (p *Position) Play(m Move) error {
	if refusal := p.play(m); refusal != nil {
		return refusal
	}
	return nil
}

func (p *Position) play(m Move) (refusal *Refusal) {
	switch {
	case p.Won():
		refusal = refuse("won", args{})
	case m.isDraw():
		refusal = p.draw()
	case !m.wellFormed():
		refusal = refuse("malformed", args{})
	case m.Count > 1 && (m.From.Area != InTableau || m.To.Area != InTableau):
		refusal = refuse("group_not_between_piles", args{})
	case m.From == m.To && m.From.Area != InFoundations:
		refusal = refuse("same_place", args{})
	case !p.rules.connects(m.From.Area, m.To.Area):
		refusal = refuse("no_such_move", args{"game": p.rules.variant.title, "from": string(m.From.Area), "to": string(m.To.Area)})
	case m.From.Area == InFoundations:
		refusal = p.takeBack(card.Suit(m.From.Index), m.To)
	default:
		refusal = p.transfer(m)
	}
	if refusal == nil {
		p.settle()
	}
	return refusal
}

// has reports whether the game has an area, even if a house rule has left no place in it.
func (r *Rules) has(area Area) bool {
	switch area {
	case InTableau:
		return len(r.variant.deal.sizes) > 0
	case InSlots:
		return len(r.variant.deal.slots) > 0
	case InCells:
		return r.variant.spec.FreeCells > 0
	case InReserve:
		return r.spec.Reserve > 0
	case InWaste:
		return r.spec.HasWaste()
	case InStock:
		return r.spec.Goal == ToPairs && r.spec.Stock > 0
	}
	return r.spec.Goal == ToFoundations
}

// connects reports whether any move of the game leads from one area to another.
func (r *Rules) connects(from, to Area) bool {
	switch {
	case !r.has(from):
		return false
	case r.spec.Goal == ToPairs:
		return to == InFoundations || r.has(to)
	case r.spec.Goal == ToWaste:
		return from != InWaste && (to == InWaste || to == InCells && r.has(to))
	case from == InFoundations:
		return to == InTableau
	}
	return to == InTableau || (to == InFoundations || to == InCells) && r.has(to)
}

func (p *Position) transfer(m Move) *Refusal {
	head, refusal := p.pick(m.From, int(m.Count))
	if refusal != nil {
		return refusal
	}
	switch {
	case p.rules.spec.Goal == ToPairs:
		refusal = p.pair(head, m.To)
	case m.To.Area == InFoundations:
		refusal = p.sendHome(head)
	case m.To.Area == InWaste:
		refusal = p.discard(head)
	case m.To.Area == InCells:
		refusal = p.putInCell(head, int(m.To.Index))
	case m.Count == 1:
		refusal = p.putOnPile(int(m.To.Index), head)
	default:
		cards := p.tableau[m.From.Index].Cards
		refusal = p.putOnPile(int(m.To.Index), cards[len(cards)-int(m.Count):]...)
	}
	if refusal == nil {
		p.remove(m.From, int(m.Count))
	}
	return refusal
}

// pick returns the lowest of the cards that a move would take from a place, if they are free to move.
func (p *Position) pick(from Place, count int) (card.Card, *Refusal) {
	i := int(from.Index)
	if from.Area == InTableau {
		return p.pickFromPile(i, count)
	}
	c := p.Top(from)
	switch {
	case from.Area == InCells && i >= p.rules.spec.FreeCells:
		return c, p.noSuchCell(i)
	case from.Area == InSlots && i >= len(p.slots):
		return c, refuse("no_such_slot", args{"slot": i + 1, "count": len(p.slots)})
	case c == card.None:
		return c, emptyPlace(from)
	case from.Area == InSlots:
		if cover, covered := p.rules.variant.deal.cover(p.slots, i); covered {
			return c, refuse("covered_slot", args{"slot": i + 1, "cover": cover + 1})
		}
	}
	return c, nil
}

func emptyPlace(at Place) *Refusal {
	switch number := int(at.Index) + 1; at.Area {
	case InCells:
		return refuse("empty_cell", args{"cell": number})
	case InSlots:
		return refuse("empty_slot", args{"slot": number})
	case InReserve:
		return refuse("empty_reserve", args{"place": number})
	case InWaste:
		return refuse("empty_waste", args{})
	}
	return refuse("empty_stock", args{})
}

func (p *Position) pickFromPile(i, count int) (card.Card, *Refusal) {
	if i >= len(p.tableau) {
		return card.None, p.noSuchPile(i)
	}
	pile, s := &p.tableau[i], &p.rules.spec
	switch faceUp := len(pile.Cards) - pile.FaceDown; {
	case faceUp == 0:
		return card.None, refuse("empty_pile", args{"pile": i + 1})
	case faceUp < count:
		return card.None, refuse("too_few_face_up", args{"count": count, "pile": i + 1, "face_up": faceUp})
	}
	cards := pile.Cards[len(pile.Cards)-count:]
	for at := 1; at < count; at++ {
		switch upper, lower := cards[at], cards[at-1]; {
		case p.Joins(upper, lower):
		case s.Move == SuitRun:
			return card.None, refuse("not_a_suit_run", args{"count": count, "pile": i + 1})
		default:
			return card.None, refuse("not_a_run", args{"lower": lower.String(), "upper": upper.String(), "build": s.Build.String()})
		}
	}
	return cards[0], nil
}

func (p *Position) noSuchPile(i int) *Refusal {
	return refuse("no_such_pile", args{"pile": i + 1, "count": len(p.tableau)})
}

func (p *Position) noSuchCell(i int) *Refusal {
	return refuse("no_such_cell", args{"cell": i + 1, "count": p.rules.spec.FreeCells})
}

// remove takes away the cards that pick allowed.
func (p *Position) remove(from Place, count int) {
	switch {
	case from.Area == InTableau:
		p.tableau[from.Index].take(count)
	case from.Area == InCells:
		p.cells[from.Index] = card.None
	case from.Area == InSlots:
		p.slots[from.Index] = card.None
	case from.Area == InWaste:
		p.waste = p.waste[:len(p.waste)-1]
	case from.Area == InStock:
		p.stock = p.stock[1:]
	case p.rules.spec.ReserveStacked:
		p.reserve = p.reserve[:len(p.reserve)-1]
	default:
		p.reserve[from.Index] = card.None
	}
	if p.rules.spec.Goal == ToPairs && from.Area != InWaste && from.Area != InStock {
		p.left--
	}
}

// pair removes a card's partner, or sees that it needs none.
func (p *Position) pair(c card.Card, with Place) *Refusal {
	if with == Home {
		if c.Rank() != card.King {
			return refuse("needs_partner", args{"card": c.String()})
		}
		return nil
	}
	partner, refusal := p.pick(with, 1)
	if refusal != nil {
		return refusal
	}
	if sum := c.Rank() + partner.Rank(); sum != card.King {
		return refuse("wrong_sum", args{"card": c.String(), "partner": partner.String(), "sum": int(sum)})
	}
	p.remove(with, 1)
	return nil
}

// foundationFor returns the deck whose foundation takes a card, or -1.
func (p *Position) foundationFor(c card.Card) int {
	for deck := range p.rules.spec.Decks {
		if p.foundations[deck][c.Suit()]+1 == p.heightOf(c) {
			return deck
		}
	}
	return -1
}

func (p *Position) sendHome(c card.Card) *Refusal {
	deck := p.foundationFor(c)
	if deck < 0 {
		return refuse("foundation_not_ready", args{"card": c.String(), "needs": p.atHeight(p.heightOf(c)-1, c.Suit()).String()})
	}
	p.foundations[deck][c.Suit()]++
	p.left--
	return nil
}

// takeBack moves a foundation's top card to a pile. With two decks it is the card that fits.
func (p *Position) takeBack(suit card.Suit, to Place) (refusal *Refusal) {
	switch v := p.rules.variant; {
	case p.rules.spec.FoundationReturns:
	case v.spec.FoundationReturns:
		return refuse("no_returns_by_house_rule", args{})
	default:
		return refuse("no_returns", args{"game": v.title})
	}
	if p.foundations[0][suit] == 0 {
		return refuse("empty_foundation", args{"suit": suit.String()})
	}
	for deck, heights := range slices.Backward(p.foundations[:]) { // so the first deck's stays the higher
		if heights[suit] == 0 {
			continue
		}
		if refusal = p.putOnPile(int(to.Index), p.atHeight(heights[suit], suit)); refusal == nil {
			p.foundations[deck][suit]--
			p.left++
			break
		}
	}
	return refusal
}

func (p *Position) discard(c card.Card) *Refusal {
	if shown := top(p.waste); !p.rules.spec.Neighbours(c, shown) {
		return misfit("not_one_apart", c, shown)
	}
	p.waste = append(p.waste, c)
	p.left--
	return nil
}

func (p *Position) putInCell(c card.Card, i int) *Refusal {
	if i >= p.rules.spec.FreeCells {
		return p.noSuchCell(i)
	} else if held := p.cells[i]; held != card.None {
		return refuse("full_cell", args{"cell": i + 1, "card": held.String()})
	}
	p.cells[i] = c
	return nil
}

// settle does what happens by itself after a move.
func (p *Position) settle() {
	s := &p.rules.spec
	if s.Goal != ToRuns && !s.ReserveFillsSpaces {
		return
	}
	for i := range p.tableau {
		pile := &p.tableau[i]
		for s.Goal == ToRuns && pile.endsInFinishedRun() {
			pile.take(int(card.King))
			p.runsRemoved++
			p.left -= int(card.King)
		}
		if s.ReserveFillsSpaces && len(pile.Cards) == 0 && len(p.reserve) > 0 {
			pile.put(top(p.reserve))
			p.remove(Reserve(0), 1)
		}
	}
}
