package release

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// A step is a line of a transcript, with the facts that are indented below it. The line says what a user
// does. After " ~ " it may name fields that are not promised, of which only the type is held. A number
// among them holds only that many of the first lines, or items of an outermost list: the rest are later games.
type step struct {
	line  string
	facts facts
}

func (s step) parts() (action string, loose []string) {
	action, names, _ := strings.Cut(s.line, " ~ ")
	return action, strings.Fields(names)
}

func readTranscript(t *testing.T, path string) (steps []step) {
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	for line := range strings.Lines(string(text)) {
		line = strings.TrimSuffix(line, "\n")
		if fact, isFact := strings.CutPrefix(line, "\t"); isFact {
			name, value, _ := strings.Cut(fact, " = ")
			steps[len(steps)-1].facts[name] = value
		} else {
			steps = append(steps, step{line, facts{}})
		}
	}
	return steps
}

func writeTranscript(t *testing.T, path string, steps []step) {
	var text []byte
	for _, step := range steps {
		text = fmt.Appendln(text, step.line)
		for _, name := range slices.Sorted(maps.Keys(step.facts)) {
			text = fmt.Appendln(text, strings.TrimSuffix("\t"+name+" = "+step.facts[name], " = "))
		}
	}
	require.NoError(t, os.WriteFile(path, text, 0o644))
}
