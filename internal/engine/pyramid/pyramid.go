// Package pyramid solves Pyramid, with any limit on passes. docs/solvers.md explains the method.
package pyramid

import (
	"fairdeal/internal/classic"
	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

// Design says which rules the engine solves, and how to run it.
var Design = search.Design{
	Supports: func(r solitaire.Rules) bool { return classic.Is(r, classic.Pyramid) },
	New:      New, Version: Version, StateBudget: StateBudget, HintShare: 1,
}

// Version changes whenever a verdict or a line may.
const Version = 2

// StateBudget is far more than any deal has been seen to need.
func StateBudget(solitaire.Rules) int { return 4_000_000 }

// New returns a Pyramid solver.
func New() search.Engine { return new(engine) }

type engine struct {
	deal
	race    search.Race
	relaxed relaxed
	beam    search.Beam[table, cards]
}

func (e *engine) begin(start *solitaire.Position) {
	e.load(start)
	e.relaxed.reset(&e.deal)
}

// Solve searches best first. The same cards at an earlier moment are at least as good, since draws lead from
// there to the later one, and use no pass that it has not used.
func (e *engine) Solve(start *solitaire.Position, meter *search.Meter) (search.Verdict, []solitaire.Move) {
	e.begin(start)
	e.race.Reset(search.Arrival{State: uint64(e.withoutKings(e.all)), Time: uint8(e.start)})
	for meter.Fits(e.race.Bytes() + e.relaxed.wins.Bytes()) {
		number, at, ok := e.race.Next()
		if !ok {
			return search.Unwinnable, nil
		}
		c := cards(at.State)
		if c&pyramid == 0 {
			return search.Winnable, e.writeArrivals(e.race.Path(number))
		}
		known := e.race.Len()
		if e.relaxed.canWin(c &^ e.stranded(table{c, moment(at.Time)})) {
			e.expand(number, c, moment(at.Time))
		}
		if !e.relaxed.charge(meter, e.race.Len()-known) {
			break
		}
	}
	return search.Inconclusive, nil
}

// expand offers each way to remove a free slot's card, after as few draws as that takes. Drawing
// more first cannot help: it leaves the same cards, at a later moment.
func (e *engine) expand(from int32, c cards, now moment) {
	for slots := c.free(); slots != 0; slots &= slots - 1 {
		slot := slots.first()
		for partners := c & e.partners(slot) & (slots | ^pyramid); partners != 0; partners &= partners - 1 {
			partner := partners.first()
			rest := e.withoutKings(c &^ only(slot) &^ only(partner))
			switch {
			case partner < firstTalon:
				e.offer(from, partner, table{rest, now})
			case partner >= now.cursor():
				e.offer(from, partner, table{rest, momentAt(now.pass(), partner)})
			default:
				if cancelled, ok := e.uncover(c, partner, now); ok {
					e.offer(from, partner, table{rest &^ cancelled, momentAt(now.pass(), partner)})
				}
				if now.pass()+1 < e.passes {
					e.offer(from, partner, table{rest, momentAt(now.pass()+1, partner)})
				}
			}
		}
	}
}

func (e *engine) offer(from int32, partner int, t table) {
	cost := 16*t.now.pass() + t.waste().count() + 4*(t.left&pyramid).count()
	e.race.Offer(search.Arrival{State: uint64(t.left), From: from, Time: uint8(t.rewound().now), Move: uint8(partner)}, cost)
}
