package enginetest

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

// CheckAgainstExhaustive solves positions, and has the referee confirm each verdict: a win by its replay, and a
// loss by the search that prunes nothing, where that ends within limit positions. An unsound pruning rule
// shows as a loss that can be won. It logs how many losses were confirmed, and fails if none was, or no win.
func CheckAgainstExhaustive(t *testing.T, e search.Engine, positions []*solitaire.Position, limit int) {
	t.Helper()
	const shortened = 10
	var wins, losses, confirmed int
	for _, start := range positions {
		switch verdict, line := Solve(e, start, 0); verdict {
		case search.Winnable:
			RequireWin(t, start, line)
			if wins++; wins <= shortened {
				RequireWin(t, start, Shorten(e, start, line))
			}
		case search.Unwinnable:
			losses++
			if plain := Exhaustive(start, limit); plain == search.Winnable {
				require.Fail(t, "a position that can be won is called lost", Spell(start))
			} else if plain == search.Unwinnable {
				confirmed++
			}
		default:
			require.Fail(t, "a small position is undecided", Spell(start))
		}
	}
	t.Logf("%d wins and %d losses, of which the plain search confirmed %d", wins, losses, confirmed)
	require.Positive(t, wins, "no position was winnable")
	require.Positive(t, confirmed, "no loss was confirmed")
}

// A Straying is a test of losses in real games, which have a waste and face-up runs, and are far too large for
// a search that prunes nothing. A win needs no trust, so a loss is wrong if any position after it is won.
type Straying struct {
	Rules  solitaire.Rules
	Engine search.Engine
	Games  int
	Steps  int // the most random moves in a game
	States int // the budget of each search
}

// Check plays each game along a winning line, on which no position may be called lost, and leaves the line at
// a random place. Once a position is called lost, none that is one move from it may be won, nor any of those
// that more random moves lead to. It fails if no loss was claimed.
func (s Straying) Check(t *testing.T) {
	t.Helper()
	random, games, losses := rand.New(rand.NewPCG(1, 1)), 0, 0
	for p, line := range Wins(s.Rules, s.Engine, "stray") {
		move, followed := Stray, random.IntN(len(line))
		if s.Rules.Spec().HasWaste() && s.Rules.HasFoundations() && games%2 == 0 {
			move, followed = Blunder, followed/16 // it can do harm only while many cards are face down
		}
		for rest := line[:followed]; len(rest) > 0; {
			part := min(1+random.IntN(len(line)/4+1), len(rest))
			p.Replay(rest[:part])
			if rest = rest[part:]; s.verdict(t, p) == search.Unwinnable {
				require.Fail(t, "a position on a winning line is called lost", Spell(p))
			}
		}
		if s.strayUntilLost(t, p, func() []solitaire.Move { return move(p, random, 1) }) {
			losses++
			s.requireNoWinAfter(t, p, random)
		}
		if games++; games == s.Games**effortFlag {
			break
		}
	}
	t.Logf("%d of %d games were called lost", losses, games)
	require.Positive(t, losses, "no game was called lost")
}

func (s Straying) verdict(t *testing.T, p *solitaire.Position) search.Verdict {
	verdict, line := Solve(s.Engine, p, s.States)
	if verdict == search.Winnable {
		RequireWin(t, p, line)
	}
	return verdict
}

// strayUntilLost solves after every move that can lose, since a wrong claim shows only while a win is near.
func (s Straying) strayUntilLost(t *testing.T, p *solitaire.Position, move func() []solitaire.Move) bool {
	drawsAreFree := s.Rules.Spec().Draw == 1 && s.Rules.Spec().MaxPasses == 0
	for range s.Steps {
		made := move()
		if len(made) == 0 {
			break
		}
		if (made[0] != solitaire.Draw || !drawsAreFree) && s.verdict(t, p) == search.Unwinnable {
			return true
		}
	}
	return false
}

func (s Straying) requireNoWinAfter(t *testing.T, lost *solitaire.Position, random *rand.Rand) {
	const further = 12
	later, p := Successors(lost), lost.Clone()
	for range further {
		Stray(p, random, 1)
		later = append(later, p.Clone())
	}
	for _, p := range later {
		if s.verdict(t, p) == search.Winnable {
			require.Fail(t, "a win follows a position that is called lost", "lost: %s\nwon: %s", Spell(lost), Spell(p))
		}
	}
}
