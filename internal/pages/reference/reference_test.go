package reference

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"fairdeal/internal/api/apitest"
	"fairdeal/internal/api/puzzles"
)

func TestTheReferenceIsBuiltOnce(t *testing.T) {
	for _, path := range []string{"/docs", "/openapi.json"} {
		s, asked := apitest.New(t, Routes(puzzles.Routes)), 0
		// Building either takes thousands, and AllocsPerRun leaves out a first call.
		assert.Less(t, testing.AllocsPerRun(3, func() {
			asked++
			s.Now = s.Now.AddDate(0, 0, 1)
			assert.Equal(t, http.StatusOK, s.Get(fmt.Sprint(path, "?x", asked)).Code)
		}), 200.0, path)
	}
}
