package klondike

import (
	"slices"

	"fairdeal/internal/engine/cardset"
	"fairdeal/solitaire"
)

// A writer spells steps out as moves. It keeps the pile that each card is in, which states forget.
type writer struct {
	*deal
	state  state         // only its columns and its cursor are kept up
	runs   [maxPiles]set // the face-up cards of each pile, which a set gives in order
	leaves [64]int16     // for each card, the last step that sends it home
	line   []solitaire.Move
}

// write returns the moves that make the steps from a position.
func (w *writer) write(p *solitaire.Position, start *state, steps []step) []solitaire.Move {
	w.state, w.runs, w.line = *start, [maxPiles]set{}, w.line[:0]
	for i, pile := range p.Tableau() {
		for _, c := range pile.Cards[pile.FaceDown:] {
			w.runs[i] |= cardset.Of(c).Bit()
		}
	}
	clear(w.leaves[:])
	for i, m := range steps {
		if m.toHome {
			w.leaves[m.card&63] = int16(i)
		}
	}
	for _, m := range steps {
		w.step(m)
	}
	return slices.Clone(w.line)
}

func (w *writer) step(m step) {
	from, to, cards := solitaire.Waste, solitaire.Home, m.card.Bit()
	switch m.from {
	case fromTalon:
		for range w.draws(&w.state.cursor, m.at) {
			w.line = append(w.line, solitaire.Draw)
		}
		w.take(&w.state, m.at)
	case fromHome:
		from = solitaire.Foundation(m.card.Suit())
	case fromTableau:
		pile := w.findLaid(m.card)
		from, cards = solitaire.Tableau(pile), w.pickUp(pile, m)
	case fromColumn:
		from, cards = solitaire.Tableau(int(m.at)), w.pickUp(int(m.at), m)
	}
	if !m.toHome {
		to = solitaire.Tableau(w.put(cards))
	}
	w.line = append(w.line, solitaire.Move{From: from, To: to, Count: uint8(cards.Len())})
	if m.from == fromColumn {
		w.runs[m.at] = w.columns[m.at][(w.state.depth(int(m.at))-1)&15].Bit() & cardset.Deck
		w.lift(&w.state, int(m.at))
	}
}

// pickUp takes the cards that move from a pile. If a card goes home, any on it first cross to its twin.
func (w *writer) pickUp(pile int, m step) set {
	cards := w.runs[pile] & (2*m.card.Bit() - 1)
	w.runs[pile] &^= cards
	if cover := cards &^ m.card.Bit(); cover != 0 && m.toHome {
		w.line = append(w.line, solitaire.Run(pile, w.put(cover), cover.Len()))
		return m.card.Bit()
	}
	return cards
}

// findLaid returns the pile of a laid card: of two copies, an uncovered one if there is one.
func (w *writer) findLaid(c id) (pile int) {
	for i, run := range w.runs[:w.piles] {
		if run.Has(c) && (run.Highest() != c || w.state.depth(i) == 0) {
			if pile = i; !w.twoDecks || run.Lowest() == c {
				break
			}
		}
	}
	return pile
}

// put adds a run to a pile that takes it, and returns the pile. Of several it covers the card that goes home
// soonest after the run does, or else last, which saves uncovering that card or its twin.
func (w *writer) put(cards set) (pile int) {
	const never = 1 << 20
	head, best := cards.Highest(), 2*never
	hosts := head.Bit().Hosts()
	for i, run := range w.runs[:w.piles] {
		if run == 0 && head.IsKing() && w.state.depth(i) == 0 {
			pile = i
			break
		} else if run&-run&hosts == 0 {
			continue
		}
		wait := int(w.leaves[run.Lowest()&63] - w.leaves[head&63])
		if wait < 0 {
			wait = never - wait
		}
		if wait < best {
			pile, best = i, wait
		}
	}
	w.runs[pile] |= cards
	return pile
}
