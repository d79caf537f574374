// Package puzzles has the JSON routes of the puzzles function.
package puzzles

import (
	"errors"
	"net/http"
	"slices"

	"fairdeal/internal/api"
	"fairdeal/internal/api/input"
	"fairdeal/internal/date"
	"fairdeal/internal/notation"
	"fairdeal/internal/puzzle/boards"
	"fairdeal/internal/resource"
)

// Routes returns the routes.
func Routes() []api.Route {
	return slices.Concat(queensRoutes(), minesweeperRoutes(), game2048Routes())
}

// A kind is one puzzle. Each has its routes spelt out, since the router cannot tell a puzzle's name from a seed.
type kind[Options boards.Options[Board], Board any] struct {
	name, title string
	heavy       bool // some boards take long to make
}

// Every route of a puzzle takes the same options, so one that is added to them is added to all.
type (
	datedInput[Options any] struct {
		input.DatePath
		Options Options
	}
	seededInput[Options any] struct {
		input.CodePath
		Options Options
	}
	playInput[Options, Body any] struct {
		seededInput[Options]
		Body Body
	}
)

func (k kind[Options, Board]) path() string { return "/v1/puzzles/" + k.name }

func (k kind[Options, Board]) boardRoutes() []api.Route {
	return []api.Route{
		api.Operation(api.Op{
			ID: "getDaily" + k.title, Path: k.path() + "/daily", Tag: k.title, Summary: "Today's board",
			Description: "Check it at the address in its links, which holds after midnight.", Lifetime: api.UntilMidnight, Remember: true, Heavy: k.heavy,
		}, func(r *api.Request, options *Options) (Board, error) { return k.onDate(*options, r.Today, r.Today) }),
		api.Operation(api.Op{
			ID: "getDated" + k.title, Path: k.path() + "/daily/{date}", Tag: k.title, Summary: "The board of a date",
			Lifetime: api.ADay, Heavy: k.heavy, Errors: input.DateErrors,
		}, func(r *api.Request, in *datedInput[Options]) (board Board, err error) {
			day, err := in.Day(r.Today)
			if err != nil {
				return board, err
			}
			return k.onDate(in.Options, day, r.Today)
		}),
		api.Operation(api.Op{
			ID: "get" + k.title, Path: k.path() + "/{seed}", Tag: k.title, Summary: "The board of a seed",
			Lifetime: api.ADay, Heavy: k.heavy, Errors: []api.Code{api.InvalidSeed},
		}, func(_ *api.Request, in *seededInput[Options]) (board Board, err error) {
			code, err := notation.Code(in.Seed)
			if err != nil {
				return board, err
			}
			board, err = in.Options.Board(boards.BySeed(code))
			return board, api.InvalidRequest.Blame(err)
		}),
	}
}

func (k kind[Options, Board]) onDate(options Options, day, today date.Date) (board Board, err error) {
	origin, err := resource.OnDate(k.name, day, today)
	if err != nil {
		return board, err
	}
	board, err = options.Board(origin)
	return board, api.InvalidRequest.Blame(err)
}

// errMeantVersion2 refuses play that names no rules version, and finishes the seed's board of version 2. It would
// otherwise be judged on a board that the player never saw.
var errMeantVersion2 = errors.New("that finishes this seed's board of rules version 2, and the request names no version, which means 1: " +
	"post to the address in the board's links, which has all its options")

// playRoute returns the route that judges play on a seed's board. All that judge refuses is the caller's fault.
func playRoute[Options boards.Options[Board], Board, Body, Out any](
	k kind[Options, Board], verb, summary, example string, judge func(boards.Origin, Options, Body) (Out, error),
) api.Route {
	return api.Operation(api.Op{
		ID: verb + k.title, Method: http.MethodPost, Path: k.path() + "/{seed}/" + verb, Tag: k.title, Summary: summary,
		Errors: []api.Code{api.InvalidSeed}, Example: example,
	}, func(_ *api.Request, in *playInput[Options, Body]) (out Out, err error) {
		code, err := notation.Code(in.Seed)
		if err != nil {
			return out, err
		}
		out, err = judge(boards.BySeed(code), in.Options, in.Body)
		return out, api.InvalidRequest.Blame(err)
	})
}
