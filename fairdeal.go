// Package fairdeal gives a Go program the daily deals, and the whole service as an [http.Handler].
//
// Start with [Open]. The rules, deals and positions are in package solitaire, and the solvers in package solver; a
// program that needs no dailies should import only those, since this package embeds every library of proven deals.
// A date keeps its daily in every release.
package fairdeal

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"time"

	"fairdeal/internal/api"
	"fairdeal/internal/date"
	"fairdeal/internal/library"
	"fairdeal/internal/service"
	"fairdeal/seed"
	"fairdeal/seeds/proofs"
	"fairdeal/solitaire"
)

// Options are a service's settings. The zero value is safe to serve.
type Options struct {
	// Seeds is a directory that `fairdeal library add` wrote, which is laid over the built-in libraries. What is added to
	// it later is served without a restart.
	Seeds string
	// PublicURL is the origin of the sitemap's and the pages' absolute links, as in https://deals.example.com.
	PublicURL string
	// RevealSolutions gives out the lines of today's dailies before the day ends.
	RevealSolutions bool
	// Log gets a line for each request and each fault. If it is nil, slog's default logger gets only the faults.
	Log *slog.Logger
	// Now is the clock, or nil for the system's.
	Now func() time.Time
}

// A Service deals dailies, and answers every route and page. It is safe for concurrent use.
type Service struct{ server *service.Server }

// Open checks every library against its manifest, and returns their service.
func Open(options Options) (_ *Service, err error) {
	env := &api.Env{Now: options.Now, Log: options.Log, RevealSolutions: options.RevealSolutions}
	if env.Now == nil {
		env.Now = time.Now
	}
	if env.Log == nil {
		env.Log = slog.New(faultsOnly{slog.Default().Handler()})
	}
	if options.PublicURL != "" {
		if env.PublicURL, err = api.ParsePublicURL(options.PublicURL); err != nil {
			return nil, err
		}
	}
	sources := []library.Source{proofs.Source()}
	if options.Seeds != "" {
		sources = append(sources, library.Dir(options.Seeds))
	}
	server, err := service.NewServer(env, options.Seeds, func() (*library.Catalog, error) { return library.Open(sources...) })
	if err != nil {
		return nil, err
	}
	server.Env().Catalog.WarnOfSeals(env.Log, date.Of(env.Now()))
	return &Service{server}, nil
}

type faultsOnly struct{ slog.Handler }

func (h faultsOnly) Enabled(ctx context.Context, level slog.Level) bool {
	return level > slog.LevelInfo && h.Handler.Enabled(ctx, level)
}

// ServeHTTP answers the API and the pages. Their links start at the root, so mount it at "/", or on a host of its own.
func (s *Service) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.server.ServeHTTP(w, r) }

// Variants lists the built-in games, and then those in Options.Seeds. Only these have dailies.
func (s *Service) Variants() solitaire.Catalogue { return s.server.Env().Catalog.Variants() }

// A Level is a fifth of a game's deals, by how hard simulated players find them.
type Level string

// The levels. Mixed asks for the plain daily, which may be of any.
const (
	Mixed  Level = ""
	Easy   Level = "easy"
	Medium Level = "medium"
	Hard   Level = "hard"
	Expert Level = "expert"
	Master Level = "master"
)

// The errors of a Service wrap these.
var (
	ErrNoDaily        = library.ErrVariantHasNone // the variant has no library
	ErrBeforeFirst    = library.ErrBeforeShip     // the date is before the first daily
	ErrFutureDate     = library.ErrFutureDate
	ErrEmptySelection = library.ErrEmptySelection // no stored deal has the level and is proven under the rules
	ErrWithheld       = errors.New("the line of one of today's dailies is withheld until 00:00 UTC")
)

// A Daily is a date's deal, which is proven winnable under the rules that it was asked for.
type Daily struct {
	Date   string // in UTC, as in 2026-06-15
	Number int    // from 1
	EndsAt time.Time
	Seed   seed.Seed
	Rules  solitaire.Rules
	Level  Level // the deal's own, or Mixed if its library has no ratings
	Par    int   // the moves of its Solution, which was found with every card in sight

	service *Service
	pick    library.Pick
}

// Today returns the daily of the present date in UTC. House rules and a level each give another one.
func (s *Service) Today(rules solitaire.Rules, level Level) (Daily, error) {
	return s.On(date.Of(s.server.Env().Now()).String(), rules, level)
}

// On returns the daily of a date that has come, written as in 2026-06-15.
func (s *Service) On(day string, rules solitaire.Rules, level Level) (Daily, error) {
	if rules.Variant() == nil {
		return Daily{}, errors.New("the rules are of no game: get them from a variant's Rules or With")
	}
	env := s.server.Env()
	when, dateErr := date.Parse(day)
	difficulty, levelErr := library.ParseLevel(string(level))
	if err := errors.Join(dateErr, levelErr); err != nil {
		return Daily{}, err
	}
	// The caller may have read the game's file too, and so have a variant of its own.
	asked := rules.Variant()
	if own, err := env.Catalog.Variant(asked.Game(), asked.Name()); err == nil && own.File() == asked.File() {
		rules, _ = own.With(rules.House()) // which the same file has allowed already
	}
	pick, err := library.Daily(env.Catalog, library.Choice{Rules: rules, Difficulty: difficulty}, when, date.Of(env.Now()))
	if err != nil {
		return Daily{}, err
	}
	grade, err := pick.Grade()
	if err != nil {
		return Daily{}, err
	}
	par, err := pick.Par(rules)
	return Daily{when.String(), library.DailyNumber(when), when.End(), pick.Seed, rules, Level(grade.Level.String()), par, s, pick}, err
}

// Opening deals the game. Replay a player's moves on it to check a win.
func (d Daily) Opening() *solitaire.Position { return d.Rules.Opening(d.Seed) }

// Solution returns a line that wins the daily under its rules. It is withheld just when the API's is.
func (d Daily) Solution() ([]solitaire.Move, error) {
	if d.service == nil {
		return nil, errors.New("the daily is from no service: get it from Today or On")
	}
	env := d.service.server.Env()
	if withheld, err := library.IsWithheld(env.Catalog, d.pick.Entry, d.pick.Choice, date.Of(env.Now())); err != nil {
		return nil, err
	} else if withheld && !env.RevealSolutions {
		return nil, ErrWithheld
	}
	proof, _, err := d.pick.ProofUnder(d.pick.Choice.Rules.House())
	return proof.Moves, err
}
