// Package solvers answers the JSON call of the solvers' WebAssembly module, which docs/javascript.md describes.
// The module itself is the command in the folder below, and `make generate` builds it.
package solvers

import (
	"cmp"
	"context"

	"github.com/valyala/fastjson"

	"fairdeal/internal/wasm"
	"fairdeal/solitaire"
	"fairdeal/solver"
)

// TableMemory bounds a search's tables. With the copies that they leave behind as they grow, they take about three
// times as much of the module's memory.
const TableMemory = 32 << 20

// A Handler answers requests, one at a time. No answer depends on an earlier one.
type Handler struct {
	solver *solver.Solver
	reader wasm.Reader
	json   fastjson.Arena
	output []byte
	brief  bool
}

// NewHandler returns a handler.
func NewHandler() *Handler { return &Handler{solver: solver.New()} }

// Call answers a request. Whatever is wrong with it is told in the answer's error. The answer holds until the next call.
func (h *Handler) Call(text []byte) []byte {
	defer h.json.Reset()
	h.brief = false
	answer, err := h.answer(text)
	h.output = wasm.Append(h.output[:0], answer, err)
	return h.output
}

// leastBriefBudget leaves alone the solvers whose whole budget is small.
const leastBriefBudget = 30_000

// briefStates is too few states to fill large tables.
const briefStates = 10_000

// WasBrief reports whether the latest call was one search, too short to have grown the solver's tables by much.
func (h *Handler) WasBrief() bool { return h.brief }

func (h *Handler) answer(text []byte) (*fastjson.Value, error) {
	r, err := h.readRequest(text)
	if err != nil {
		return nil, err
	}
	options := solver.Options{States: r.stateBudget, Memory: TableMemory, Shorten: r.shorten, Untimed: true}
	if r.brief { // a review makes several searches, which together should take about as long as a slow hint
		options.States = cmp.Or(r.stateBudget, max(solver.HintBudget(r.position.Rules())/4, leastBriefBudget))
	}
	switch r.call {
	case callHint:
		options.States = cmp.Or(options.States, solver.HintBudget(r.position.Rules()))
		return h.solve(r, options)
	case callReview:
		return h.review(r, options)
	case callAdvise:
		return h.advise(r)
	case callJudge:
		return h.judge(r)
	case callWinnable:
		return h.walk(r)
	}
	return h.solve(r, options)
}

func (h *Handler) solve(r request, options solver.Options) (*fastjson.Value, error) {
	if illegal := r.position.Replay(r.moves).Illegal; illegal != nil {
		return nil, solver.IllegalMoveError{IllegalMove: *illegal}
	}
	result, err := h.solver.Solve(context.Background(), r.position, options)
	if err != nil {
		return nil, err
	}
	h.brief = result.States < briefStates
	answer := h.verdict(result.Verdict, result.Line, result.Shortest)
	if result.Limit != "" {
		answer.Set("limit", h.json.NewString(string(result.Limit)))
	}
	answer.Set("states", h.json.NewNumberInt(result.States))
	return answer, nil
}

func (h *Handler) review(r request, options solver.Options) (*fastjson.Value, error) {
	review, err := h.solver.Review(context.Background(), r.position, r.moves, options)
	if err != nil {
		return nil, err
	}
	last, losing := h.json.NewNull(), h.json.NewNull()
	if review.LastWinnable != nil {
		last = h.json.NewNumberInt(*review.LastWinnable)
	}
	if move := review.LosingMove; move != nil {
		losing = h.json.NewObject()
		losing.Set("index", h.json.NewNumberInt(move.Index))
		losing.Set("move", h.json.NewString(move.Move.String()))
		losing.Set("certain", h.truth(move.Certain))
	}
	answer := h.verdict(review.Verdict, review.Moves, review.Shortest)
	answer.Set("last_winnable", last)
	answer.Set("losing_move", losing)
	if review.LostFromStart {
		answer.Set("lost_from_start", h.json.NewTrue())
	}
	return answer, nil
}

func (h *Handler) walk(r request) (*fastjson.Value, error) {
	options := solver.WalkBudget()
	if r.stateBudget > 0 {
		options = solver.Options{States: r.stateBudget}
	}
	options.Memory = TableMemory
	stop, err := h.solver.Walk(context.Background(), r.walk, options)
	if err != nil {
		return nil, err
	}
	answer := h.json.NewObject()
	answer.Set("seed", h.json.NewNull())
	if stop.Accepted {
		answer.Set("seed", h.json.NewString(stop.Seed.String()))
	}
	answer.Set("tries", h.json.NewNumberInt(stop.Tries))
	return answer, nil
}

// verdict begins the answer of a search.
func (h *Handler) verdict(verdict solver.Verdict, line []solitaire.Move, shortest bool) *fastjson.Value {
	answer := h.json.NewObject()
	answer.Set("verdict", h.json.NewString(string(verdict)))
	answer.Set("moves", h.moves(line))
	if shortest {
		answer.Set("shortest", h.json.NewTrue())
	}
	return answer
}

func (h *Handler) moves(line []solitaire.Move) *fastjson.Value {
	moves := h.json.NewArray()
	var spaced [16]byte // a space and one move, which Move.String would allocate
	for i := range line {
		moves.SetArrayItem(i, h.json.NewStringBytes(solitaire.AppendMoves(spaced[:0], line[i:i+1])[1:]))
	}
	return moves
}
