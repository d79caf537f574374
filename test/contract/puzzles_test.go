package contract

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAPuzzlesDailyIsTheBoardOfItsSeed(t *testing.T) {
	day := today(t).Format(time.DateOnly)
	for name, field := range map[string]string{"queens": "regions", "minesweeper": "mine_cells", "2048": "board"} {
		root := "/v1/puzzles/" + name
		daily := get(t, root+"/daily")
		require.NotEmpty(t, daily.list(field))
		assert.Equal(t, daily.json, get(t, root+"/daily/"+day).json)
		bySeed := get(t, root+"/"+daily.text("seed"))
		assert.Equal(t, daily.at(field), bySeed.at(field))
		assert.Nil(t, bySeed.at("date"))
	}
}

// solveQueens extends a placing row by row.
func solveQueens(board answer, size int, placed [][2]int) [][2]int {
	row := len(placed)
	if row == size {
		return placed
	}
	region := func(q [2]int) any { return board.at(fmt.Sprintf("regions.%d.%d", q[0], q[1])) }
	for col := range size {
		next := [2]int{row, col}
		if slices.ContainsFunc(placed, func(q [2]int) bool {
			return q[1] == col || region(q) == region(next) || q[0] == row-1 && (q[1]-col)*(q[1]-col) == 1
		}) {
			continue
		}
		if solution := solveQueens(board, size, append(placed, next)); solution != nil {
			return solution
		}
	}
	return nil
}

func TestQueensCheck(t *testing.T) {
	const root = "/v1/puzzles/queens/" + code
	queens := solveQueens(get(t, root+"?size=6"), 6, nil)
	assert.Equal(t, object{"rules_version": json.Number("1"), "solved": true, "broken_rules": []any{}}, post(t, root+"/check", object{"size": 6, "queens": queens}).json)
	assert.Equal(t, true, post(t, root+"/check?size=6", object{"queens": queens}).at("solved"))
	wrong := post(t, root+"/check", object{"queens": [][]int{{0, 0}, {0, 6}}})
	assert.Equal(t, []string{"false", "row", "[[0 0] [0 6]]"},
		[]string{wrong.text("solved"), wrong.text("broken_rules.0.rule"), wrong.text("broken_rules.0.cells")})
}

func TestVersion2DailiesAreNewBoardsThatGoByTheirSeeds(t *testing.T) {
	day := today(t).Format(time.DateOnly)
	for path, field := range map[string]string{"/v1/puzzles/queens/%s?size=8": "regions", "/v1/puzzles/minesweeper/%s?mines=12": "mine_cells"} {
		version2 := func(which string) answer { return get(t, fmt.Sprintf(path, which)+"&rules_version=2") }
		daily := version2("daily")
		assert.Equal(t, "2", daily.text("rules_version"))
		assert.Equal(t, daily.json, version2("daily/"+day).json)
		assert.Equal(t, daily.at(field), version2(daily.text("seed")).at(field))
		assert.NotEqual(t, daily.at(field), get(t, fmt.Sprintf(path, "daily")).at(field))
	}
	usual := get(t, "/v1/puzzles/queens/daily?rules_version=2")
	assert.Equal(t, []string{"8", "medium"}, []string{usual.text("size"), usual.text("difficulty")})
}

func TestAVersion2BoardMayBeSentBackWithItsPlay(t *testing.T) {
	const queens, mines = "/v1/puzzles/queens/" + code, "/v1/puzzles/minesweeper/" + code
	board := get(t, queens+"?rules_version=2&size=12&difficulty=HARD")
	board.json.(object)["queens"] = [][2]int{{11, 11}}
	assert.Equal(t, "count", post(t, queens+"/check", board.json).text("broken_rules.0.rule"))
	const options = "?rules_version=2&size=6&difficulty=easy"
	assert.Equal(t, true, post(t, queens+"/check"+options, object{"queens": solveQueens(get(t, queens+options), 6, nil)}).at("solved"))

	field := get(t, mines+"?rules_version=2")
	field.json.(object)["moves"] = "r4.4"
	assert.Equal(t, "incomplete", post(t, mines+"/replay", field.json).at("result"))
}

func TestMinesweeperReplay(t *testing.T) {
	const root = "/v1/puzzles/minesweeper/" + code
	field := get(t, root+"?width=5&height=4&mines=16&row=0&col=0")
	require.Len(t, field.list("mine_cells"), 16)
	replay := func(moves string) answer {
		return post(t, root+"/replay", object{"width": 5, "height": 4, "mines": 16, "row": 0, "col": 0, "moves": moves})
	}
	assert.Equal(t, []any{"02###", "25###", "#####", "####F"}, replay("f3.4 r0.0").at("view"))
	assert.Equal(t, "won", replay("r0.0").at("result"))
	assert.Equal(t, "illegal", replay("r1.1").at("result"))
	assert.Equal(t, replay("r0.0").json, post(t, root+"/replay?width=5&height=4&row=0&col=0", object{"mines": 16, "moves": "r0.0"}).json)
	mine := get(t, root)
	assert.Equal(t, "lost", post(t, root+"/replay", object{"moves": "r4.4 r" + mine.text("mine_cells.0.0") + "." + mine.text("mine_cells.0.1")}).at("result"))
}

func Test2048Replay(t *testing.T) {
	const root = "/v1/puzzles/2048/" + code
	assert.Equal(t, get(t, root).at("board"), post(t, root+"/replay", object{"moves": []string{}}).at("board"))
	ended := post(t, root+"/replay", object{"moves": slices.Repeat([]string{"left", "UP", "right", "down"}, 500)})
	assert.Equal(t, true, ended.at("over"))
	assert.NotEqual(t, "0", ended.text("points_per_move"))
	assert.Equal(t, "0", post(t, root+"/replay", object{"moves": "undo"}).text("illegal.index"))
}
