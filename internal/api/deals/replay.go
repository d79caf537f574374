package deals

import (
	"errors"

	"fairdeal/internal/api"
	"fairdeal/internal/api/input"
	"fairdeal/internal/movelist"
	"fairdeal/solitaire"
)

// A MovesBody is a line to replay.
type MovesBody struct {
	Moves    movelist.List       `json:"moves" doc:"Up to 50,000: a list, or one string with spaces, commas or line ends between them. A move is draw, or FROM-TO as in t3-t5x4; /docs has each game's."`
	Layout   *solitaire.Layout   `json:"layout,omitempty" doc:"Not needed. Any but the deal's own is refused."`
	Position *solitaire.Snapshot `json:"position,omitempty" doc:"Not needed. A replay starts from the opening, and any other is refused."`
}

type replayInput[Path input.Path] struct {
	Path Path
	input.HouseQuery
	Body MovesBody
}

func replay[Path input.Path](r *api.Request, in *replayInput[Path]) (solitaire.ScoredReport, error) {
	ref, err := in.Path.Ref(r)
	if err != nil {
		return solitaire.ScoredReport{}, err
	}
	rules, err := in.Rules(ref.Variant)
	if err != nil {
		return solitaire.ScoredReport{}, err
	}
	position := ref.Opening(rules)
	if err := errors.Join(
		api.CheckEcho("layout", in.Body.Layout, ref.Layout()), api.CheckEcho("position", in.Body.Position, position.Snapshot()),
	); err != nil {
		return solitaire.ScoredReport{}, err
	}
	moves, err := solitaire.ParseMoves(in.Body.Moves)
	if err != nil {
		return solitaire.ScoredReport{}, api.InvalidRequest.Blame(err)
	}
	return position.ReplayScored(moves), nil
}
