package solitaire

import (
	"errors"
	"fmt"

	"fairdeal/internal/card"
)

const triPeaksSummary = "Play an uncovered card that is one rank above or below the top of the waste; king and ace are neighbours. " +
	"The stock may be gone through once. Clear the three peaks to win."

var triPeaksBoard = board{
	3, 5, 7,
	9, 10, 12, 13, 15, 16,
	18, 19, 20, 21, 22, 23, 24, 25, 26,
}

type triPeaks struct{}

func (triPeaks) deal(deck []card.Card) Layout {
	return Layout{Slots: deck[:SlotCount:SlotCount], Waste: []card.Card{deck[SlotCount]}, Stock: deck[SlotCount+1:]}
}

func (triPeaks) won(p *Position) bool { return p.slotsCleared() }

func (triPeaks) play(p *Position, m Move) error {
	if m == Draw {
		if len(p.Stock) == 0 {
			return errors.New("the stock is empty, and TriPeaks has only one pass")
		}
		p.turnStock(1)
		return nil
	}
	if m.From.Area != InSlots || m.To != Waste {
		return p.noSuchMove(m)
	}
	played, err := triPeaksBoard.freeCard(p, m.From)
	if err != nil {
		return err
	}
	if shown := top(p.Waste); !follows(played, shown) && !follows(shown, played) {
		return fmt.Errorf("the %s cannot go on the %s: it must be one rank above or below", played.Name(), shown.Name())
	}
	p.Slots[m.From.Index] = card.None
	p.Waste = append(p.Waste, played)
	return nil
}

// follows reports whether a is one rank above b, with the ace above the king.
func follows(a, b card.Card) bool { return a.Rank() == b.Rank()%card.King+1 }
