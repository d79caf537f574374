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
)

const maxTries = 10_000

// A request is a call with its arguments, all checked.
type request struct {
	call        string
	stateBudget int
	shorten     bool
	position    *solitaire.Position
	moves       []solitaire.Move
	walk        solver.Walk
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
		root.Only("call", "state_budget", "rules", "position", "moves", "shorten")
		r.shorten = field.WithDefault(root.Get("shorten"), field.Field.Bool, true)
		r.position, r.moves = readPosition(root.Get("position"), root.Get("rules")), field.Moves(root.Get("moves"), solitaire.ParseMove)
	case callWinnable:
		root.Only("call", "state_budget", "rules", "game", "variant", "house_rules", "from", "tries")
		r.walk = readWalk(root, root.Get("rules"))
	default:
		root.Get("call").MustBe("solve, hint, review or winnable")
	}
	return r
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

// readPosition reads the JSON form of a solitaire.Snapshot.
func readPosition(f, file field.Field) *solitaire.Position {
	f.Only("game", "variant", "house_rules", "stock_passes", "tableau", "slots", "stock", "waste", "cells", "reserve", "foundations",
		"base_rank", "runs_removed")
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
		RunsRemoved: field.Optional(f.Get("runs_removed"), field.Field.Count),
	}
	if base := f.Get("base_rank"); base.Given() {
		base.Fail(snapshot.BaseRank.UnmarshalText(base.Bytes()))
	}
	if v == nil {
		return nil
	}
	position, err := snapshot.PositionIn(v)
	f.Fail(err)
	return position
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
