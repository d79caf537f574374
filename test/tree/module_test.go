package tree

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The test follows docs/go.md: its first indented commands, its program, and the output that it shows.
func TestAModuleOutsideTheCheckoutRunsTheDocsProgram(t *testing.T) {
	list(t, "{{.ImportPath}}") // for the test cache
	doc, err := os.ReadFile(root + "/docs/go.md")
	require.NoError(t, err)
	parts := regexp.MustCompile("(?s)\n\n((?:    go [^\n]+\n)+).*?```go\n(.*?)```.*?```text\n(.*?)```").FindStringSubmatch(string(doc))
	require.NotNil(t, parts)
	checkout, err := filepath.Abs(root)
	require.NoError(t, err)
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "main.go"), []byte(parts[2]), 0o644))

	var output []byte
	for line := range strings.Lines(parts[1]) {
		args := strings.Fields(line)
		for i := range args {
			args[i] = strings.Replace(args[i], "../fairdeal", checkout, 1)
		}
		cmd := exec.CommandContext(t.Context(), args[0], args[1:]...)
		// Building the checkout has put all that it needs in the module cache.
		cmd.Dir, cmd.Env = dir, append(os.Environ(), "GOPROXY=off", "GOSUMDB=off", "GOWORK=off")
		output, err = cmd.CombinedOutput()
		require.NoError(t, err, "%s%s", line, output)
	}
	assert.Equal(t, parts[3], string(output))
}
