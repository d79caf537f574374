// Package coach advises a player without looking at the hidden cards: all that it is ever handed is a solitaire.View.
// docs/coach.md explains how it plays.
//
// A planner (planner.go) lists the lines that end by showing a card, and a network (network.go) values them. The best few
// are then played out (playout.go) on the same guesses at the unseen cards (guesses.go).
package coach

import (
	"context"
	"fmt"
	"math"
	"slices"

	"fairdeal/internal/engine"
	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

// Unknown is the verdict on a view where the unseen cards may decide, or where nothing was proven.
const Unknown search.Verdict = "unknown"

// Advice is what to do next, and why.
type Advice struct {
	// Moves ends with the first that shows an unseen card, or with the win. It is empty if no such line was found.
	Moves  []solitaire.Move `json:"moves"`
	Reason Reason           `json:"reason"`
	// WinChance is how often the coach wins from views like this one, with no undo.
	WinChance float64 `json:"win_chance"`
	// Rough marks a chance that has not been checked against what happens under these rules.
	Rough bool `json:"rough"`
	// Verdict holds however the unseen cards lie.
	Verdict search.Verdict `json:"verdict"`
}

// A Coach advises on any game, one view at a time. No answer depends on an earlier one.
type Coach struct {
	*player
	checked int32 // as in a calibration, but under these very rules
}

// New returns a coach.
func New() *Coach { return new(Coach) }

func (c *Coach) prepare(r solitaire.Rules) {
	if c.player != nil && c.rules == r {
		return
	} else if r.Opening(0).CountUnseen() == 0 {
		c.player, c.checked = newPlayer(r, nil), allTenths
		return
	}
	net, own := networkFor(r)
	c.player = newPlayer(r, net)
	if model, itsOwn := tunedModelFor(r); model != nil {
		c.use(model)
		own = itsOwn
	}
	if c.checked = 0; own {
		c.checked = c.calibration.checked
	}
}

// Rough reports whether any chance under some rules is unchecked.
func (c *Coach) Rough(r solitaire.Rules) bool {
	c.prepare(r)
	return c.checked != allTenths
}

// Advise works about effort times as hard as usual. It fails if ctx ends, or if the referee refuses the plan, which is a fault.
func (c *Coach) Advise(ctx context.Context, view solitaire.View, effort int) (Advice, error) {
	found := c.choose(ctx, view, effort, true)
	if found.verdict == Unknown {
		found.verdict = c.verdictOfAll(view)
	}
	if err := ctx.Err(); err != nil {
		return Advice{}, err
	} else if illegal := anyGuess(view).Replay(found.moves).Illegal; illegal != nil {
		return Advice{}, fmt.Errorf("the coach's move %s is illegal: please report this position", illegal.Move)
	}
	chance := c.chanceOf(found)
	rough := chance > 0 && chance < 1 && c.checked>>tenthOf(chance)&1 == 0
	return Advice{append([]solitaire.Move{}, found.moves...), reasonFor(view, found), chance, rough, found.verdict}, nil
}

// Plan returns only the moves of the advice, but for taking no time to shorten a win.
func (c *Coach) Plan(ctx context.Context, view solitaire.View, effort int) []solitaire.Move {
	return c.choose(ctx, view, effort, false).moves
}

// A choice is a plan, and what it is worth.
type choice struct {
	moves   []solitaire.Move
	value   value
	wins    bool
	verdict search.Verdict
}

// chanceOf keeps 0 and 1 for what is sure of the coach.
func (c *Coach) chanceOf(found choice) float64 {
	switch {
	case found.wins:
		return 1
	case found.verdict == search.Unwinnable || len(found.moves) == 0:
		return 0
	}
	return min(max(math.Round(1000*c.calibration.chance(found.value)), 1), 999) / 1000
}

// The usual effort: positions scored in vain before a search for plans ends, and in all.
const (
	adviceWidth = 200
	adviceLimit = 60_000
)

func (c *Coach) choose(ctx context.Context, view solitaire.View, effort int, shorten bool) choice {
	c.prepare(view.Rules())
	if len(view.Unseen()) == 0 {
		return c.solve(ctx, anyGuess(view), effort, shorten)
	}
	candidates, verdict := c.candidates(view, adviceWidth*min(effort, 8), adviceLimit)
	if len(candidates) == 0 {
		return choice{verdict: verdict}
	}
	return c.compare(ctx, view, candidates, effort)
}

// candidates returns the best plans by the network, or else says whether there is proof that there is none.
func (c *Coach) candidates(view solitaire.View, width, limit int) (best []candidate, _ search.Verdict) {
	if c.tuned != nil {
		if best, found := c.tuned.Search(view, tunedSpeed*width); found {
			return []candidate{{choice: choice{moves: c.tuned.Plan(), value: valueOf(best), verdict: Unknown}}}, Unknown
		}
		limit = min(limit, deadEndLimit)
	}
	c.load(anyGuess(view))
	if complete := c.plan(c.Look(), width, limit); complete && len(c.plans) == 0 {
		return nil, search.Unwinnable
	}
	c.addSequels()
	for _, plan := range c.plans {
		c.walkTo(plan.node)
		n := c.nodes[plan.node]
		found := choice{c.Line(), valueOf(n.score), n.event == search.Wins, Unknown}
		if found.wins {
			found.value, found.verdict = certain, search.Winnable
		}
		best = append(best, candidate{choice: found, rank: plan.score})
	}
	if c.tuned != nil && len(best) > 0 && !best[0].wins { // the chances are fitted to its values
		best = best[:1]
		best[0].value, _ = c.playAfter(anyGuess(view), best[0].moves, 0)
	}
	return best, Unknown
}

// TableMemory bounds a solver's tables, to suit a browser.
const TableMemory = 32 << 20

// solve advises where every card is known, so that to see them all is fair.
func (c *Coach) solve(ctx context.Context, p *solitaire.Position, effort int, shorten bool) choice {
	if p.Won() {
		return choice{wins: true, verdict: search.Winnable}
	}
	design := engine.For(c.rules)
	meter := search.NewMeter(search.Budget{
		States: design.StateBudget(c.rules) / design.HintShare / 2 * effort, Memory: TableMemory * min(effort, 16),
		Expired: func() bool { return ctx.Err() != nil },
	})
	switch verdict, line := c.solver.Solve(p, meter); verdict {
	case search.Winnable:
		if shorten {
			line, _ = c.solver.Shorten(p, line, 1, meter)
		}
		return choice{line, certain, true, search.Winnable}
	case search.Unwinnable:
		return choice{verdict: search.Unwinnable}
	}
	return choice{verdict: Unknown}
}

// fewUnseen is the most cards for which every order is solved, each in finishStates.
const fewUnseen = 4

// verdictOfAll returns the verdict on which all the orders of a few unseen cards agree.
func (c *Coach) verdictOfAll(view solitaire.View) search.Verdict {
	if unseen := len(view.Unseen()); unseen == 0 || unseen > fewUnseen {
		return Unknown
	}
	var verdicts []search.Verdict
	for guess := range allGuesses(view) {
		verdict, _ := c.solver.Solve(guess, search.NewMeter(search.Budget{States: finishStates}))
		if verdicts = slices.Compact(append(verdicts, verdict)); len(verdicts) > 1 || verdict == search.Inconclusive {
			return Unknown
		}
	}
	return verdicts[0]
}
