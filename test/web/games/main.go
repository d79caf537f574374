// Command games plays seeded games of every game file, under house rules too, and prints what the Go engine says at each
// move, a game to a line of JSON. The tests of the JavaScript engine hold it against them. Run it from the project's root.
package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"

	"fairdeal/internal/engine/enginetest"
	"fairdeal/locales"
	"fairdeal/seed"
	"fairdeal/solitaire"
	"fairdeal/solver"
)

// budget leaves the hard positions undecided, which costs a test only a sample.
var budget = solver.Options{States: 5_000}

type game struct {
	File    json.RawMessage   `json:"file"`
	Seed    *seed.Seed        `json:"seed"` // nil for an endgame
	Layout  solitaire.Layout  `json:"layout"`
	Explain []locales.Message `json:"explain"`
	// Tighter has the house rules that do more than allow more.
	Tighter solitaire.HouseRules `json:"tighter"`
	Steps   []step               `json:"steps"`
}

// A step is a position, and the move made from it unless it is the last.
type step struct {
	Report solitaire.ScoredReport `json:"report"`
	View   solitaire.Snapshot     `json:"view"`
	// Legal describes each legal move, and Tried some others, most of them illegal.
	Legal map[solitaire.Move]worded `json:"legal"`
	Tried map[solitaire.Move]worded `json:"tried"`
	// AfterHome has the verdict after each move to a foundation, if the position itself was won.
	AfterHome map[solitaire.Move]solver.Verdict `json:"after_home"`
	Move      *solitaire.Move                   `json:"move"`
}

type worded struct {
	locales.Message
	Text string `json:"text"`
}

const (
	endgamesPerGame = 1000
	triedPerStep    = 12
	// afterHomeEvery keeps the solver's share of the time small.
	afterHomeEvery = 4
)

func main() {
	count := flag.Int("games", 1, "games under each set of rules")
	checks := flag.Bool("checks", false, "print changed files and positions in place of games")
	proofs := flag.Int("proofs", 0, "print the stored lines of every `nth` deal in place of games")
	flag.Parse()
	out, s := json.NewEncoder(os.Stdout), solver.New()
	if *proofs > 0 {
		printProofs(out, *proofs)
		return
	}
	for _, v := range everyVariant() {
		for i := range *count {
			code := seed.Candidate("games "+v.String(), i)
			pl := player{s, rand.New(rand.NewPCG(uint64(code), 0))}
			if *checks {
				for range checksPerVariant {
					must(0, out.Encode(changedFile(v, pl.random)))
					must(0, out.Encode(changedPosition(v, pl.random)))
				}
				continue
			}
			for _, rules := range []solitaire.Rules{v.Rules(), pl.withHouseRules(v)} {
				for _, g := range append(pl.riskyEndgames(rules), pl.game(rules, code)) {
					g.File, g.Explain, g.Tighter = json.RawMessage(v.File()), rules.Explain(), rules.WithoutLooser().House()
					must(0, out.Encode(g))
				}
			}
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func pick[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }

// everyVariant has those of the catalogue, the tutorial's, and some that join words as no real game does.
func everyVariant() (all solitaire.Catalogue) {
	for _, dir := range []string{"games", "games/testdata", "test/web/testdata/games"} {
		for _, path := range must(filepath.Glob(dir + "/*.json")) {
			if filepath.Base(path) != "index.json" {
				all = append(all, must(solitaire.ParseGame(must(os.ReadFile(path))))...)
			}
		}
	}
	return all
}

type player struct {
	solver *solver.Solver
	random *rand.Rand
}

// withHouseRules changes about a third of the rules that the variant has.
func (pl player) withHouseRules(v *solitaire.Variant) solitaire.Rules {
	var house solitaire.HouseRules
	for _, rule := range solitaire.AllHouseRules() {
		if choices := rule.Choices(v); len(choices) > 0 && pl.random.IntN(3) == 0 {
			must(0, house.Set(rule.Name, pick(pl.random, choices[:min(len(choices), 9)])))
		}
	}
	return must(v.With(house))
}

func (pl player) solve(p *solitaire.Position, shorten bool) solver.Result {
	options := budget
	options.Shorten = shorten
	return must(pl.solver.Solve(context.Background(), p, options))
}

func (pl player) game(rules solitaire.Rules, code seed.Seed) game {
	return game{Seed: &code, Layout: rules.Variant().Deal(code), Steps: pl.record(rules.Opening(code), pl.play(rules.Opening(code)))}
}

// riskyEndgames returns, as games of no moves, the endgames in which some move home loses. In a real game, one
// hardly ever does.
func (pl player) riskyEndgames(rules solitaire.Rules) (games []game) {
	// Endgames are made for games of one deck, with face-down cards and returns.
	if v := rules.Variant(); !v.Spec().FoundationReturns || v.Spec().Space != solitaire.KingOnly || rules.Spec().Build != v.Spec().Build || rules.Spec().Decks > 1 {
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
		steps[i] = step{Report: p.ReplayScored(moves[:i]), View: p.View().Snapshot(), Legal: describe(p, p.LegalMoves()), Tried: describe(p, append(pl.anyMoves(p.Rules()), acrossTheBase(p)...))}
		if i%afterHomeEvery == 0 {
			steps[i].AfterHome = pl.afterHome(p)
		}
		if i < len(moves) {
			steps[i].Move = &moves[i]
		}
	}
	return steps
}

func describe(p *solitaire.Position, moves []solitaire.Move) map[solitaire.Move]worded {
	described := map[solitaire.Move]worded{}
	for _, move := range moves {
		message := p.Describe(move)
		described[move] = worded{message, message.String()}
	}
	return described
}

// anyMoves favours the places that the game has, or nearly every move would be refused for the same reason.
func (pl player) anyMoves(rules solitaire.Rules) []solitaire.Move {
	place := func(foundation string) string {
		numbered := func(area string, count int) string { return fmt.Sprint(area, 1+pl.random.IntN(count+1)) }
		main := numbered("t", rules.Piles())
		if slots := len(rules.Slots()); slots > 0 {
			main = numbered("p", slots)
		}
		return pick(pl.random, []string{main, main, main, main, main, numbered("c", rules.Spec().FreeCells), numbered("r", rules.Spec().Reserve), "w", "s", foundation})
	}
	moves := []solitaire.Move{solitaire.Draw}
	for range triedPerStep {
		text := place(pick(pl.random, []string{"fc", "fd", "fh", "fs"})) + "-" + place("f") + pick(pl.random, []string{"", "", "", "", "x2", "x3"})
		moves = append(moves, must(solitaire.ParseMove(text)))
	}
	return moves
}

// acrossTheBase lists the moves onto a pile that shows the base rank, where the deal decides it. Random ones miss them.
func acrossTheBase(p *solitaire.Position) (moves []solitaire.Move) {
	for to := range p.Rules().Piles() {
		if onto := solitaire.Tableau(to); p.Rules().HasBaseRank() && p.Top(onto).Rank() == p.BaseRank() {
			moves = append(moves, solitaire.Single(solitaire.Waste, onto), solitaire.Single(solitaire.Reserve(0), onto))
			for from := range p.Rules().Piles() {
				moves = append(moves, solitaire.Single(solitaire.Tableau(from), onto))
			}
		}
	}
	return moves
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
