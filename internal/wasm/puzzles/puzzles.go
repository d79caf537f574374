// Package puzzles answers the JSON call of the puzzles' WebAssembly module, which docs/puzzles.md describes.
// The module itself is the command in the folder below, and `make generate` builds it.
package puzzles

import (
	"fmt"

	"github.com/valyala/fastjson"

	"fairdeal/internal/field"
	"fairdeal/internal/puzzle"
	"fairdeal/internal/puzzle/boards"
	"fairdeal/internal/puzzle/minesweeper"
	"fairdeal/internal/puzzle/queens"
	"fairdeal/internal/wasm"
	"fairdeal/seed"
)

// calls has each call's answer for each puzzle.
var calls = map[string]map[string]func(field.Field) (object, error){
	"board": {puzzle.Queens: queensBoard, puzzle.Minesweeper: minesweeperBoard},
	"hint":  {puzzle.Queens: queensHint, puzzle.Minesweeper: minesweeperHint},
}

// Call answers a request. Whatever is wrong with it is told in the answer's error.
func Call(text []byte) []byte {
	answer, err := answer(text)
	return wasm.Append(nil, encode(new(fastjson.Arena), answer), err)
}

func answer(text []byte) (object, error) {
	root, err := new(wasm.Reader).Read(text)
	if err != nil {
		return nil, err
	}
	byPuzzle, ok := calls[root.Get("call").Text()]
	if !ok {
		root.Get("call").MustBe("board or hint")
	}
	call, ok := byPuzzle[root.Get("puzzle").Text()]
	if !ok {
		root.Get("puzzle").MustBe("queens or minesweeper")
		return nil, root.Fault()
	}
	return call(root)
}

// readBoardCall reads what every puzzle's board takes, and refuses all but a puzzle's own options besides.
func readBoardCall(f field.Field, options ...string) (boards.Origin, boards.PuzzleRules) {
	f.Only(append(options, "rules_version", "call", "puzzle", "seed")...)
	version := field.WithDefault(f.Get("rules_version"), field.Field.Count, puzzle.Original)
	return boards.BySeed(field.Parsed(f.Get("seed"), seed.Parse)), boards.PuzzleRules{RulesVersion: &version}
}

func readOption(f field.Field, name string) *int {
	return field.Optional(f.Get(name), field.Field.Count)
}

func readNumbers(f field.Field) []int { return field.List(f, field.Field.Count) }

func readCells(f field.Field) []puzzle.Cell {
	return field.List(f, func(item field.Field) (cell puzzle.Cell) {
		numbers := readNumbers(item)
		if copy(cell[:], numbers); len(numbers) != len(cell) {
			item.MustBe("a row and a column, as in [3, 4]")
		}
		return cell
	})
}

func queensBoard(f field.Field) (object, error) {
	origin, rules := readBoardCall(f, "size", "difficulty")
	options := boards.QueensOptions{PuzzleRules: rules, Size: readOption(f, "size"), Difficulty: field.WithDefault(f.Get("difficulty"), field.Field.Text, "")}
	if err := f.Fault(); err != nil {
		return nil, err
	}
	b, err := options.Board(origin)
	board := object{{"seed", b.Seed.String()}, {"rules_version", b.RulesVersion}, {"size", b.Size}, {"regions", [][]int(b.Regions)}}
	if b.Difficulty != "" {
		board = append(board, member{"difficulty", b.Difficulty})
	}
	return board, err
}

func minesweeperBoard(f field.Field) (object, error) {
	origin, rules := readBoardCall(f, "width", "height", "mines", "row", "col")
	options := boards.MinesweeperOptions{
		PuzzleRules: rules, Width: readOption(f, "width"), Height: readOption(f, "height"), Mines: readOption(f, "mines"),
		Row: readOption(f, "row"), Col: readOption(f, "col"),
	}
	if err := f.Fault(); err != nil {
		return nil, err
	}
	b, err := options.Board(origin)
	return object{
		{"seed", b.Seed.String()}, {"rules_version", b.RulesVersion}, {"width", b.Width}, {"height", b.Height}, {"mines", b.Mines},
		{"row", b.Row}, {"col", b.Col}, {"mine_cells", b.MineCells},
	}, err
}

func queensHint(f field.Field) (object, error) {
	f.Only("call", "puzzle", "regions", "queens", "ruled_out")
	board := queens.Board(field.List(f.Get("regions"), readNumbers))
	marks := queens.Marks{Queens: readCells(f.Get("queens")), RuledOut: readCells(f.Get("ruled_out"))}
	if err := f.Fault(); err != nil {
		return nil, err
	}
	step, err := board.Hint(marks)
	return hint(step), err
}

func minesweeperHint(f field.Field) (object, error) {
	f.Only("call", "puzzle", "width", "height", "row", "col", "mine_cells", "moves")
	mines, moves := readCells(f.Get("mine_cells")), field.Moves(f.Get("moves"), minesweeper.ParseMove)
	plan := minesweeper.Plan{Width: f.Get("width").Count(), Height: f.Get("height").Count(), Row: f.Get("row").Count(), Col: f.Get("col").Count()}
	if err := f.Fault(); err != nil {
		return nil, err
	}
	field, err := minesweeper.FieldOf(plan, mines)
	if err != nil {
		return nil, err
	}
	game := field.Start()
	if illegal := puzzle.Replay(moves, game.Play); illegal != nil {
		return nil, fmt.Errorf("the move at index %d, %s, is illegal: %s", illegal.Index, illegal.Move, illegal.Reason)
	}
	return hint(game.Hint()), nil
}

func hint(s *puzzle.Step) object {
	if s == nil {
		return object{{"step", nil}}
	}
	return object{{"step", object{{"rule", s.Rule}, {"action", string(s.Action)}, {"cells", s.Cells}, {"clues", s.Clues}, {"reason", s.Reason}, {"message", s.Message}}}}
}
