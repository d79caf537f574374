// Command games plays seeded games of every variant and house rule, and prints what the Go engine says at each
// move, a game to a line of JSON. The tests of the JavaScript engine hold it against them.
package main

import (
	"context"
	"encoding/json"
	"flag"
	"log"
	"maps"
	"math/rand/v2"
	"os"
	"slices"

	"fairdeal/internal/classic"
	"fairdeal/internal/engine/enginetest"
	"fairdeal/seed"
	"fairdeal/solitaire"
	"fairdeal/solver"
)

// budget leaves the hard positions undecided, which costs a test only a sample.
var budget = solver.Options{States: 20_000}

type game struct {
	Seed  *seed.Seed `json:"seed"` // nil for an endgame
	Steps []step     `json:"steps"`
}

// A step is a position, and the move made from it unless it is the last.
type step struct {
	Account solitaire.ScoredReport `json:"account"`
	// Legal has each legal move, in a player's words.
	Legal map[solitaire.Move]string `json:"legal"`
	// AfterHome has the verdict after each move to a foundation, if the position itself was won.
	AfterHome map[solitaire.Move]solver.Verdict `json:"after_home"`
	Move      *solitaire.Move                   `json:"move"`
}

// endgamesPerGame take about as long as one game.
const endgamesPerGame = 1000

func main() {
	count := flag.Int("games", 1, "games under each set of rules")
	flag.Parse()
	out, s := json.NewEncoder(os.Stdout), solver.New()
	for _, rules := range everyRules() {
		for i := range *count {
			code := seed.Candidate("games "+rules.String(), i)
			pl := player{s, rand.New(rand.NewPCG(uint64(code), 0))}
			for _, g := range append(pl.riskyEndgames(rules), pl.game(rules, code)) {
				if err := out.Encode(g); err != nil {
					log.Fatal(err)
				}
			}
		}
	}
}

// everyRules lists each variant under each house rule that tightens it.
func everyRules() (all []solitaire.Rules) {
	houses := []solitaire.HouseRules{
		{}, {MaxPasses: new(1)}, {MaxPasses: new(2)}, {FoundationReturns: new(false)}, {MaxPasses: new(3), FoundationReturns: new(false)},
	}
	for cells := range classic.Cells {
		houses = append(houses, solitaire.HouseRules{FreeCells: &cells})
	}
	for _, v := range solitaire.Variants() {
		for _, house := range houses {
			if rules, err := v.With(house); err == nil && !slices.Contains(all, rules) {
				all = append(all, rules)
			}
		}
	}
	return all
}

type player struct {
	solver *solver.Solver
	random *rand.Rand
}

func (pl player) solve(p *solitaire.Position, shorten bool) solver.Result {
	options := budget
	options.Shorten = shorten
	result, err := pl.solver.Solve(context.Background(), p, options)
	if err != nil {
		log.Fatal(err)
	}
	return result
}

func (pl player) game(rules solitaire.Rules, code seed.Seed) game {
	return game{&code, pl.record(rules.Opening(code), pl.play(rules.Opening(code)))}
}

// riskyEndgames returns, as games of no moves, the endgames in which some move home loses. In a real game, one
// hardly ever does.
func (pl player) riskyEndgames(rules solitaire.Rules) (games []game) {
	if rules.Spec().Space != solitaire.KingOnly {
		return nil
	}
	for _, p := range enginetest.Endgames(rules, pl.random, endgamesPerGame) {
		if slices.Contains(slices.Collect(maps.Values(pl.afterHome(p))), solver.Unwinnable) {
			games = append(games, game{Steps: pl.record(p, nil)})
		}
	}
	return games
}

// play takes turns between random moves and a winning line, since random moves alone never reach a game's end.
func (pl player) play(p *solitaire.Position) (moves []solitaire.Move) {
	const turns = 4
	for turn := range turns {
		moves = append(moves, enginetest.Stray(p, pl.random, pl.random.IntN(20))...)
		line := pl.solve(p, true).Line
		line = line[:len(line)/(turns-turn)]
		p.Replay(line)
		moves = append(moves, line...)
	}
	return moves
}

func (pl player) record(opening *solitaire.Position, moves []solitaire.Move) []step {
	steps := make([]step, len(moves)+1)
	for i := range steps {
		p := opening.Clone()
		steps[i] = step{Account: p.ReplayScored(moves[:i]), Legal: map[solitaire.Move]string{}, AfterHome: pl.afterHome(p)}
		for _, move := range p.LegalMoves() {
			steps[i].Legal[move] = p.Describe(move).String()
		}
		if i < len(moves) {
			steps[i].Move = &moves[i]
		}
	}
	return steps
}

func (pl player) afterHome(p *solitaire.Position) map[solitaire.Move]solver.Verdict {
	verdicts := map[solitaire.Move]solver.Verdict{}
	home := slices.DeleteFunc(p.LegalMoves(), func(m solitaire.Move) bool { return m.To != solitaire.Home })
	if len(home) > 0 && pl.solve(p, false).Verdict == solver.Winnable {
		for _, move := range home {
			after := p.Clone()
			after.Replay([]solitaire.Move{move})
			verdicts[move] = pl.solve(after, false).Verdict
		}
	}
	return verdicts
}
