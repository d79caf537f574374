package cli

import (
	"encoding/binary"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/seed"
)

func TestAnExportHoldsASelectionsDailies(t *testing.T) {
	const choice = " --game freecell --difficulty hard --free-cells 2 "
	var exported struct {
		Cutover   string
		Selection struct{ Count int }
		Deals     []struct {
			Seed, Difficulty string
			Rating           int
			Moves            []string
		}
	}
	require.NoError(t, json.Unmarshal([]byte(succeed(t, "library export --count 3 --proofs"+choice, "")), &exported))
	rows, err := csv.NewReader(strings.NewReader(succeed(t, "library export --format csv"+choice, ""))).ReadAll()
	require.NoError(t, err)
	seeds := succeed(t, "library export --format bin"+choice, "")
	assert.Equal(t, "2026-06-15", exported.Cutover)
	assert.Len(t, rows, 1+exported.Selection.Count)
	assert.Len(t, seeds, 8*exported.Selection.Count)

	require.Len(t, exported.Deals, 3)
	for i, deal := range exported.Deals {
		daily := objects(t, succeed(t, fmt.Sprintf("daily --json --date 2026-06-%d%s", 15+i, choice), ""))[0]
		assert.Equal(t, daily["seed"], deal.Seed)
		assert.EqualValues(t, daily["rating"], deal.Rating)
		assert.Equal(t, []string{deal.Seed, "hard", fmt.Sprint(deal.Rating)}, rows[1+i])
		assert.Equal(t, deal.Seed, seed.Seed(binary.LittleEndian.Uint64([]byte(seeds[8*i:]))).String())
		succeed(t, "replay --game freecell --free-cells 2 --moves - "+deal.Seed, strings.Join(deal.Moves, " "))
	}
	assert.Contains(t, succeed(t, "daily"+choice, ""), fmt.Sprintf("One of %d deals with difficulty=hard and free_cells=2", exported.Selection.Count))
}

func TestAnAddedVersionKeepsItsRatings(t *testing.T) {
	t.Chdir(t.TempDir())
	succeed(t, "precompute --game pyramid --count 5 --label mine --out new", "")
	made := objects(t, succeed(t, "library list --game pyramid --seeds new --json", ""))[0]["ratings"].(map[string]any)
	added, _ := objects(t, succeed(t, "library add new --seeds mine --json", ""))[0]["ratings"].(map[string]any)
	for _, field := range []string{"version", "sha256", "strict_sha256"} {
		assert.Equal(t, made[field], added[field], field)
	}
}

func TestABadChoiceNamesItsFix(t *testing.T) {
	for line, says := range map[string]string{
		"daily --difficulty brutal":                         "easy, medium, hard, expert, master, any",
		"daily --max-passes 3":                              "add --game",
		"daily --game yukon --free-cells 2":                 "leave it out",
		"library export":                                    "add --game",
		"library export --game klondike --variant double":   "no library",
		"library export --game yukon --format csv --proofs": "only JSON",
		"library export --game yukon --count 10001":         "has 10000 deals",
	} {
		assert.Contains(t, fail(t, 2, line), says, line)
	}
}
