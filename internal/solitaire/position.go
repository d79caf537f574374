package solitaire

import (
	"errors"
	"slices"

	"fairdeal/internal/card"
)

// A Position is a game in progress.
type Position struct {
	Variant *Variant
	Layout
	// Cells are FreeCell's four cells; card.None is an empty one.
	Cells [4]card.Card
	// Foundations holds each foundation's height, by deck and suit. One-deck games use deck 0 alone.
	Foundations [2][card.Suits]card.Rank
	// RunsRemoved counts Spider's finished runs.
	RunsRemoved int
	// Recycles counts the times that the waste was turned back into the stock.
	Recycles int
}

// Start begins a game from an opening layout, which it leaves untouched.
func (v *Variant) Start(opening Layout) *Position {
	return &Position{Variant: v, Layout: opening.Clone()}
}

// Clone returns a copy that shares no memory with p.
func (p *Position) Clone() *Position {
	clone := *p
	clone.Layout = p.Layout.Clone()
	return &clone
}

// Won reports whether the game is won.
func (p *Position) Won() bool { return p.Variant.rules.won(p) }

// Play makes a move. If the move is illegal the position stays as it was, and the error gives the
// reason in a player's words.
func (p *Position) Play(m Move) error {
	switch {
	case p.Won():
		return errors.New("the game is already won")
	case m.Count > 1 && (m.From.Area != InTableau || m.To.Area != InTableau):
		return errors.New("several cards move together only between tableau piles")
	case m != Draw && m.From == m.To && m.From.Area != InFoundations:
		return errors.New("a move needs two different places")
	}
	return p.Variant.rules.play(p, m)
}

// turnStock turns up to count cards onto the waste, one after another.
func (p *Position) turnStock(count int) {
	count = min(count, len(p.Stock))
	p.Waste = append(p.Waste, p.Stock[:count]...)
	p.Stock = p.Stock[count:]
}

// drawOrRecycle turns cards or, when the stock is empty, turns the waste back into it.
func (p *Position) drawOrRecycle(count int) error {
	switch {
	case len(p.Stock) > 0:
		p.turnStock(count)
	case len(p.Waste) > 0:
		p.Stock, p.Waste = slices.Clone(p.Waste), p.Waste[:0]
		p.Recycles++
	default:
		return errors.New("the stock and the waste are both empty")
	}
	return nil
}
