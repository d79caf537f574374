package puzzles

import (
	"fairdeal/internal/api"
	"fairdeal/internal/api/resource"
	"fairdeal/internal/puzzle"
	"fairdeal/internal/puzzle/game2048"
	"fairdeal/internal/seed"
	"fairdeal/internal/solitaire"
)

// A Query2048 has no options.
type Query2048 struct{}

// A Board2048 is a game's start.
type Board2048 struct {
	Origin
	Board game2048.Board `json:"board" doc:"Row by row, with 0 for an empty cell."`
}

// Board spawns the first two tiles.
func (Query2048) Board(origin Origin) (Board2048, error) {
	return Board2048{origin, game2048.New(origin.Seed).Board}, nil
}

// A Body2048 is a saved game, with the seed.
type Body2048 struct {
	Moves *solitaire.MoveList `json:"moves" doc:"left, right, up, down or undo."`
}

// A State2048 is a game after some moves.
type State2048 struct {
	Board         game2048.Board  `json:"board"`
	Score         int             `json:"score"`
	MovesPlayed   int             `json:"moves_played" doc:"Those that changed the board and were not undone."`
	PointsPerMove float64         `json:"points_per_move" doc:"score over moves_played."`
	Over          bool            `json:"over"`
	Illegal       *puzzle.Refusal `json:"illegal,omitempty" doc:"An undo with nothing to take back. The replay stops there."`
}

type replay2048 struct {
	resource.SeedPath
	Body Body2048
}

func game2048Routes() []api.Route {
	k := kind{puzzle.Game2048, "2048", "2048"}
	type dated struct {
		resource.DatePath
		Query2048
	}
	type seeded struct {
		resource.SeedPath
		Query2048
	}
	return append(boardRoutes[Board2048, Query2048, dated, seeded](k),
		playRoute(k, "replay", "The game after some moves", `{"moves": ["left", "up", "undo", "down"]}`, play2048))
}

func play2048(code seed.Seed, in *replay2048) (State2048, error) {
	moves, err := parseMoves(in.Body.Moves, game2048.ParseMove)
	game := game2048.New(code)
	refusal := puzzle.Replay(moves, game.Play)
	return State2048{game.Board, game.Score, game.Moves, game.PointsPerMove(), game.Over(), refusal}, err
}
