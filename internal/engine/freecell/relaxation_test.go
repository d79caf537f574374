package freecell

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"fairdeal/internal/engine/cardset"
	"fairdeal/internal/engine/enginetest"
)

// fewestCells tries every choice of cards to leave in the cells.
func fewestCells(anchors, loose, uncovered set, barePiles int) int {
	all := loose | uncovered
	fewest := all.Len()
	for onPiles := all; onPiles != 0; onPiles = (onPiles - 1) & all {
		heads := 0
		for class := set(3); class < cardset.Deck; class <<= 2 {
			hosts := class.Hosts() & (anchors | onPiles&^uncovered)
			heads += max((class&onPiles).Len()-hosts.Len(), 0)
		}
		if heads <= barePiles {
			fewest = min(fewest, (all &^ onPiles).Len())
		}
	}
	return fewest
}

func TestCountsTheFewestCellsThatAnyArrangementNeeds(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range enginetest.Scaled(3000) {
		// Cards of a few ranks, so that they form runs and many are twins.
		cards := random.Perm(4 * (3 + random.IntN(4)))
		deal := func(count int) (dealt set) {
			for _, c := range cards[:count] {
				dealt |= cardset.ID(c).Bit()
			}
			cards = cards[count:]
			return dealt
		}
		anchors, loose, uncovered, bare := deal(random.IntN(3)), deal(random.IntN(10)), deal(random.IntN(2)), random.IntN(4)
		require.Equal(t, fewestCells(anchors, loose, uncovered, bare), cellsNeeded(anchors, loose, uncovered, bare),
			"anchors %x, loose %x, uncovered %x, %d bare piles", anchors, loose, uncovered, bare)
	}
}
