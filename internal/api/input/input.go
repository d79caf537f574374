// Package input has the parameters that routes and pages share, and finds what they name.
package input

import (
	"slices"
	"strings"

	"fairdeal/internal/api"
	"fairdeal/internal/date"
	"fairdeal/internal/library"
	"fairdeal/internal/notation"
	"fairdeal/internal/resource"
	"fairdeal/seed"
	"fairdeal/solitaire"
)

// The errors that reading each part of a path can give.
var (
	DealErrors    = []api.Code{api.UnknownGame, api.UnknownVariant, api.InvalidSeed, api.NoLibrary}
	DateErrors    = []api.Code{api.InvalidDate, api.BeforeShip, api.FutureDate}
	LibraryErrors = []api.Code{api.UnknownGame, api.UnknownVariant, api.NoLibraryForVariant, api.NoLibrary}
	ChoiceErrors  = append(slices.Clip(LibraryErrors), api.EmptySelection)
)

// VariantPath is the input of a route with {game}/{variant}.
type VariantPath struct {
	Game    string `path:"game" doc:"As /v1/games lists it."`
	Variant string `path:"variant" doc:"As /v1/games lists it. A game that has only one calls it default."`
}

// Find returns the variant.
func (p VariantPath) Find(r *api.Request) (*solitaire.Variant, error) {
	return r.Catalog.Variant(p.Game, p.Variant)
}

// RulesQuery is the input that every route with a deal's seed takes.
type RulesQuery struct {
	RulesVersion int `json:"rules_version" default:"1" doc:"Absent means 1, for ever."`
}

// Check refuses a version that this release does not know.
func (q RulesQuery) Check() error {
	if q.RulesVersion != solitaire.RulesVersion {
		return api.InvalidRequest.Errorf("rules_version %d is unknown: give %d, or leave it out", q.RulesVersion, solitaire.RulesVersion)
	}
	return nil
}

// CodePath is the input of a puzzle's route with {seed}, whose options have the rules version.
type CodePath struct {
	Seed string `path:"seed" example:"1653FBCV0TKTY" doc:"A code of 13 symbols. Letter case and separators are forgiven."`
}

// SeedPath is the input of any other route with {seed}.
type SeedPath struct {
	CodePath
	RulesQuery
}

// Parse returns the seed.
func (p SeedPath) Parse() (seed.Seed, error) {
	code, err := notation.Code(p.Seed)
	if err != nil {
		return 0, err
	}
	return code, p.Check()
}

// DealPath is the input of a route with {game}/{variant}/{seed}.
type DealPath struct {
	VariantPath
	SeedPath
}

// Ref returns the deal. The router matches letter case, so a Microsoft deal's path may come here too.
func (p DealPath) Ref(r *api.Request) (resource.Ref, error) {
	if strings.EqualFold(p.Game+"/"+p.Variant, notation.MicrosoftPath) {
		return MicrosoftPath{p.Seed, p.RulesQuery}.Ref(r)
	}
	v, err := p.Find(r)
	if err != nil {
		return resource.Ref{}, err
	}
	code, err := p.Parse()
	return resource.Ref{Variant: v, Seed: code}, err
}

// MicrosoftPath is the input of a route with the {number} of a Microsoft deal.
type MicrosoftPath struct {
	Number string `path:"number" example:"617" doc:"From 1 to 8589934591."`
	RulesQuery
}

// Ref returns the deal.
func (p MicrosoftPath) Ref(*api.Request) (resource.Ref, error) {
	number, err := notation.MicrosoftDeal(p.Number)
	if err != nil {
		return resource.Ref{}, api.InvalidRequest.Blame(err)
	}
	return resource.MicrosoftRef(number), p.Check()
}

// A Path is one way of naming a deal.
type Path interface {
	Ref(*api.Request) (resource.Ref, error)
}

// A ChosenDeal is the input of a route that names a deal, and takes a difficulty and house rules.
type ChosenDeal[P Path] struct {
	Path  P
	Query ChoiceQuery
}

// Read returns the deal, and what is asked of it.
func (in ChosenDeal[P]) Read(r *api.Request) (resource.Ref, library.Choice, error) {
	ref, err := in.Path.Ref(r)
	if err != nil {
		return resource.Ref{}, library.Choice{}, err
	}
	choice, err := in.Query.Choice(ref.Variant)
	return ref, choice, err
}

// DatePath is the input of a route with {date}.
type DatePath struct {
	Date string `path:"date" example:"2026-06-15" doc:"A UTC date, from 2026-06-15 to today."`
}

// Day returns the date, if it has a daily as of today.
func (p DatePath) Day(today date.Date) (date.Date, error) {
	day, err := date.Parse(p.Date)
	if err != nil {
		return 0, api.InvalidDate.Blame(err)
	}
	return day, library.CheckDate(day, today)
}

// HouseQuery is the input of a route that takes house rules.
type HouseQuery struct {
	Scoring string               `json:"scoring" near:"vegas" doc:"vegas, in a game that has that score, allows as many passes as a draw turns cards, unless max_passes is given too."`
	House   solitaire.HouseRules `json:"house_rules"`
}

// IsVegas reports whether the query asks for Vegas.
func (q HouseQuery) IsVegas() bool { return strings.EqualFold(q.Scoring, notation.Vegas) }

// Rules returns a variant's rules under the query.
func (q HouseQuery) Rules(v *solitaire.Variant) (solitaire.Rules, error) {
	rules, err := notation.Rules(v, q.House, q.Scoring)
	return rules, api.InvalidRequest.Blame(err)
}

// ChoiceQuery is the input of a route that takes a difficulty and house rules.
type ChoiceQuery struct {
	Difficulty string `json:"difficulty" near:"level" doc:"easy, medium, hard, expert, master or any."`
	HouseQuery
}

// Level returns the difficulty, or 0 if none is given.
func (q ChoiceQuery) Level() (library.Level, error) {
	level, err := library.ParseLevel(q.Difficulty)
	return level, api.InvalidRequest.Blame(err)
}

// Choice returns what the query asks of a variant.
func (q ChoiceQuery) Choice(v *solitaire.Variant) (library.Choice, error) {
	level, err := q.Level()
	if err != nil {
		return library.Choice{}, err
	}
	rules, err := q.Rules(v)
	return library.Choice{Rules: rules, Difficulty: level}, err
}

// ChoicePath is the input of a route with {game}/{variant} that draws on a library or on a selection of it.
type ChoicePath struct {
	VariantPath
	Query ChoiceQuery
}

// Choice returns what is asked for.
func (p ChoicePath) Choice(r *api.Request) (library.Choice, error) {
	v, err := p.Find(r)
	if err != nil {
		return library.Choice{}, err
	}
	return p.Query.Choice(v)
}

// Today returns the path of the choice's daily for today.
func (p ChoicePath) Today(r *api.Request) DailyPath { return DailyPath{p, DatePath{r.Today.String()}} }

// DailyPath is the input of a route with {game}/{variant}/{date}.
type DailyPath struct {
	ChoicePath
	DatePath
}

// Pick returns the date's deal.
func (p DailyPath) Pick(r *api.Request) (library.Pick, error) {
	choice, err := p.Choice(r)
	if err != nil {
		return library.Pick{}, err
	}
	day, err := date.Parse(p.Date)
	if err != nil {
		return library.Pick{}, api.InvalidDate.Blame(err)
	}
	return library.Daily(r.Catalog, choice, day, r.Today)
}
