package clearing

import (
	"testing"

	"fairdeal/internal/engine/enginetest"
	"fairdeal/solitaire"
)

func TestAPlainSearchAgreesUnderRandomRules(t *testing.T) {
	for _, goal := range []solitaire.Goal{solitaire.ToWaste, solitaire.ToPairs} {
		enginetest.CheckAgainstExhaustive(t, Design.New(), enginetest.SmallPositions(1500, goal), 3000)
	}
}
