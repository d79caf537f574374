package paths_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"fairdeal/internal/paths"
	"fairdeal/solitaire"
)

var guesses = map[string]string{
	"/solitaire/daily/":                     "/solitaire/daily",
	"/solitaire/daily/2026/07/01":           "/solitaire/daily/2026-07-01",
	"/solitaire/daily/2026-07-01).":         "/solitaire/daily/2026-07-01",
	"/solitaire/daily/today":                "/solitaire/daily",
	"/solitaire":                            "/solitaire/daily",
	"/klondike/daily":                       "/solitaire/daily",
	"/daily/klondike/turn-3/2026-7-1":       "/solitaire/turn-3/daily/2026-07-01",
	"/spider/4-suit":                        "/spider-solitaire/4-suit/daily",
	"/spider-solitaire/1-suit/daily":        "/spider-solitaire/daily",
	"/FreeCell/daily":                       "/freecell/daily",
	"/queens":                               "/queens/daily",
	"/2048":                                 "/2048/daily",
	"/minesweeper/2026-07-01":               "/minesweeper/daily/2026-07-01",
	"/Queens/0049875tj66my/":                "/queens/0049875TJ66MY",
	"//Docs/":                               "/docs",
	"/about/fairness/dice/":                 "/about/fairness/dice",
	"/deals/freecell/default/11982":         "/deals/freecell/microsoft/11982",
	"/Deals/Yukon/0049875tj66my/":           "/deals/yukon/default/0049875TJ66MY",
	"/deals/freecell/default/0000000011982": "/deals/freecell/default/0000000011982",
	"/deals/klondike/0049875TJ66MY":         "",
	"/deals/yukon/default/11982":            "",
	"/klondike/double/daily":                "",
	"/solitaire/daily/2026-02-30":           "",
	"//example.com/solitaire":               "",
	"/v1/daily/klondike/turn-1/":            "",
}

func TestGuess(t *testing.T) {
	for path, meant := range guesses {
		assert.Equal(t, meant, paths.Guess(path, solitaire.Variants()), path)
	}
}

func FuzzGuess(f *testing.F) {
	for path := range guesses {
		f.Add(path)
	}
	f.Fuzz(func(t *testing.T, path string) {
		if meant := paths.Guess(path, solitaire.Variants()); meant != "" {
			assert.Regexp(t, `^/([a-z0-9][\w/-]*)?$`, meant)
			assert.Equal(t, meant, paths.Guess(meant, solitaire.Variants()), "a redirect must not lead to another")
		}
	})
}
