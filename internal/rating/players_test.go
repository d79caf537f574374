package rating

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/card"
	"fairdeal/internal/library"
	"fairdeal/internal/player"
	"fairdeal/seeds"
	"fairdeal/solitaire"
)

// libraryDeals returns the first openings of a variant's first library.
func libraryDeals(t testing.TB, v *solitaire.Variant, count int) []*solitaire.Position {
	catalog, err := library.Open(seeds.Source())
	require.NoError(t, err)
	deals := make([]*solitaire.Position, count)
	for i := range deals {
		entry, err := catalog.Versions(v)[0].Entry(i)
		require.NoError(t, err)
		deals[i] = entry.Opening()
	}
	return deals
}

func forEachVariant(t *testing.T, test func(*testing.T, *solitaire.Variant)) {
	for _, v := range solitaire.Variants().Dailies() {
		t.Run(v.String(), func(t *testing.T) { test(t, v) })
	}
}

func hasOwnPlayers(v *solitaire.Variant) bool { return lineups[v].newGame != nil }

// A step is a move that a player made after so many others of its line, having undone the rest.
type step struct {
	after int
	move  solitaire.Move
}

func watch(opening *solitaire.Position, p player.Player, random player.Random) (steps []step, _ player.Outcome) {
	p.Watch = func(after int, m solitaire.Move) { steps = append(steps, step{after, m}) }
	outcome := lineupOf(opening.Rules().Variant()).newGame(opening)(p, &random)
	return steps, outcome
}

// referee plays steps by the rules, and returns the position after each.
func referee(t *testing.T, opening *solitaire.Position, steps []step) (positions []*solitaire.Position) {
	line := []*solitaire.Position{opening}
	for _, s := range steps {
		next := line[s.after].Clone()
		if err := next.Play(s.move); err != nil {
			require.NoError(t, err, "%s after %d moves", s.move, s.after)
		}
		line, positions = append(line[:s.after+1], next), append(positions, next)
	}
	return positions
}

func TestTheRefereeAllowsEveryMoveAndAgreesOnWins(t *testing.T) {
	outcomes := map[bool]int{}
	forEachVariant(t, func(t *testing.T, v *solitaire.Variant) {
		for i, opening := range libraryDeals(t, v, 6) {
			for _, p := range ladder {
				steps, outcome := watch(opening, p, player.Random(i))
				end := append([]*solitaire.Position{opening}, referee(t, opening, steps)...)[len(steps)]
				require.Equal(t, end.Won(), outcome.Won())
				outcomes[end.Won()]++
			}
		}
	})
	assert.Greater(t, min(outcomes[true], outcomes[false]), 100, "both wins and losses were checked")
}

// view is all that a person sees of a position, who does not remember the stock or what lies under the waste's top.
func view(p *solitaire.Position) solitaire.Snapshot {
	s := p.View().Snapshot()
	clear(s.Waste[:max(len(s.Waste)-1, 0)])
	if s.Unseen = nil; p.Rules().Spec().Goal == solitaire.ToPairs && len(s.Stock) > 0 {
		clear(s.Stock[1:])
	} else {
		clear(s.Stock)
	}
	return s
}

// swapTwoHidden returns a position with the same view, in which two unseen cards have changed places.
func swapTwoHidden(t *testing.T, p *solitaire.Position, random *rand.Rand) *solitaire.Position {
	whole, seen := p.Snapshot(), p.View().Snapshot()
	var hidden []*card.Card
	for i, pile := range whole.Tableau {
		for j := range pile.FaceDown {
			hidden = append(hidden, &whole.Tableau[i].Cards[j])
		}
	}
	for i, c := range seen.Slots {
		if *c == card.Unseen {
			hidden = append(hidden, whole.Slots[i])
		}
	}
	for i, c := range seen.Reserve {
		if *c == card.Unseen {
			hidden = append(hidden, whole.Reserve[i])
		}
	}
	for i, c := range seen.Stock {
		if c == card.Unseen {
			hidden = append(hidden, &whole.Stock[i])
		}
	}
	a, b := hidden[random.IntN(len(hidden))], hidden[random.IntN(len(hidden))]
	*a, *b = *b, *a
	swapped, err := whole.Position()
	require.NoError(t, err)
	return swapped
}

func TestAPlayerMovesTheSameUntilItSeesASwappedCard(t *testing.T) {
	forEachVariant(t, func(t *testing.T, v *solitaire.Variant) {
		if v.Opening(0).CountUnseen() == 0 {
			return
		}
		random, same, parted := rand.New(rand.NewPCG(1, 2)), 0, 0
		for i, opening := range libraryDeals(t, v, 40) {
			swapped := swapTwoHidden(t, opening, random)
			p := ladder[i%len(ladder)]
			p.Undos = min(p.Undos, 4)
			steps, _ := watch(opening, p, player.Random(i))
			others, _ := watch(swapped, p, player.Random(i))
			blind := stepsUntilSeen(t, opening, swapped, steps)
			require.Equal(t, steps[:blind], others[:min(blind, len(others))], "deal %d", i)
			if same += blind; !slices.Equal(steps, others) {
				parted++
			}
		}
		assert.Greater(t, same, 400, "moves were made before a swapped card showed")
		assert.Greater(t, parted, 10, "and it mattered afterwards")
	})
}

// stepsUntilSeen counts the steps up to the one after which two deals look different.
func stepsUntilSeen(t *testing.T, a, b *solitaire.Position, steps []step) int {
	line := []*solitaire.Position{b}
	for i, p := range referee(t, a, steps) {
		other := after(line[steps[i].after], steps[i].move)
		if line = append(line[:steps[i].after+1], other); !assert.ObjectsAreEqual(view(p), view(other)) {
			return i + 1
		}
	}
	return len(steps)
}
