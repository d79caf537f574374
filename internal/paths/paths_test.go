package paths_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"fairdeal/internal/paths"
)

func TestSitemapHoldsTheSixUndatedPages(t *testing.T) {
	assert.Equal(t, []string{
		"/solitaire/daily", "/solitaire/turn-3/daily", "/freecell/daily",
		"/spider-solitaire/daily", "/spider-solitaire/2-suit/daily", "/spider-solitaire/4-suit/daily",
	}, paths.Sitemap())
}
