package pages

import (
	"cmp"
	"encoding/json"
	"net/url"
	"strconv"

	"fairdeal/internal/api"
	"fairdeal/internal/notation"
	"fairdeal/internal/paths"
	"fairdeal/internal/puzzle"
	"fairdeal/internal/puzzle/boards"
	"fairdeal/seed"
)

// A shownBoard is what a puzzle makes of a seed and a request's options.
type shownBoard struct {
	Label   string // as in "8 × 8, hard"
	Promise string
	Menus   []boardMenu
	Rows    [][]queensCell // only Queens is drawn by the server, since it can be played on paper

	board any        // as the API writes it
	key   string     // what tells its progress from that of the seed's other boards
	query url.Values // the shortest that asks for it
}

// A boardMenu offers other boards of the same seed.
type boardMenu struct {
	Name  string
	Items []boardChoice
}

type boardChoice struct {
	Text    string
	IsShown bool
	query   url.Values
}

// A shownPuzzle is the content of a puzzle's page, and with Dated that of a daily's.
type shownPuzzle struct {
	paths.Puzzle
	shownBoard
	Seed  seed.Seed
	Dated *dated
}

func (s shownPuzzle) Siblings() []paths.Puzzle { return paths.Puzzles }
func (s shownPuzzle) ProgressID() string       { return s.Name + "/" + s.Seed.String() + s.key }

// ByCode is the address that shows this board for ever.
func (s shownPuzzle) ByCode() string { return withQuery(paths.Board(s.Name, s.Seed), s.query) }

func (s shownPuzzle) Href(item boardChoice) string {
	if s.Dated != nil {
		return withQuery(s.Dated.SameDay(s.Path), item.query)
	}
	return withQuery(paths.Board(s.Name, s.Seed), item.query)
}

func (s shownPuzzle) BoardJSON() (string, error) {
	text, err := json.Marshal(s.board)
	return string(text), err
}

// A puzzlePage is what differs between the puzzles' pages.
type puzzlePage struct {
	show  func(*api.Request, boards.Origin) (shownBoard, error)
	heavy bool // some boards take long to make
}

var puzzlePages = map[string]puzzlePage{
	puzzle.Queens: {showQueens, true}, puzzle.Minesweeper: {showMinesweeper, true}, puzzle.Game2048: {show2048, false},
}

// PuzzlePages returns each puzzle's daily, its archive, and its boards by code.
func PuzzlePages() (routes []api.Route) {
	for _, p := range paths.Puzzles {
		for _, r := range puzzlePages[p.Name].routes(p) {
			r.Heavy = puzzlePages[p.Name].heavy
			routes = append(routes, r)
		}
	}
	return routes
}

func (k puzzlePage) routes(p paths.Puzzle) []api.Route {
	v := &view{names: []string{"puzzle", p.Name}, messages: []string{"site-puzzles", "puzzles"}, translated: true}
	build := func(r *api.Request, code seed.Seed, d *dated) (page, shownPuzzle, error) {
		w, origin := wordingOf(r), boards.BySeed(code)
		title := w.say("page.board_title", "title", w.puzzle(p), "code", code.String())
		if d != nil {
			origin.Date, title = d.Date.String(), w.dailyTitle(w.puzzle(p), d)
		}
		board, err := k.show(r, origin)
		if err != nil {
			return page{}, shownPuzzle{}, advice{error: api.InvalidRequest.Blame(err), Offers: []link{{w.say("offer.todays", "title", w.puzzle(p)), p.Path}}}
		}
		shown := shownPuzzle{p, board, code, d}
		return page{Title: w.withChoices(title, board.Label), Script: p.Name + ".js", Style: "puzzle.css", Content: shown}, shown, nil
	}
	daily := datedRoutes(p.Path, v, func(r *api.Request, d *dated) (page, error) {
		w := wordingOf(r)
		built, shown, err := build(r, puzzle.DailySeed(p.Name, d.Date), d)
		built.Description, d.choices = w.say("board.daily_description", "date", w.date(d.Date), "promise", shown.Promise), shown.query
		return built, err
	})
	return append(daily, route("/"+p.Name+"/{seed}", v, func(r *api.Request) (page, error) {
		code, err := notation.Code(r.HTTP.PathValue("seed"))
		if err != nil {
			return page{}, err
		}
		built, shown, err := build(r, code, nil)
		built.Description, built.Path, built.NoIndex, built.lifetime = wordingOf(r).say("board.description"), shown.ByCode(), true, api.UntilMidnight
		return built, err
	}))
}

func show2048(r *api.Request, origin boards.Origin) (shownBoard, error) {
	options, err := api.Bind[boards.Options2048](r)
	if err != nil {
		return shownBoard{}, err
	}
	board, err := options.Board(origin)
	return shownBoard{Promise: wordingOf(r).say("board.promise.tiles"), board: board}, err
}

// preferNoGuess makes rules version 2 a page's default, where the API's is 1.
func preferNoGuess(rules *boards.PuzzleRules) {
	rules.RulesVersion = cmp.Or(rules.RulesVersion, new(puzzle.NoGuess))
}

// setUnless puts a number in a query, unless it is the default.
func setUnless(query url.Values, name string, value, byDefault int) {
	if value != byDefault {
		query.Set(name, strconv.Itoa(value))
	}
}
