package solvers

import (
	"context"
	"maps"
	"slices"

	"github.com/valyala/fastjson"

	"fairdeal/locales"
	"fairdeal/solver"
)

func (h *Handler) advise(r request) (*fastjson.Value, error) {
	advice, err := h.solver.Advise(context.Background(), r.view, r.effort)
	if err != nil {
		return nil, err
	}
	answer := h.verdict(advice.Verdict, advice.Moves, false)
	answer.Set("reason", h.reason(&advice.Reason))
	answer.Set("win_chance", h.json.NewNumberFloat64(advice.WinChance))
	answer.Set("rough", h.truth(advice.Rough))
	return answer, nil
}

// judge answers for some of a game's moves, so that its caller can show progress.
func (h *Handler) judge(r request) (*fastjson.Value, error) {
	if illegal := r.position.Clone().Replay(r.moves).Illegal; illegal != nil {
		return nil, solver.IllegalMoveError{IllegalMove: *illegal}
	}
	r.position.Replay(r.moves[:r.from])
	answer, judgements := h.json.NewObject(), h.json.NewArray()
	for i := r.from; i < min(r.from+r.count, len(r.moves)); i++ {
		j, err := h.solver.Judge(context.Background(), r.position, i, r.moves[i], r.review)
		if err != nil {
			return nil, err
		}
		judgements.SetArrayItem(i-r.from, h.judgement(j))
		r.position.Replay(r.moves[i : i+1])
	}
	answer.Set("judgements", judgements)
	answer.Set("rough", h.truth(h.solver.Rough(r.position.Rules())))
	return answer, nil
}

func (h *Handler) judgement(j solver.Judgement) *fastjson.Value {
	answer, kind, better := h.json.NewObject(), h.json.NewNull(), h.json.NewNull()
	if j.Kind != nil {
		kind = h.json.NewString(string(*j.Kind))
	}
	if j.Better != nil {
		better = h.moves(j.Better)
	}
	answer.Set("index", h.json.NewNumberInt(j.Index))
	answer.Set("move", h.json.NewString(j.Move.String()))
	answer.Set("best_chance", h.json.NewNumberFloat64(j.BestChance))
	answer.Set("win_chance", h.json.NewNumberFloat64(j.WinChance))
	answer.Set("kind", kind)
	answer.Set("lost_game", h.truth(j.LostGame))
	answer.Set("better", better)
	answer.Set("reason", h.reason(j.Reason))
	return answer
}

func (h *Handler) reason(r *solver.Reason) *fastjson.Value {
	if r == nil {
		return h.json.NewNull()
	}
	answer := h.argument(r.Message)
	answer.Set("text", h.json.NewString(r.Text))
	return answer
}

// argument writes a message, or any value that one takes.
func (h *Handler) argument(value any) *fastjson.Value {
	switch value := value.(type) {
	case int:
		return h.json.NewNumberInt(value)
	case string:
		return h.json.NewString(value)
	case []string:
		list := h.json.NewArray()
		for i, item := range value {
			list.SetArrayItem(i, h.json.NewString(item))
		}
		return list
	case locales.Message:
		message, args := h.json.NewObject(), h.json.NewObject()
		for _, name := range slices.Sorted(maps.Keys(value.Args)) {
			args.Set(name, h.argument(value.Args[name]))
		}
		message.Set("code", h.json.NewString(value.Code))
		message.Set("args", args)
		return message
	}
	return h.json.NewNull()
}

func (h *Handler) truth(is bool) *fastjson.Value {
	if is {
		return h.json.NewTrue()
	}
	return h.json.NewFalse()
}
