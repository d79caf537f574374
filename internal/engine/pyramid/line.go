package pyramid

import (
	"fairdeal/card"
	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

// A writer plays a path through, and writes down its moves with those that the searches leave out.
type writer struct {
	*deal
	table
	line []solitaire.Move
}

func (d *deal) newWriter() writer {
	w := writer{d, table{d.all, d.start}, make([]solitaire.Move, 0, 96)}
	w.removeFreeKings()
	return w
}

// writeSteps spells out a beam's path, each step of which is the cards of one removal.
func (d *deal) writeSteps(steps []cards) []solitaire.Move {
	w := d.newWriter()
	for _, step := range steps {
		for !w.canRemove(step) {
			w.draw()
		}
		w.remove(step)
		w.removeFreeKings()
	}
	return w.line
}

// writeArrivals spells out a race's path, which also leaves out the waste's kings and the pairs of talon
// cards that cancel.
func (d *deal) writeArrivals(path []search.Arrival) []solitaire.Move {
	// stretch holds, for a talon card that must cancel, all those that cancel in the same step.
	var stretch [65]cards
	for i, step := range path[1:] {
		cancelled := cards(path[i].State^step.State) &^ pyramid &^ only(int(step.Move))
		for rest := cancelled; rest != 0; rest &= rest - 1 {
			stretch[rest.first()] = cancelled
		}
	}
	w := d.newWriter()
	for i, step := range path[1:] {
		partner := int(step.Move)
		slots := cards(path[i].State^step.State) & d.partners(partner)
		pair := slots&-slots | only(partner)
		for !w.canRemove(pair) {
			switch stock, waste := w.stockTop(), w.wasteTop(); {
			case waste&d.ofRank[card.King] != 0:
				w.remove(waste)
			case waste&stretch[stock.first()]&d.partners(stock.first()) != 0:
				w.remove(stock | waste)
			default:
				w.draw()
			}
		}
		w.remove(pair)
		w.removeFreeKings()
	}
	return w.line
}

func (w *writer) canRemove(c cards) bool { return c&^(pyramid|w.stockTop()|w.wasteTop()) == 0 }

func (w *writer) draw() {
	if next := w.advance(w.table); next.left != w.left {
		w.remove(w.stockTop())
	} else {
		w.table, w.line = next, append(w.line, solitaire.Draw)
	}
}

// remove takes a king or a pair.
func (w *writer) remove(gone cards) {
	to := solitaire.Home
	if gone.count() == 2 {
		to = w.place(gone.end() - 1)
	}
	w.line = append(w.line, solitaire.Single(w.place(gone.first()), to))
	w.left &^= gone
}

func (w *writer) place(at int) solitaire.Place {
	switch {
	case at < firstTalon:
		return solitaire.Slot(at)
	case at < w.now.cursor():
		return solitaire.Waste
	}
	return solitaire.Stock
}

func (w *writer) removeFreeKings() {
	for {
		kings := w.left.free() & w.ofRank[card.King]
		if kings == 0 {
			return
		}
		w.remove(kings & -kings)
	}
}
