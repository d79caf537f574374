package spider

import (
	"iter"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/card"
	"fairdeal/internal/engine/enginetest"
	"fairdeal/solitaire"
)

// anyModel likes few runs and many spaces, with some noise in every weight.
func anyModel(random *rand.Rand) *Model {
	m := new(Model)
	for stage := range m {
		w := &m[stage]
		for f := range Features {
			w[f] = random.Int32N(11) - 5
		}
		for f := runHead; f < runSpan; f++ {
			w[f] -= 150
		}
		for n := range score(shows) {
			w[spaceCount+n] += 300 * n
			w[showCount+n] += 200 * n
		}
	}
	return m
}

// searches plays games, and yields the planner after each search, with the position that it was of.
func searches(t *testing.T) iter.Seq2[*Planner, *solitaire.Position] {
	return func(yield func(*Planner, *solitaire.Position) bool) {
		p := New(anyModel(rand.New(rand.NewPCG(1, 1))))
		for _, v := range solitaire.Variants() {
			for deal := 0; deal < enginetest.Scaled(2) && Supports(v.Rules()); deal++ {
				for game := enginetest.Opening(v.Rules(), "planner", deal); game.CountUnseen() > 0; {
					if _, found := p.Search(game.View(), 20); !found {
						break
					} else if !yield(p, game.Clone()) {
						return
					}
					require.Nil(t, game.Replay(p.Plan()).Illegal)
				}
			}
		}
	}
}

// faceUp lists the known cards of a pile, from the lowest.
func (t *table) faceUp(id pileID) (cards []card.Card) {
	for r := &t.runs[id]; r.runs > 0; r = &t.runs[r.below] {
		for c := r.top; c <= r.head; c += rankStep {
			cards = append(cards, c)
		}
	}
	slices.Reverse(cards)
	return cards
}

func TestTheRefereeReachesEachNodeByItsLine(t *testing.T) {
	compound, finished := 0, 0
	for p, start := range searches(t) {
		for id := len(p.nodes) - 1; id > 0; id -= 1 + id/4 {
			n, game := p.nodes[id], start.Clone()
			line, _ := p.lineTo(nodeID(id))
			require.Nil(t, game.Replay(line).Illegal, "%v from %s", line, enginetest.Spell(start))
			require.EqualValues(t, game.RunsRemoved(), n.gone)
			for i, pile := range game.Tableau() {
				require.Equal(t, card.Spell(pile.Cards[start.Pile(i).FaceDown:]), card.Spell(p.faceUp(n.piles[i])))
			}
			if n.moves > p.nodes[n.parent].moves+1 {
				compound++
			}
			finished += game.RunsRemoved() - start.RunsRemoved()
		}
	}
	assert.Greater(t, min(compound, finished), 20, "steps of several moves, and finished runs")
}

// Otherwise a model would be fitted to other scores than it plays by.
func TestAScoreIsTheSumOfItsFeatures(t *testing.T) {
	for p := range searches(t) {
		features, stage := p.Features()
		require.Less(t, slices.Max(features), Features)
		require.Equal(t, p.nodes[p.best].score, p.model[stage].sum(features))
	}
}

func TestAPlanLeavesOutWhatCanWait(t *testing.T) {
	line := []solitaire.Move{solitaire.Run(0, 1, 1), solitaire.Run(2, 3, 1), solitaire.Run(4, 0, 1), solitaire.Run(5, 4, 1)}
	shows := []bool{false, false, true, true}
	assert.Equal(t, []solitaire.Move{line[0], line[2]}, neededFor(line[:3], shows))
	assert.Nil(t, neededFor(line[:2], shows), "it shows nothing")
	assert.Nil(t, neededFor(line, shows), "another card shows first")
}

func TestShorteningTakesOutOnlyDetours(t *testing.T) {
	tab := table{weights: new(weights), piles: 4}
	var piles tableau
	for i, cards := range [][]card.Card{{card.New(9, card.Clubs), card.New(5, card.Hearts)}, {card.New(6, card.Clubs)}, nil, {card.New(8, card.Hearts)}} {
		piles[i] = tab.addFoot(0)
		for _, c := range cards {
			piles[i] = tab.put(piles[i], c, c)
		}
	}
	assert.Equal(t, []step{{0, 1, 5}, {3, 0, 8}}, tab.shorten(piles, []step{{0, 2, 5}, {3, 0, 8}, {2, 1, 5}}))
	assert.Empty(t, tab.shorten(piles, []step{{3, 2, 8}, {2, 3, 8}}))
	needed := []step{{0, 2, 5}, {3, 0, 8}, {1, 3, 6}, {2, 3, 5}}
	assert.Equal(t, needed, tab.shorten(piles, needed))
}
