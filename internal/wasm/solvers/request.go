package solvers

import (
	"math"

	"fairdeal/card"
	"fairdeal/internal/field"
	"fairdeal/seed"
	"fairdeal/solitaire"
	"fairdeal/solver"
)

// The calls.
const (
	callSolve    = "solve"
	callHint     = "hint"
	callReview   = "review"
	callWinnable = "winnable"
	callAdvise   = "advise"
	callJudge    = "judge"
)

const maxTries = 10_000

// A request is a call with its arguments, all checked.
type request struct {
	call        string
	stateBudget int
	shorten     bool
	brief       bool
	position    *solitaire.Position
	moves       []solitaire.Move
	walk        solver.Walk

	view        solitaire.View
	effort      int
	review      solver.Review
	from, count int // of the moves to judge
}

func (h *Handler) readRequest(text []byte) (request, error) {
	root, err := h.reader.Read(text)
	if err != nil {
		return request{}, err
	}
	return field.Decode(root, readCall)
}

func readCall(root field.Field) (r request) {
	if r.call = root.Get("call").Text(); root.Get("state_budget").Given() {
		r.stateBudget = root.Get("state_budget").Whole(1, math.MaxInt32)
	}
	switch r.call {
	case callSolve, callHint, callReview:
		root.Only("call", "state_budget", "rules", "position", "moves", "shorten", "brief")
		r.brief = field.WithDefault(root.Get("brief"), field.Field.Bool, false)
		r.shorten = field.WithDefault(root.Get("shorten"), field.Field.Bool, true)
		r.position, r.moves = readTable(root.Get("position"), root.Get("rules"), solitaire.Snapshot.PositionIn), field.Moves(root.Get("moves"), solitaire.ParseMove)
	case callWinnable:
		root.Only("call", "state_budget", "rules", "game", "variant", "house_rules", "from", "tries")
		r.walk = readWalk(root, root.Get("rules"))
	case callAdvise:
		root.Only("call", "rules", "view", "effort")
		r.view, r.effort = readTable(root.Get("view"), root.Get("rules"), solitaire.Snapshot.ViewIn), 1
		if effort := root.Get("effort"); effort.Given() {
			r.effort = effort.Whole(1, solver.MaxEffort)
		}
	case callJudge:
		r.readJudging(root)
	default:
		root.Get("call").MustBe("solve, hint, review, winnable, advise or judge")
	}
	return r
}

func (r *request) readJudging(root field.Field) {
	root.Only("call", "rules", "position", "moves", "last_winnable", "certain", "from", "count")
	r.position, r.moves = readTable(root.Get("position"), root.Get("rules"), solitaire.Snapshot.PositionIn), field.Moves(root.Get("moves"), solitaire.ParseMove)
	index := func(f field.Field) int { return f.Whole(0, len(r.moves)) }
	r.from, r.count = field.WithDefault(root.Get("from"), index, 0), field.WithDefault(root.Get("count"), field.Field.Count, len(r.moves))
	if r.review.LastWinnable = field.Optional(root.Get("last_winnable"), index); r.review.LastWinnable != nil {
		r.review.LosingMove = &solver.LosingMove{Index: *r.review.LastWinnable, Certain: field.WithDefault(root.Get("certain"), field.Field.Bool, false)}
	}
}

func readWalk(f, file field.Field) solver.Walk {
	walk := solver.Walk{Tries: solver.WalkTries, Proven: true}
	if tries := f.Get("tries"); tries.Given() {
		walk.Tries = tries.Whole(1, maxTries)
	}
	walk.From = field.Parsed(f.Get("from"), seed.Parse)
	if v := readVariant(f, file); v != nil {
		var err error
		walk.Rules, err = v.With(readHouseRules(f.Get("house_rules")))
		f.Fail(err)
	}
	return walk
}

// readVariant finds the variant that a field names: in a game file if the request has one, or else among those built in.
func readVariant(f, file field.Field) *solitaire.Variant {
	find := solitaire.Find
	if file.Given() {
		variants, err := solitaire.ParseGame(file.JSON())
		file.Fail(err)
		find = variants.Find
	}
	v, err := find(f.Get("game").Text(), field.WithDefault(f.Get("variant"), field.Field.Text, ""))
	f.Fail(err)
	return v
}

func readHouseRules(f field.Field) (house solitaire.HouseRules) {
	if !f.Given() {
		return house
	}
	for _, name := range f.Keys() {
		switch value := f.Get(name); {
		case value.IsText():
			f.Fail(house.Set(name, value.Text()))
		case value.Given():
			f.Fail(house.Set(name, string(value.JSON())))
		}
	}
	return house
}

// readTable reads the JSON form of a solitaire.Snapshot, as a position or as a view.
func readTable[T any](f, file field.Field, check func(solitaire.Snapshot, *solitaire.Variant) (T, error)) (table T) {
	f.Only("game", "variant", "house_rules", "stock_passes", "tableau", "slots", "stock", "waste", "cells", "reserve", "foundations",
		"base_rank", "runs_removed", "unseen")
	v, snapshot := readVariant(f, file), solitaire.Snapshot{
		HouseRules:  readHouseRules(f.Get("house_rules")),
		StockPasses: field.WithDefault(f.Get("stock_passes"), field.Field.Count, 0),
		Tableau:     field.List(f.Get("tableau"), readPile),
		Slots:       field.List(f.Get("slots"), readPlace),
		Stock:       field.List(f.Get("stock"), readCard),
		Waste:       field.List(f.Get("waste"), readCard),
		Cells:       field.List(f.Get("cells"), readPlace),
		Reserve:     field.List(f.Get("reserve"), readPlace),
		Foundations: field.List(f.Get("foundations"), readCard),
		Unseen:      field.List(f.Get("unseen"), readCard),
		RunsRemoved: field.Optional(f.Get("runs_removed"), field.Field.Count),
	}
	if base := f.Get("base_rank"); base.Given() {
		base.Fail(snapshot.BaseRank.UnmarshalText(base.Bytes()))
	}
	if v == nil {
		return table
	}
	table, err := check(snapshot, v)
	f.Fail(err)
	return table
}

func readPile(f field.Field) solitaire.Pile {
	f.Only("cards", "face_down")
	return solitaire.Pile{Cards: field.List(f.Get("cards"), readCard), FaceDown: field.WithDefault(f.Get("face_down"), field.Field.Count, 0)}
}

func readPlace(f field.Field) *card.Card { return field.Optional(f, readCard) }

func readCard(f field.Field) (c card.Card) {
	f.Fail(c.UnmarshalText(f.Bytes()))
	return c
}
