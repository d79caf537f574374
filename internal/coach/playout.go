package coach

import (
	"fairdeal/internal/engine"
	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

// A player plays guesses at the unseen cards, without looking at them.
type player struct {
	planner
	rules  solitaire.Rules
	solver search.Engine
	guess  *solitaire.Position
	// tuned takes the planner's place in the games that it can play.
	tuned       *tunedPlanner
	calibration *calibration // of the values of whichever plays
	reviewed    reviewed
}

func newPlayer(r solitaire.Rules, net *network) *player {
	p := &player{planner: newPlanner(engine.NewBlind(r), net, r.Spec()), rules: r, solver: engine.For(r).New()}
	if net != nil {
		p.calibration = &net.calibration
	}
	return p
}

func (p *player) load(guess *solitaire.Position) {
	p.guess = guess
	p.Load(guess)
}

// advance looks at the game and plans. If the game is as good as over it returns its value instead.
func (p *player) advance(width int) (outcome value, over bool) {
	event := p.Look()
	if event == search.Wins {
		return certain, true
	} else if p.Unseen() == 0 {
		return p.finish(), true
	}
	if p.plan(event, width, 40*width); p.won() {
		return certain, true
	} else if len(p.plans) == 0 {
		p.walkTo(p.stopovers[0].node)
		return p.lost(), true
	} else if p.deals {
		p.addSequels()
	}
	return 0, false
}

// playOut follows the best plans through so many choices, and returns the value that it comes to.
func (p *player) playOut(width, choices int) (_ value, over bool) {
	for {
		if outcome, over := p.advance(width); over {
			return outcome, true
		}
		best := p.plans[0].node
		if len(p.plans) > 1 || choices == 0 {
			if choices--; choices < 0 {
				return valueOf(p.nodes[best].score), false
			}
		}
		p.walkTo(best)
	}
}

// finishStates bounds the solver in a game that is only played out.
const finishStates = 4000

// undecided is the value of a game that it leaves open. A longer search wins some.
const undecided = certain / 3

// finish values a game in which every card is known.
func (p *player) finish() value {
	position := p.guess.Clone()
	position.Replay(p.Line())
	switch verdict, _ := p.solver.Solve(position, search.NewMeter(search.Budget{States: finishStates})); verdict {
	case search.Winnable:
		return certain
	case search.Unwinnable:
		return p.lost()
	}
	return undecided
}

func (p *player) lost() value {
	return value(p.Progress() * float64(certain*p.calibration.consolation/1000))
}
