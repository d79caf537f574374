package solvers

import (
	"math"

	"fairdeal/card"
	"fairdeal/internal/wasm"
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
	return wasm.Decode(root, readCall)
}

func readCall(root wasm.Field) (r request) {
	if r.call = root.Get("call").Text(); root.Get("state_budget").Given() {
		r.stateBudget = root.Get("state_budget").Whole(1, math.MaxInt32)
	}
	switch r.call {
	case callSolve, callHint, callReview:
		root.Only("call", "state_budget", "position", "moves", "shorten")
		r.shorten = wasm.WithDefault(root.Get("shorten"), wasm.Field.Bool, true)
		r.position, r.moves = readPosition(root.Get("position")), wasm.Moves(root.Get("moves"), solitaire.ParseMove)
	case callWinnable:
		root.Only("call", "state_budget", "game", "variant", "house_rules", "from", "tries")
		r.walk = readWalk(root)
	default:
		root.Get("call").MustBe("solve, hint, review or winnable")
	}
	return r
}

func readWalk(f wasm.Field) solver.Walk {
	walk := solver.Walk{Tries: solver.WalkTries, Proven: true}
	if tries := f.Get("tries"); tries.Given() {
		walk.Tries = tries.Whole(1, maxTries)
	}
	walk.From = wasm.Parsed(f.Get("from"), seed.Parse)
	v, err := solitaire.Find(f.Get("game").Text(), readVariant(f))
	if err == nil {
		walk.Rules, err = v.With(readHouseRules(f.Get("house_rules")))
	}
	f.Fail(err)
	return walk
}

func readVariant(f wasm.Field) string {
	return wasm.WithDefault(f.Get("variant"), wasm.Field.Text, solitaire.DefaultVariant)
}

func readHouseRules(f wasm.Field) solitaire.HouseRules {
	if !f.Given() {
		return solitaire.HouseRules{}
	}
	f.Only("max_passes", "foundation_returns", "free_cells")
	return solitaire.HouseRules{
		MaxPasses:         wasm.Optional(f.Get("max_passes"), wasm.Field.Count),
		FoundationReturns: wasm.Optional(f.Get("foundation_returns"), wasm.Field.Bool),
		FreeCells:         wasm.Optional(f.Get("free_cells"), wasm.Field.Count),
	}
}

// readPosition reads the JSON form of a solitaire.Snapshot.
func readPosition(f wasm.Field) *solitaire.Position {
	f.Only("game", "variant", "house_rules", "stock_passes", "tableau", "slots", "stock", "waste", "cells", "foundations", "runs_removed")
	position, err := solitaire.Snapshot{
		Game:        f.Get("game").Text(),
		Variant:     readVariant(f),
		HouseRules:  readHouseRules(f.Get("house_rules")),
		StockPasses: wasm.WithDefault(f.Get("stock_passes"), wasm.Field.Count, 0),
		Tableau:     wasm.List(f.Get("tableau"), readPile),
		Slots:       wasm.List(f.Get("slots"), readPlace),
		Stock:       wasm.List(f.Get("stock"), readCard),
		Waste:       wasm.List(f.Get("waste"), readCard),
		Cells:       wasm.List(f.Get("cells"), readPlace),
		Foundations: wasm.List(f.Get("foundations"), readCard),
		RunsRemoved: wasm.Optional(f.Get("runs_removed"), wasm.Field.Count),
	}.Position()
	f.Fail(err)
	return position
}

func readPile(f wasm.Field) solitaire.Pile {
	f.Only("cards", "face_down")
	return solitaire.Pile{Cards: wasm.List(f.Get("cards"), readCard), FaceDown: wasm.WithDefault(f.Get("face_down"), wasm.Field.Count, 0)}
}

func readPlace(f wasm.Field) *card.Card { return wasm.Optional(f, readCard) }

func readCard(f wasm.Field) (c card.Card) {
	f.Fail(c.UnmarshalText(f.Bytes()))
	return c
}
