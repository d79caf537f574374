package english

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestCounted(t *testing.T) {
	assert.Equal(t, "1 pass", Counted(1, "pass"))
	assert.Equal(t, "3 passes", Counted(3, "pass"))
	assert.Equal(t, "0 won deals", Counted(0, "won deal"))
}

func TestList(t *testing.T) {
	for want, words := range map[string][]string{"": nil, "A": {"A"}, "A and B": {"A", "B"}, "1, 2 and 3": {"1", "2", "3"}} {
		assert.Equal(t, want, List(words))
	}
}

func TestCapitalLeavesOtherTextWhole(t *testing.T) {
	for text, want := range map[string]string{"easy": "Easy", "": "", "3 passes": "3 passes", "été": "été"} {
		assert.Equal(t, want, Capital(text))
	}
}
