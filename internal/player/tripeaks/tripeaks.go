// Package tripeaks is the simulated player's table for TriPeaks.
package tripeaks

import (
	"fairdeal/card"
	"fairdeal/internal/classic"
	"fairdeal/internal/player"
	"fairdeal/solitaire"
)

const (
	stockSize              = 23
	allSlots  player.Slots = 1<<classic.Slots - 1
)

var board = player.NewBoard(3, 5, 7, 9, 10, 12, 13, 15, 16, 18, 19, 20, 21, 22, 23, 24, 25, 26)

// NewGame returns the game of an opening.
func NewGame(opening *solitaire.Position) player.Game { return player.NewGame(opening, newTable) }

type table struct {
	filled player.Slots
	free   [card.King + 1]player.Slots // by rank
	ranks  [classic.Slots]card.Rank
	waste  card.Rank
	drawn  int
}

func newTable(_ solitaire.Rules, layout solitaire.Layout) table {
	t := table{filled: allSlots, waste: layout.Waste[0].Rank()}
	for slot, c := range layout.Slots {
		if c != card.None {
			t.show(slot, c)
		}
	}
	return t
}

func (t *table) show(slot int, c card.Card) {
	t.ranks[slot] = c.Rank()
	t.free[c.Rank()] |= 1 << slot
}

func (t *table) Left() int { return t.filled.Count() }

func (t *table) Play(m solitaire.Move, dealer *player.Dealer) {
	if m.Count == 0 {
		t.waste = dealer.Stock(t.drawn).Rank()
		t.drawn++
		return
	}
	slot := int(m.From.Index)
	t.waste = t.ranks[slot]
	t.filled &^= 1 << slot
	t.free[t.waste] &^= 1 << slot
	for freed := board.Freed(slot, t.filled); freed != 0; freed &= freed - 1 {
		t.show(freed.First(), dealer.Slot(freed.First()))
	}
}

// The merits of a card's move. A draw has none.
const (
	plays       = 60
	perTurnedUp = 15
	perFollower = 20 // in the longest streak that the player sees
	lookAhead   = 3  // cards of a streak
)

func (t *table) Offer(choice *player.Choice) {
	if t.filled == 0 {
		return
	}
	for playable := t.neighbours(t.waste); playable != 0; playable &= playable - 1 {
		slot := playable.First()
		rest := t.filled &^ (1 << slot)
		merit := plays + perTurnedUp*board.Freed(slot, rest).Count() + perFollower*t.streak(t.ranks[slot], rest, lookAhead)
		choice.Offer(solitaire.Single(solitaire.Slot(slot), solitaire.Waste), merit)
	}
	if t.drawn < stockSize {
		choice.Offer(solitaire.Draw, 0)
	}
}

// neighbours returns the free slots that are one rank from the given one.
func (t *table) neighbours(r card.Rank) player.Slots {
	return t.free[r%card.King+1] | t.free[(r+card.King-2)%card.King+1]
}

// streak counts the free cards among some slots that can follow a rank one after another, up to a limit.
func (t *table) streak(r card.Rank, among player.Slots, limit int) (longest int) {
	for next := t.neighbours(r) & among; next != 0 && longest < limit; next &= next - 1 {
		longest = max(longest, 1+t.streak(t.ranks[next.First()], among&^(next&-next), limit-1))
	}
	return longest
}
