package solitaire

import "fairdeal/card"

// This file says what may go on a pile.

func (p *Position) putOnPile(i int, cards ...card.Card) *Refusal {
	if i >= len(p.tableau) {
		return p.noSuchPile(i)
	}
	if onto := p.tableau[i].Top(); !p.takes(cards[0], onto) {
		return p.whyNotTaken(cards[0], onto)
	}
	if len(cards) > 1 && len(cards) > p.mostCardsOnto(i) {
		return refuse("too_little_room", args{"count": len(cards), "most": p.mostCardsOnto(i)})
	}
	p.tableau[i].put(cards...)
	return nil
}

// Fits reports whether upper may go on lower in a pile.
func (p *Position) Fits(upper, lower card.Card) bool {
	return p.rules.spec.fits(upper, lower) && !p.spansBase(upper, lower)
}

// Joins reports whether upper, lying on lower, may move with it.
func (p *Position) Joins(upper, lower card.Card) bool {
	move := p.rules.spec.Move
	return move == AnyGroup || p.Fits(upper, lower) && (move != SuitRun || upper.Suit() == lower.Suit())
}

// spansBase reports whether two cards are of the first rank and the last, in a game whose deal decides which those are.
func (p *Position) spansBase(a, b card.Card) bool {
	return p.rules.variant.deal.foundations == dealtBase &&
		max(p.heightOf(a), p.heightOf(b))-min(p.heightOf(a), p.heightOf(b)) == card.King-1
}

// takes reports whether a card may go on a pile whose top card is onto, or card.None.
func (p *Position) takes(c, onto card.Card) bool {
	if onto == card.None {
		return p.rules.spec.Fills(c)
	}
	return p.Fits(c, onto)
}

func (p *Position) whyNotTaken(c, onto card.Card) *Refusal {
	switch s := &p.rules.spec; {
	case onto == card.None && s.Space == KingOnly:
		return refuse("space_needs_king", args{"card": c.String()})
	case onto == card.None:
		return refuse("space_stays_empty", args{"card": c.String()})
	case s.Build == NoBuild:
		return misfit("no_building", c, onto)
	case s.fits(c, onto):
		return misfit("spans_base", c, onto)
	case s.ranksFit(c, onto):
		return misfit([...]string{OtherColour: "not_other_colour", SameColour: "not_same_colour", SameSuit: "not_same_suit"}[s.Build], c, onto)
	case s.UpOrDown:
		return misfit("not_one_apart", c, onto)
	}
	return misfit("not_one_lower", c, onto)
}

func misfit(code string, c, onto card.Card) *Refusal {
	return refuse(code, args{"card": c.String(), "onto": onto.String()})
}

// mostCardsOnto is the length of the longest group that may move onto a pile at once.
func (p *Position) mostCardsOnto(target int) int {
	if p.rules.spec.Move != OneCard {
		return p.rules.cards()
	}
	most := 1
	for _, held := range p.cells[:p.rules.spec.FreeCells] {
		if held == card.None {
			most++
		}
	}
	for i := range p.tableau {
		if len(p.tableau[i].Cards) == 0 && i != target && p.rules.spec.Space == AnyCard {
			most *= 2
		}
	}
	return most
}
