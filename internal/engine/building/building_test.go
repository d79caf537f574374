package building

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"fairdeal/internal/engine/enginetest"
	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

var goals = []solitaire.Goal{solitaire.ToFoundations, solitaire.ToFoundations, solitaire.ToFoundations, solitaire.ToRuns}

// smallStates decides nearly every small position.
const smallStates = 3000

func verdictOn(e search.Engine, p *solitaire.Position) search.Verdict {
	verdict, _ := enginetest.Solve(e, p, smallStates)
	return verdict
}

func TestAPlainSearchAgreesUnderRandomRules(t *testing.T) {
	e, positions := Design.New(), enginetest.SmallPositions(1500, goals...)
	all := len(positions)
	positions = slices.DeleteFunc(positions, func(p *solitaire.Position) bool { return verdictOn(e, p) == search.Inconclusive })
	assert.Greater(t, len(positions), all*95/100)
	enginetest.CheckAgainstExhaustive(t, e, positions, 1000)
}
