package solitaire

import (
	"cmp"
	"errors"
	"fmt"

	"fairdeal/card"
)

const triPeaksSummary = "Play an uncovered card that is one rank above or below the top of the waste; king and ace are neighbours. " +
	"The stock may be gone through once. Clear the three peaks to win."

var triPeaksBoard = board{
	3, 5, 7,
	9, 10, 12, 13, 15, 16,
	18, 19, 20, 21, 22, 23, 24, 25, 26,
}

type triPeaks struct{}

func (triPeaks) deal(_ Rules, deck []card.Card) Layout {
	return Layout{Slots: deck[:SlotCount:SlotCount], Waste: []card.Card{deck[SlotCount]}, Stock: deck[SlotCount+1:]}
}

func (triPeaks) won(p *Position) bool { return p.slotsCleared() }

func (triPeaks) play(p *Position, m Move) error {
	if m.isDraw() {
		if len(p.stock) == 0 {
			return errors.New("the stock is empty, and TriPeaks has only one pass")
		}
		return p.drawOrRecycle()
	}
	if m.From.Area != InSlots || m.To != Waste {
		return p.noSuchMove(m)
	}
	played, err := triPeaksBoard.freeCard(p, m.From)
	if err != nil {
		return err
	}
	if shown := top(p.waste); !neighbours(played, shown) {
		return fmt.Errorf("the %s cannot go on the %s: it must be one rank above or below", played.Name(), shown.Name())
	}
	p.slots[m.From.Index] = card.None
	p.waste = append(p.waste, played)
	return nil
}

// neighbours reports whether two cards are one rank apart, with the ace above the king.
func neighbours(a, b card.Card) bool {
	return a.Rank() == b.Rank()%card.King+1 || b.Rank() == a.Rank()%card.King+1
}

func (triPeaks) appendMoves(moves []Move, p *Position) []Move {
	for _, slot := range triPeaksBoard.freeSlots(p) {
		if neighbours(p.cardAt(slot), top(p.waste)) {
			moves = append(moves, Single(slot, Waste))
		}
	}
	if p.canDraw() {
		moves = append(moves, Draw)
	}
	return moves
}

func (triPeaks) check(p *Position) error {
	return cmp.Or(p.census().check(p.rules), triPeaksBoard.check(p))
}
