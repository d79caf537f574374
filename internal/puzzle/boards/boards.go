// Package boards makes each puzzle's board from its options, as the API, the pages, the command and the WebAssembly
// module all write it.
package boards

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"fairdeal/internal/puzzle"
	"fairdeal/internal/puzzle/game2048"
	"fairdeal/internal/puzzle/minesweeper"
	"fairdeal/internal/puzzle/queens"
	"fairdeal/seed"
)

// An Origin says where a board came from. The board's options fill in the rules version and the links.
type Origin struct {
	Seed         seed.Seed  `json:"seed"`
	RulesVersion int        `json:"rules_version"`
	Date         string     `json:"date,omitempty" doc:"For a daily."`
	Number       int        `json:"number,omitempty" doc:"For a daily."`
	EndsAt       time.Time  `json:"ends_at,omitzero" doc:"For a daily."`
	Secret       *bool      `json:"secret,omitempty" doc:"For a daily. It is false: the board follows from its date, so anyone can know it beforehand."`
	Links        BoardLinks `json:"links"`
}

// BoardLinks are root-relative URLs. Each has all the board's options, since one seed gives many boards.
type BoardLinks struct {
	Self   string `json:"self"`
	Page   string `json:"page" doc:"For sharing."`
	Replay string `json:"replay,omitempty" doc:"In Minesweeper and 2048: POST moves here."`
	Check  string `json:"check,omitempty" doc:"In Queens: POST the queens here."`
}

// BySeed returns the origin of a board that was asked for by its seed.
func BySeed(s seed.Seed) Origin { return Origin{Seed: s} }

// Options are a puzzle's options, from which it makes a board. Every error is a fault of the options.
type Options[Board any] interface{ Board(Origin) (Board, error) }

// PuzzleRules is the option that every puzzle has.
type PuzzleRules struct {
	RulesVersion *int `json:"rules_version,omitempty" default:"1" near:"noguess" doc:"Absent means 1, for ever. 2 gives Queens and Minesweeper boards that need no guess."`
}

// Version returns the rules version.
func (r PuzzleRules) Version() int { return valueOr(r.RulesVersion, puzzle.Original) }

// stamp completes an origin. The other options are as a query continues: "&size=7".
func (r PuzzleRules) stamp(o Origin, name, options string) Origin {
	const routes = "/v1/puzzles"
	query, bySeed := fmt.Sprintf("?rules_version=%d%s", r.Version(), options), "/"+name+"/"+o.Seed.String()
	page := bySeed + query
	if o.Date != "" {
		page = "/" + name + "/daily/" + o.Date + query
	}
	o.RulesVersion, o.Links = r.Version(), BoardLinks{Self: routes + page, Page: page}
	if name == puzzle.Queens {
		o.Links.Check = routes + bySeed + "/check" + query
	} else {
		o.Links.Replay = routes + bySeed + "/replay" + query
	}
	return o
}

// check refuses a version that a puzzle does not have.
func (r PuzzleRules) check(latest int) error {
	if r.Version() >= puzzle.Original && r.Version() <= latest {
		return nil
	} else if latest == puzzle.Original {
		return fmt.Errorf("rules_version %d is unknown for this puzzle: give 1, or leave it out", r.Version())
	}
	return fmt.Errorf("rules_version %d is unknown: give 1 or 2, or leave it out", r.Version())
}

// QueensOptions choose a board. Those left out take their defaults.
type QueensOptions struct {
	PuzzleRules
	Size       *int   `json:"size,omitempty" near:"gridsize,boardsize,width,height" doc:"From 5 to 10, and by default 7. Under rules version 2, from 5 to 12, and by default 8."`
	Difficulty string `json:"difficulty,omitempty" near:"level" doc:"easy, medium or hard. It needs rules version 2, and is then medium by default."`
}

// A QueensBoard has exactly one solution.
type QueensBoard struct {
	Origin
	Size       int          `json:"size"`
	Difficulty string       `json:"difficulty,omitempty" doc:"Under rules version 2: easy, medium or hard."`
	Regions    queens.Board `json:"regions" doc:"Each cell's region, row by row."`
}

// Board makes the board.
func (o QueensOptions) Board(origin Origin) (QueensBoard, error) {
	if err := o.check(puzzle.NoGuess); err != nil {
		return QueensBoard{}, err
	}
	if o.Version() == puzzle.Original {
		if o.Difficulty != "" {
			return QueensBoard{}, errors.New("difficulty needs rules version 2: add rules_version=2 (--rules-version 2), or leave difficulty out")
		}
		regions, err := queens.New(origin.Seed, valueOr(o.Size, queens.DefaultSize))
		return QueensBoard{Origin: o.stamp(origin, puzzle.Queens, fmt.Sprint("&size=", len(regions))), Size: len(regions), Regions: regions}, err
	}
	level, err := queens.ParseLevel(cmp.Or(o.Difficulty, queens.Medium.String()))
	if err != nil {
		return QueensBoard{}, err
	}
	regions, err := queens.NewGraded(origin.Seed, valueOr(o.Size, queens.DefaultGradedSize), level)
	origin = o.stamp(origin, puzzle.Queens, fmt.Sprintf("&size=%d&difficulty=%s", len(regions), level))
	return QueensBoard{origin, len(regions), level.String(), regions}, err
}

// MinesweeperOptions choose a field. Those left out take their defaults.
type MinesweeperOptions struct {
	PuzzleRules
	Width  *int `json:"width,omitempty" near:"size,columns" default:"9" doc:"Up to 100. Under rules version 2, at least 5."`
	Height *int `json:"height,omitempty" default:"9" doc:"Up to 100. Under rules version 2, at least 5."`
	Mines  *int `json:"mines,omitempty" near:"minecount,bombs" default:"10" doc:"Under rules version 2, from 4% to 25% of the cells."`
	Row    *int `json:"row,omitempty" doc:"Of the first cell. The centre if absent, and always in a daily."`
	Col    *int `json:"col,omitempty" near:"column" doc:"Of the first cell. The centre if absent, and always in a daily."`
}

// A MinesweeperBoard is a field with its mines.
type MinesweeperBoard struct {
	Origin
	minesweeper.Plan
	MineCells []puzzle.Cell `json:"mine_cells" doc:"Each as [row, col], from 0."`
}

// Field lays the mines.
func (o MinesweeperOptions) Field(origin Origin) (minesweeper.Field, error) {
	if err := o.check(puzzle.NoGuess); err != nil {
		return minesweeper.Field{}, err
	}
	centred := minesweeper.Centred(valueOr(o.Width, minesweeper.DefaultSide), valueOr(o.Height, minesweeper.DefaultSide),
		valueOr(o.Mines, minesweeper.DefaultMines))
	plan := centred
	plan.Row, plan.Col = valueOr(o.Row, centred.Row), valueOr(o.Col, centred.Col)
	if origin.Date != "" && plan != centred {
		return minesweeper.Field{}, errors.New("a daily starts at the centre, so that all share one board: leave out row and col, or ask by seed")
	} else if o.Version() == puzzle.NoGuess {
		return minesweeper.LayNoGuess(origin.Seed, plan)
	}
	return minesweeper.Lay(origin.Seed, plan)
}

// Board lays the mines, and lists them.
func (o MinesweeperOptions) Board(origin Origin) (MinesweeperBoard, error) {
	field, err := o.Field(origin)
	options := fmt.Sprintf("&width=%d&height=%d&mines=%d&row=%d&col=%d", field.Width, field.Height, field.Mines, field.Row, field.Col)
	return MinesweeperBoard{o.stamp(origin, puzzle.Minesweeper, options), field.Plan, field.MineCells()}, err
}

func valueOr(given *int, otherwise int) int {
	if given == nil {
		return otherwise
	}
	return *given
}

// Options2048 are only the rules version, which must be 1.
type Options2048 struct{ PuzzleRules }

// A Board2048 is a game's start.
type Board2048 struct {
	Origin
	Board game2048.Board `json:"board" doc:"Row by row, with 0 for an empty cell."`
}

// Board spawns the first two tiles.
func (o Options2048) Board(origin Origin) (Board2048, error) {
	return Board2048{o.stamp(origin, puzzle.Game2048, ""), game2048.New(origin.Seed).Board}, o.check(puzzle.Original)
}
