package tree

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func pages(t *testing.T) map[string]string {
	paths, err := filepath.Glob(root + "/docs/*.md")
	require.NoError(t, err)
	texts := map[string]string{}
	for _, path := range append(paths, root+"/README.md") {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		texts[path] = string(text)
	}
	return texts
}

func TestLinksLeadSomewhere(t *testing.T) {
	link := regexp.MustCompile(`\]\(([^)#: ]+)(?:#([^)]+))?\)`)
	for path, text := range pages(t) {
		for _, parts := range link.FindAllStringSubmatch(text, -1) {
			target, err := os.ReadFile(filepath.Join(filepath.Dir(path), parts[1]))
			if assert.NoError(t, err, path) && parts[2] != "" {
				assert.Contains(t, strings.ToLower(strings.ReplaceAll(string(target), "'", "")), "# "+strings.ReplaceAll(parts[2], "-", " ")+"\n", path)
			}
		}
	}
}

// serve starts the built command on a day.
func serve(t *testing.T, bin, day string) (url string) {
	server := exec.CommandContext(t.Context(), filepath.Join(bin, "fairdeal"), "serve", "--addr", "127.0.0.1:0", "--now", day+"T12:00:00Z")
	stderr, err := server.StderrPipe()
	require.NoError(t, err)
	require.NoError(t, server.Start())
	t.Cleanup(func() { _ = server.Wait() }) // it is killed when the test ends
	banner, err := bufio.NewReader(stderr).ReadString('\n')
	require.NoError(t, err)
	go io.Copy(io.Discard, stderr) //nolint:errcheck // the log is of no interest
	return strings.Fields(banner)[3]
}

// An example is a fenced block of sh or js. A block of json is the output of the one before it. Commands that
// cannot run in a test are indented instead.
var example = regexp.MustCompile("(?s)```(sh|js|json)\n(.*?)```")

func TestTheExamplesRun(t *testing.T) {
	bin := t.TempDir()
	build := exec.Command("go", "build", "-o", bin, "./cmd/fairdeal")
	build.Dir = root
	output, err := build.CombinedOutput()
	require.NoError(t, err, "%s", output)
	t.Setenv("PATH", bin+string(os.PathListSeparator)+os.Getenv("PATH"))
	for path, text := range pages(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			day := "2026-10-10"
			if filepath.Base(path) == "README.md" {
				day = "2026-06-15"
			}
			runExamples(t, strings.ReplaceAll(text, "http://127.0.0.1:3000", serve(t, bin, day)))
		})
	}
}

func runExamples(t *testing.T, text string) {
	dir, output := t.TempDir(), ""
	for _, block := range example.FindAllStringSubmatch(text, -1) {
		language, code := block[1], block[2]
		if language == "json" {
			assert.JSONEq(t, code, output)
			continue
		}
		command := map[string][]string{"sh": {"sh", "-e"}, "js": {"node", "--input-type=module"}}[language]
		for _, program := range append(regexp.MustCompile(`curl|sha256sum`).FindAllString(code, -1), command[0]) {
			if _, err := exec.LookPath(program); err != nil {
				t.Skip("the next example needs", program)
			}
		}
		var stdout, stderr strings.Builder
		cmd := exec.Command(command[0], command[1:]...)
		cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = dir, strings.NewReader(code), &stdout, &stderr
		require.NoError(t, cmd.Run(), "%s%s", code, &stderr)
		output = stdout.String()
		require.NotContains(t, output, `"about:blank"`, "%s got an error", code)
		if language == "js" {
			assert.Equal(t, strings.Repeat("won\n", strings.Count(code, "// won")), output)
		}
	}
}
