package solitaire

import (
	"errors"
	"fmt"
	"slices"

	"fairdeal/card"
	"fairdeal/seed"
)

// A Position is a game in progress, with the rules that it is played by. It is dealt, or else checked when it is
// made from a Snapshot, and only legal moves change it. The slices that its methods return are its own: read
// them, before the next move.
type Position struct {
	rules               Rules
	tableau             []Pile
	slots, waste, stock []card.Card
	cells               [MaxFreeCells]card.Card
	foundations         [2]Heights // by deck
	cardsHome           int
	runsRemoved         int
	recycles            int // the times that the waste was turned back
}

// Heights holds the top rank of one deck's foundations, by suit. An empty one has 0.
type Heights = [card.Suits]card.Rank

// Opening deals a seed's game.
func (r Rules) Opening(s seed.Seed) *Position { return r.start(r.Deal(s)) }

// start begins a game on a layout that was just dealt, and keeps its memory.
func (r Rules) start(dealt Layout) *Position {
	return &Position{rules: r, tableau: dealt.Tableau, slots: dealt.Slots, waste: dealt.Waste, stock: dealt.Stock}
}

// Rules returns the rules that the game is played by.
func (p *Position) Rules() Rules { return p.rules }

// Layout returns the tableau, slots, waste and stock.
func (p *Position) Layout() Layout { return Layout{p.tableau, p.slots, p.waste, p.stock} }

// Tableau returns the piles, from the left.
func (p *Position) Tableau() []Pile { return p.tableau }

// Slots returns Pyramid's or TriPeaks' slots; card.None is an empty one.
func (p *Position) Slots() []card.Card { return p.slots }

// Waste returns the waste, top card last.
func (p *Position) Waste() []card.Card { return p.waste }

// Stock returns the stock, next card first.
func (p *Position) Stock() []card.Card { return p.stock }

// Cells returns the cells that the rules allow; card.None is an empty one.
func (p *Position) Cells() []card.Card { return p.cells[:p.rules.freeCells] }

// Foundations returns the heights of the foundations, a row for each deck.
func (p *Position) Foundations() []Heights { return p.foundations[:p.rules.decks] }

// CardsHome counts the cards on the foundations.
func (p *Position) CardsHome() int { return p.cardsHome }

// RunsRemoved counts Spider's finished runs.
func (p *Position) RunsRemoved() int { return p.runsRemoved }

// StockPasses is 1, and 1 more for each time that the waste was turned back; or 0 in a game with no stock.
func (p *Position) StockPasses() int {
	if !p.rules.hasStock() {
		return 0
	}
	return 1 + p.recycles
}

// game spares each move the copy of the rules that Rules.game makes.
func (p *Position) game() game { return games[p.rules.kind] }

// Clone returns a copy that shares no memory with p.
func (p *Position) Clone() *Position {
	clone, layout := *p, p.Layout().Clone()
	clone.tableau, clone.slots, clone.waste, clone.stock = layout.Tableau, layout.Slots, layout.Waste, layout.Stock
	return &clone
}

// With returns a copy under some house rules, as Rules.With takes them. It refuses any that the game has
// broken already.
func (p *Position) With(h HouseRules) (*Position, error) {
	rules, err := p.rules.With(h)
	if err != nil {
		return nil, err
	}
	clone := p.Clone()
	clone.rules = rules
	if err := clone.checkHouseRules(); err != nil {
		return nil, err
	}
	return clone, nil
}

// Won reports whether the game is won.
func (p *Position) Won() bool { return p.game().won(p) }

// LegalMoves lists every legal move, once each. A Pyramid pair, which may be written either way round, has its
// lower slot first, and the stock before the waste.
func (p *Position) LegalMoves() []Move {
	if p.Won() {
		return nil
	}
	return p.game().appendMoves(nil, p)
}

// Play makes a move. If the move is illegal the position stays as it was, and the error gives the
// reason in a player's words.
func (p *Position) Play(m Move) error {
	switch {
	case p.Won():
		return errors.New("the game is already won")
	case m.isDraw():
	case !m.wellFormed():
		return errors.New("the notation has no such move")
	case m.Count > 1 && (m.From.Area != InTableau || m.To.Area != InTableau):
		return errors.New("several cards move together only between tableau piles")
	case m.From == m.To && m.From.Area != InFoundations:
		return errors.New("a move needs two different places")
	}
	return p.game().play(p, m)
}

// canDraw reports whether drawOrRecycle would succeed.
func (p *Position) canDraw() bool { return len(p.stock) > 0 || len(p.waste) > 0 && !p.onLastPass() }

func (p *Position) onLastPass() bool { return p.StockPasses() == p.rules.MaxPasses() }

// drawOrRecycle turns cards onto the waste, one after another, or when the stock is empty turns the waste
// back into it.
func (p *Position) drawOrRecycle() error {
	switch count := min(int(p.rules.turn), len(p.stock)); {
	case count > 0:
		p.waste, p.stock = append(p.waste, p.stock[:count]...), p.stock[count:]
	case len(p.waste) == 0:
		return errors.New("the stock and the waste are both empty")
	case p.onLastPass():
		return fmt.Errorf("the stock is empty, and the rules allow only %s through it", plural(p.rules.MaxPasses(), "pass", "passes"))
	default:
		p.stock, p.waste = slices.Clone(p.waste), p.waste[:0]
		p.recycles++
	}
	return nil
}

func plural(count int, one, many string) string {
	if count == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", count, many)
}
