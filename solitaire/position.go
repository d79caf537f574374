package solitaire

import (
	"slices"

	"fairdeal/card"
)

// A Position is a game in progress, with the rules that it is played by. It is dealt, or else checked when it is made from
// a Snapshot, and only legal moves change it. Every slice that its methods return is a copy.
type Position struct {
	rules                        Rules
	tableau                      []Pile
	slots, reserve, waste, stock []card.Card
	cells                        [MaxFreeCells]card.Card
	foundations                  [2]Heights // by deck; a suit's first is never the lower
	base                         card.Rank
	left                         int // the cards that must still go for a win
	runsRemoved                  int
	recycles                     int // the times that the waste was turned back
}

// Heights counts the cards on one deck's foundations, by suit. Where they start at the ace, that is the top rank.
type Heights = [card.Suits]card.Rank

// Rules returns the rules that the game is played by.
func (p *Position) Rules() Rules { return p.rules }

// Tableau returns the piles, from the left.
func (p *Position) Tableau() []Pile { return cloneTableau(p.tableau) }

// Pile returns one pile of the tableau, counted from 0.
func (p *Position) Pile(i int) Pile {
	return Pile{slices.Clone(p.tableau[i].Cards), p.tableau[i].FaceDown}
}

// Slots returns the slots; card.None is an empty one.
func (p *Position) Slots() []card.Card { return slices.Clone(p.slots) }

// Reserve returns the reserve in the order dealt. In an open one, card.None is a gap; a stacked one has its top card last.
func (p *Position) Reserve() []card.Card { return slices.Clone(p.reserve) }

// Waste returns the waste, top card last.
func (p *Position) Waste() []card.Card { return slices.Clone(p.waste) }

// Stock returns the stock, next card first.
func (p *Position) Stock() []card.Card { return slices.Clone(p.stock) }

// Cells returns the cells that the rules allow; card.None is an empty one.
func (p *Position) Cells() []card.Card { return slices.Clone(p.cells[:p.rules.spec.FreeCells]) }

// Foundations returns the heights of the foundations, a row for each deck.
func (p *Position) Foundations() []Heights { return slices.Clone(p.foundations[:p.rules.spec.Decks]) }

// FoundationTops lists the top card of each foundation that has one, by deck and then by suit.
func (p *Position) FoundationTops() []card.Card {
	tops := []card.Card{}
	for _, heights := range p.foundations {
		for suit, height := range heights {
			if height > 0 {
				tops = append(tops, p.atHeight(height, card.Suit(suit)))
			}
		}
	}
	return tops
}

// BaseRank is the rank at which the foundations start.
func (p *Position) BaseRank() card.Rank { return p.base }

// atHeight returns the top card of a foundation that holds so many.
func (p *Position) atHeight(height card.Rank, suit card.Suit) card.Card {
	return card.New((p.base+height-2)%card.King+1, suit)
}

// heightOf is the inverse of atHeight.
func (p *Position) heightOf(c card.Card) card.Rank { return (c.Rank()+card.King-p.base)%card.King + 1 }

// CardsHome counts the cards on the foundations.
func (p *Position) CardsHome() (cards int) {
	for _, heights := range p.foundations {
		for _, height := range heights {
			cards += int(height)
		}
	}
	return cards
}

// RunsRemoved counts the finished runs that have left the table.
func (p *Position) RunsRemoved() int { return p.runsRemoved }

// StockPasses is 1, and 1 more for each time that the waste was turned back; or 0 in a game with no stock.
func (p *Position) StockPasses() int {
	if p.rules.spec.Stock == 0 {
		return 0
	}
	return 1 + p.recycles
}

// Top returns the card that shows at a place other than a foundation, or card.None if there is no such card or place.
func (p *Position) Top(at Place) card.Card {
	switch i := int(at.Index); {
	case at.Area == InTableau && i < len(p.tableau):
		return p.tableau[i].Top()
	case at.Area == InCells && i < len(p.cells):
		return p.cells[i]
	case at.Area == InSlots && i < len(p.slots):
		return p.slots[i]
	case at == Reserve(0) && p.rules.spec.ReserveStacked:
		return top(p.reserve)
	case at.Area == InReserve && i < len(p.reserve) && !p.rules.spec.ReserveStacked:
		return p.reserve[i]
	case at == Waste:
		return top(p.waste)
	case at == Stock && len(p.stock) > 0:
		return p.stock[0]
	}
	return card.None
}

// Won reports whether the game is won.
func (p *Position) Won() bool { return p.left == 0 }

func (p *Position) countLeft() int {
	if p.rules.spec.Builds() {
		return p.rules.cards() - p.CardsHome() - int(card.King)*p.runsRemoved
	}
	left := countCards(p.slots) + countCards(p.cells[:]) + countCards(p.reserve)
	for _, pile := range p.tableau {
		left += len(pile.Cards)
	}
	return left
}

// Clone returns a copy that shares no memory with p.
func (p *Position) Clone() *Position {
	clone := *p
	clone.tableau, clone.slots, clone.reserve, clone.waste, clone.stock = p.Tableau(), p.Slots(), p.Reserve(), p.Waste(), p.Stock()
	return &clone
}

// With returns a copy under some house rules, as Rules.With takes them. It refuses any that the game has broken already.
func (p *Position) With(h HouseRules) (*Position, error) {
	rules, err := p.rules.With(h)
	if err != nil {
		return nil, err
	}
	clone := p.Clone()
	clone.rules = rules
	if err := clone.checkRulesKept(); err != nil {
		return nil, err
	}
	return clone, nil
}
