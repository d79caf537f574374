package solitaire

import "fairdeal/card"

// Describe names a move from this position in a player's words: "the 7 of hearts onto the 8 of spades".
// For an illegal move it returns the notation.
func (p *Position) Describe(m Move) string {
	after := p.Clone()
	switch {
	case after.Play(m) != nil:
		return m.String()
	case !m.isDraw():
		return p.describeSource(m, after) + " " + p.describeTarget(m)
	case p.rules.kind == KindSpider:
		return "a deal from the stock"
	case len(p.stock) == 0:
		return "turning the waste back"
	}
	return "a draw from the stock"
}

func (p *Position) describeSource(m Move, after *Position) string {
	switch {
	case m.From.Area == InFoundations:
		return "the " + after.cardAt(m.To).Name() + " from its foundation"
	case m.Count > 1:
		cards := p.tableau[m.From.Index].Cards
		return "the " + cards[len(cards)-int(m.Count)].Name() + " with the " + plural(int(m.Count)-1, "card", "cards") + " on it"
	}
	return "the " + p.cardAt(m.From).Name()
}

func (p *Position) describeTarget(m Move) string {
	switch {
	case p.rules.kind == KindPyramid && m.To == Home:
		return "by itself"
	case p.rules.kind == KindPyramid:
		return "with the " + p.cardAt(m.To).Name()
	case m.To == Home:
		return "to its foundation"
	case m.To.Area == InCells:
		return "to a free cell"
	case p.cardAt(m.To) == card.None:
		return "to an empty pile"
	}
	return "onto the " + p.cardAt(m.To).Name()
}

// cardAt returns the card that shows at a place of the game other than a foundation, or card.None.
func (p *Position) cardAt(at Place) card.Card {
	switch {
	case at.Area == InTableau:
		return p.tableau[at.Index].Top()
	case at.Area == InCells:
		return p.cells[at.Index]
	case at.Area == InSlots:
		return p.slots[at.Index]
	case at == Waste:
		return top(p.waste)
	case at == Stock && len(p.stock) > 0:
		return p.stock[0]
	}
	return card.None
}
