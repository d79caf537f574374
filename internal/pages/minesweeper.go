package pages

import (
	"fmt"
	"net/url"

	"fairdeal/internal/api"
	"fairdeal/internal/puzzle"
	"fairdeal/internal/puzzle/boards"
	"fairdeal/internal/puzzle/minesweeper"
)

var classicFields = []struct {
	name string
	plan minesweeper.Plan
}{{"beginner", minesweeper.Centred(9, 9, 10)}, {"intermediate", minesweeper.Centred(16, 16, 40)}, {"expert", minesweeper.Centred(30, 16, 99)}}

func showMinesweeper(r *api.Request, origin boards.Origin) (shownBoard, error) {
	options, err := api.Bind[boards.MinesweeperOptions](r)
	if err != nil {
		return shownBoard{}, err
	}
	preferNoGuess(&options.PuzzleRules)
	b, err := options.Board(origin)
	w := wordingOf(r)
	shown := shownBoard{
		Label:   w.list([]string{w.say("choice.field", "width", b.Width, "height", b.Height), w.say("choice.mines.count", "count", b.Mines)}),
		Promise: w.say("board.promise.no_guess"),
		board:   b, key: fmt.Sprintf("/%dx%dx%d/%d.%d/v%d", b.Width, b.Height, b.Mines, b.Row, b.Col, b.RulesVersion),
		query: fieldQuery(b.Plan, b.RulesVersion),
	}
	if b.RulesVersion == puzzle.Original {
		shown.Promise = w.say("board.promise.random")
	}
	sizes := boardMenu{Name: w.say("menu.size")}
	for _, field := range classicFields {
		isShown := field.plan == b.Plan && b.RulesVersion == puzzle.NoGuess
		sizes.Items = append(sizes.Items, boardChoice{w.say("menu." + field.name), isShown, fieldQuery(field.plan, puzzle.NoGuess)})
	}
	shown.Menus = []boardMenu{sizes}
	return shown, err
}

func fieldQuery(plan minesweeper.Plan, version int) url.Values {
	query, centred := url.Values{}, minesweeper.Centred(plan.Width, plan.Height, plan.Mines)
	setUnless(query, "rules_version", version, puzzle.NoGuess)
	setUnless(query, "width", plan.Width, minesweeper.DefaultSide)
	setUnless(query, "height", plan.Height, minesweeper.DefaultSide)
	setUnless(query, "mines", plan.Mines, minesweeper.DefaultMines)
	setUnless(query, "row", plan.Row, centred.Row)
	setUnless(query, "col", plan.Col, centred.Col)
	return query
}
