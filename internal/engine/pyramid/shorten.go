package pyramid

import (
	"fairdeal/card"
	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

// The first beam is very narrow, and each next one eight times as wide, until one has had the whole effort.
const firstWidth, widening = 5, 8

// Shorten runs ever wider beams, each of which drops what cannot beat the line of the one before. A beam that
// has room for all the rest proves its line shortest.
func (e *engine) Shorten(start *solitaire.Position, line []solitaire.Move, effort int, meter *search.Meter) ([]solitaire.Move, bool) {
	e.begin(start)
	first := table{e.withoutFreeKings(e.all), e.start}
	kings := (e.all ^ first.left).count()
	if first.left&pyramid == 0 {
		return e.writeSteps(nil), true
	}
	offer := func(t *table) { e.offerSteps(*t, meter) }
	for spent := 1; ; spent *= widening {
		if steps := e.beam.Run(first, spent*firstWidth, len(line)-kings, meter, offer); steps != nil {
			line = e.writeSteps(steps)
		}
		if e.beam.Complete() || spent >= effort {
			return line, e.beam.Complete()
		}
	}
}

// offerSteps offers every removal that one round of the talon brings up. A draw can wait for the first
// removal that needs it, and a card is best paired with a slot as it tops the stock, which saves drawing it.
func (e *engine) offerSteps(t table, meter *search.Meter) {
	free := t.left.free()
	for slots := free; slots != 0; slots &= slots - 1 {
		partners := e.partners(slots.first())
		for partners &= slots | t.wasteTop(); partners != 0; partners &= partners - 1 {
			e.offerStep(t, 0, slots&-slots|partners&-partners, meter)
		}
	}
	if king := t.wasteTop() & e.ofRank[card.King]; king != 0 {
		e.offerStep(t, 0, king, meter)
	}
	// This is a loop of advance, written out with few branches, which are slow in WebAssembly.
	end, waste, draws := momentAt(t.now.pass()+1, t.now.cursor()), t.wasteTop(), 0
	for t.now.pass() < e.passes {
		for stock := t.left &^ before(t.now.cursor()); stock != 0; stock, draws = stock&(stock-1), draws+1 {
			if t.now > end {
				return
			}
			top := stock & -stock
			for partners := e.partners(top.first()) & (free | waste); partners != 0; partners &= partners - 1 {
				e.offerStep(t, draws, top|partners&-partners, meter)
			}
			t.left &^= top & e.ofRank[card.King]
			if next := momentAt(t.now.pass(), top.end()); top&t.left != 0 {
				t.now, waste = next, top
			}
		}
		t.now, waste, draws = momentAt(t.now.pass()+1, firstTalon), 0, draws+1
	}
}

func (e *engine) offerStep(t table, draws int, gone cards, meter *search.Meter) {
	next := table{e.withoutFreeKings(t.left &^ gone), t.now}.rewound()
	if hopeful := e.relaxed.canWin(next.left); !e.relaxed.charge(meter, 0) || !hopeful {
		return
	}
	kings := t.left&^gone ^ next.left
	removals, needed := e.fewestMoves(next)
	// These weights were fitted on deals of a label of their own.
	covered, talon := next.left&pyramid&^next.left.free(), next.left&^pyramid
	e.beam.Offer(gone, &next, search.Outlook{
		Key: uint64(next.left) | uint64(next.now)<<56, Moves: draws + 1 + kings.count(), Needed: needed,
		Guess: 2*removals + covered.count() + 6*talon.count(),
	})
}

// fewestMoves returns two lower bounds: on the moves that remove slots, and on all moves. The second counts
// a move for each card of the stock, as far as the last that some slot must have for its partner, and adds
// the moves that cannot be among those: the slots' kings, and the pairs that the slots must make themselves.
func (d *deal) fewestMoves(t table) (removals, moves int) {
	slots, stock := t.left&pyramid, t.left&^before(t.now.cursor())
	removals = (slots & d.ofRank[card.King]).count()
	withinSlots := removals
	var needed cards
	for rank := card.Ace; rank <= card.King/2; rank++ {
		many, few := t.left&d.ofRank[rank], t.left&d.ofRank[card.King-rank]
		if (slots & many).count() < (slots & few).count() {
			many, few = few, many
		}
		count := (slots & many).count()
		removals += count
		withinSlots += max(count-(few&^slots).count(), 0)
		for partners, short := few&stock, count-(few&^stock).count(); short > 0; partners, short = partners&(partners-1), short-1 {
			needed |= partners & -partners
		}
	}
	return removals, max(removals, withinSlots+(stock&before(needed.end())).count())
}
