package pyramid

import (
	"fairdeal/internal/card"
	"fairdeal/internal/solitaire"
	"fairdeal/internal/solver/search"
)

// A scribe plays a path through, and writes down the moves that the search leaves out: draws, kings,
// and the pairs of talon cards that cancel.
type scribe struct {
	*deal
	left   cards
	cursor int
	// stretch holds, for a talon card that must cancel, all those that cancel in the same step.
	stretch [64]cards
	line    []solitaire.Move
}

func (d *deal) writeOut(path []search.Arrival) []solitaire.Move {
	s := scribe{deal: d, left: d.all, cursor: d.start.cursor(), line: make([]solitaire.Move, 0, 96)}
	for i, step := range path[1:] {
		cancelled := cards(path[i].State^step.State) &^ pyramid &^ only(int(step.Move))
		for rest := cancelled; rest != 0; rest &= rest - 1 {
			s.stretch[rest.first()] = cancelled
		}
	}
	s.removeFreeKings()
	for i, step := range path[1:] {
		partner := int(step.Move)
		slot := (cards(path[i].State^step.State) & s.partners(partner)).first()
		s.remove(only(slot)|only(partner), solitaire.Slot(slot), s.reach(partner))
		s.removeFreeKings()
	}
	return s.line
}

func (s *scribe) remove(gone cards, from, to solitaire.Place) {
	s.left &^= gone
	s.line = append(s.line, solitaire.Single(from, to))
}

func (s *scribe) removeFreeKings() {
	for {
		kings := s.left.free() & s.ofRank[card.King]
		if kings == 0 {
			return
		}
		s.remove(only(kings.first()), solitaire.Slot(kings.first()), solitaire.Home)
	}
}

// reach goes through the talon until a card is playable, and returns where it then lies.
func (s *scribe) reach(place int) solitaire.Place {
	if place < firstTalon {
		return solitaire.Slot(place)
	}
	for {
		stock, waste := s.left&^before(s.cursor), s.left&before(s.cursor)&^pyramid
		stockTop, wasteTop := stock&-stock, waste&^before(max(waste.end()-1, 0))
		switch {
		case wasteTop == only(place):
			return solitaire.Waste
		case stockTop == only(place):
			return solitaire.Stock
		case wasteTop&s.ofRank[card.King] != 0:
			s.remove(wasteTop, solitaire.Waste, solitaire.Home)
		case stockTop&s.ofRank[card.King] != 0:
			s.remove(stockTop, solitaire.Stock, solitaire.Home)
		case stock == 0:
			s.line, s.cursor = append(s.line, solitaire.Draw), firstTalon
		case wasteTop&s.stretch[stock.first()]&s.partners(stock.first()) != 0:
			s.remove(stockTop|wasteTop, solitaire.Stock, solitaire.Waste)
		default:
			s.line, s.cursor = append(s.line, solitaire.Draw), stockTop.end()
		}
	}
}
