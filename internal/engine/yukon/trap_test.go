package yukon

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"fairdeal/internal/classic"
	"fairdeal/internal/engine/cardset"
	"fairdeal/internal/engine/enginetest"
	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

// A visit is a real position, as the referee knows it and as the relaxation does.
type visit struct {
	*solitaire.Position
	sketch sketch
	now    sketch // with only the cards that are home just now
	legal  steps
}

// explore begins a relaxation part of the way along each of some wins. It passes on that and positions which
// follow: those on the line, and some that stray from it.
func explore(games int, check func(*relaxation, []visit)) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, rules := range []solitaire.Rules{classic.Yukon.Rules(), enginetest.NoReturns(classic.Yukon.Rules())} {
		left := enginetest.Scaled(games)
		for p, line := range enginetest.Wins(rules, New(), "traps") {
			played := random.IntN(len(line) / 4)
			p.Replay(line[:played])
			r := relaxation{tight: left%2 == 0}
			r.begin(load(p), search.NewMeter(search.Budget{States: 20_000}))
			var visits []visit
			for on := newVisit(&r, p, r.sketch); played < len(line)/2; played++ {
				visits = append(visits, on)
				for off := on; random.IntN(6) > 0; visits = append(visits, off) {
					p := off.Clone()
					enginetest.Stray(p, random, 1)
					off = newVisit(&r, p, off.sketch)
				}
				p := on.Clone()
				p.Replay(line[played : played+1])
				on = newVisit(&r, p, on.sketch)
			}
			check(&r, visits)
			if left--; left == 0 {
				break
			}
		}
	}
}

func newVisit(r *relaxation, p *solitaire.Position, before sketch) visit {
	s := load(p)
	now := steps{before.placed | s.home, s.home}
	for c := range id(cardset.Count) {
		if s.under[c] != r.start.under[c] {
			now.placed |= c.Bit()
		}
	}
	v := visit{Position: p, sketch: r.after(before, now), now: sketch{steps: now}}
	for _, m := range s.appendMoves(nil) {
		v.legal = v.legal.with(m.step().alone())
	}
	v.legal = v.legal.without(now)
	return v
}

// A reason is found in one sketch, and claims to hold wherever its pattern does.
func TestNoReasonForbidsALegalMove(t *testing.T) {
	explore(20, func(r *relaxation, visits []visit) {
		for _, from := range visits {
			k := from.sketch
			for left := (steps{cardset.Deck, cardset.Deck}).without(k.steps); !left.empty(); {
				s := left.first()
				left = left.without(s.alone())
				why, forbidden := pattern{untaken: r.unready(k, s, steps{})}, true
				if r.candidates(k).has(s) {
					why, forbidden = r.crowded(k, s)
				}
				if !why.matches(k) && forbidden {
					require.Fail(t, "a reason does not match its own sketch", "step %d in %s", s, enginetest.Spell(from.Position))
				}
				for _, v := range visits {
					if forbidden && v.legal.has(s) && why.matches(v.now) {
						require.Fail(t, "a legal move is forbidden", "step %d in %s", s, enginetest.Spell(v.Position))
					}
				}
			}
		}
	})
}

func TestNoTrapMatchesAPositionThatCanBeWon(t *testing.T) {
	e, learned := New(), 0
	explore(10, func(r *relaxation, visits []visit) {
		for _, v := range visits {
			r.solve(v.sketch)
		}
		learned += r.traps.count
		for _, v := range visits {
			verdict, line := enginetest.Solve(e, v.Position, 20_000)
			if verdict != search.Winnable {
				continue
			}
			enginetest.RequireWin(t, v.Position, line)
			for _, list := range r.traps.watching {
				for _, trap := range list {
					if trap.matches(v.now) {
						require.Fail(t, "a position in a trap is won", enginetest.Spell(v.Position))
					}
				}
			}
		}
	})
	require.Positive(t, learned)
}
