package solitaire

// A ScoredReport is a Report, with where the moves led and what they scored.
type ScoredReport struct {
	Report
	HouseRules HouseRules `json:"house_rules" doc:"Those that changed the game."`
	CardsHome  *int       `json:"cards_home,omitempty" doc:"In games with foundations."`
	Scores     Scores     `json:"scores,omitzero" doc:"In games that have one."`
	Position   Snapshot   `json:"position" doc:"After the last legal move."`
}

// Scores holds those that a game has. docs/rules.md states them.
type Scores struct {
	Standard *int `json:"standard,omitempty" doc:"Absent in a replay from a game in progress, since it depends on the past."`
	Vegas    *int `json:"vegas,omitempty" doc:"5 for each card home, less 1 for each card in the game."`
}

// ReplayScored replays moves as Replay does, and tells more.
func (p *Position) ReplayScored(moves []Move) ScoredReport {
	r := ScoredReport{HouseRules: p.rules.House()}
	var observe func(Move)
	if points := p.rules.variant.scoring; points != nil && p.IsOpening() {
		keeper := &scorekeeper{points: points, game: p, score: points.start, before: p.tally()}
		r.Scores.Standard, observe = &keeper.score, keeper.observe
	}
	r.Report = p.replay(moves, observe)
	r.Position = p.Snapshot()
	if p.rules.HasFoundations() {
		r.CardsHome = new(p.CardsHome())
	}
	if p.rules.variant.vegas {
		r.Scores.Vegas = new(5*p.CardsHome() - p.rules.cards())
	}
	return r
}

// scoring is a game file's score: the points for each event.
type scoring struct {
	start, floor                              int
	move, draw, recycle, freeRecycles         int
	wasteToPile, toFoundation, fromFoundation int
	turnUp, run                               int
	cleared, streak, peak                     int
	win, stockLeft                            int
}

// A tally holds the counts whose changes score.
type tally struct{ faceDown, recycles, runs, left, peaks int }

func (p *Position) tally() tally {
	t := tally{recycles: p.recycles, runs: p.runsRemoved, left: p.left}
	for i := range p.tableau {
		t.faceDown += p.tableau[i].FaceDown
	}
	for i, slot := range p.rules.variant.deal.slots {
		if slot.Row > 0 {
			break
		} else if p.slots[i].Valid() {
			t.peaks++
		}
	}
	return t
}

// A scorekeeper follows a game from its opening, for the standard score.
type scorekeeper struct {
	points        *scoring
	game          *Position
	score, streak int
	before        tally
}

// observe scores a move that has just been made.
func (k *scorekeeper) observe(m Move) {
	points, before, now := k.points, k.before, k.game.tally()
	k.score += points.move + points.turnUp*(before.faceDown-now.faceDown) + points.run*(now.runs-before.runs) + points.peak*(before.peaks-now.peaks)
	switch {
	case now.recycles > before.recycles:
		if k.streak = 0; now.recycles > points.freeRecycles {
			k.score += points.recycle
		}
	case m.isDraw():
		k.score, k.streak = k.score+points.draw, 0
	case !k.game.rules.spec.Builds():
		for range before.left - now.left {
			k.streak++
			k.score += points.cleared + points.streak*k.streak
		}
	case m.To == Home:
		k.score += points.toFoundation
	case m.From == Waste && m.To.Area == InTableau:
		k.score += points.wasteToPile
	case m.From.Area == InFoundations:
		k.score += points.fromFoundation
	}
	if k.game.Won() {
		k.score += points.win + points.stockLeft*len(k.game.stock)
	}
	k.score, k.before = max(k.score, points.floor), now
}
