package deals

import (
	"encoding/json"
	"slices"
	"strconv"
	"time"

	"fairdeal/internal/api"
	"fairdeal/internal/api/input"
	"fairdeal/internal/date"
	"fairdeal/internal/library"
	"fairdeal/internal/version"
	"fairdeal/solitaire"
)

func catalogRoutes() []api.Route {
	const tag = "Games and libraries"
	fileErrors := append(slices.Clip(input.LibraryErrors), api.LibrarySealed)
	return []api.Route{
		api.Operation(api.Op{
			ID: "listGames", Path: "/v1/games", Tag: tag, Summary: "Every variant and its libraries", Lifetime: api.UntilMidnight, Remember: true,
		}, func(r *api.Request, _ *struct{}) (GameList, error) { return ListGames(r.Catalog, r.Today), nil }),
		api.Operation(api.Op{
			ID: "getLibrary", Path: "/v1/libraries/{game}/{variant}/{corpus}", Tag: tag, Summary: "A library's seeds",
			Description: "Unsigned 64-bit little-endian integers with no header, from which an app can derive dailies offline.",
			ContentType: "application/octet-stream", Lifetime: api.ADay, Errors: fileErrors,
		}, seedFile),
		api.Operation(api.Op{
			ID: "getRatings", Path: "/v1/libraries/{game}/{variant}/{corpus}/ratings", Tag: tag, Summary: "A library's ratings",
			Description: "A header of 8 bytes, and 8 for each seed: its rating, its level, and what its lines ask of the rules. " +
				"With it an app can derive the daily of a difficulty or a house rule offline.",
			ContentType: "application/octet-stream", Lifetime: api.ADay, Errors: fileErrors,
		}, ratingsFile),
		api.Operation(api.Op{
			ID: "getStatus", Path: "/v1/status", Tag: tag, Summary: "The running version, its clock and its seals",
		}, func(r *api.Request, _ *struct{}) (Status, error) {
			return Status{version.String(), r.Time.UTC().Truncate(time.Second), r.Catalog.ManifestSHA256(), r.Catalog.Seals(r.Today)}, nil
		}),
	}
}

// A Status says what is running.
type Status struct {
	Version        string               `json:"version"`
	Time           time.Time            `json:"time"`
	ManifestSHA256 string               `json:"manifest_sha256"`
	Seals          []library.SealStatus `json:"seals" doc:"Each sealed version that is in force or to come."`
}

// A GameList has every variant.
type GameList struct {
	Games []Game `json:"games"`
}

// A Game is one variant.
type Game struct {
	Game       string          `json:"game"`
	Variant    string          `json:"variant"`
	Title      string          `json:"title"`
	Family     string          `json:"family,omitempty" doc:"The heading under which a list may show it."`
	Rules      string          `json:"rules" doc:"In a few sentences."`
	HasDaily   bool            `json:"has_daily"`
	Page       string          `json:"page,omitempty" doc:"That of its daily."`
	HouseRules []string        `json:"house_rules" doc:"The names of those that can change it."`
	File       json.RawMessage `json:"file,omitempty" doc:"The game file, if the game is the operator's own."`
	Libraries  []Corpus        `json:"libraries" doc:"Oldest first. A date uses the newest whose cutover is on or before it."`
}

// A Corpus is one version of a variant's library.
type Corpus struct {
	Corpus     int              `json:"corpus"`
	Count      int              `json:"count"`
	SHA256     string           `json:"sha256"`
	Cutover    date.Date        `json:"cutover"`
	Schedule   library.Schedule `json:"schedule" doc:"phash2, sequential or planned."`
	Label      string           `json:"label" doc:"Candidate i is seed_of(label:i). It is empty while a sealed version is secret."`
	Candidates int              `json:"candidates" doc:"How many were tried."`
	Ratings    *Ratings         `json:"ratings,omitempty" doc:"If the version is rated."`
	Sealed     bool             `json:"sealed,omitempty" doc:"Whether it was added sealed. It is then secret until its last deal has had its day, or a later version has cut over."`
	Plan       *library.Plan    `json:"plan,omitempty" doc:"If it was sealed with a daily for each level."`
	Root       string           `json:"root,omitempty" doc:"With sealed: the RFC 6962 Merkle root of its deals and their dates, in hex."`
}

// Ratings are the fingerprints of a version's ratings file and strict proofs.
type Ratings struct {
	Version      int    `json:"version" doc:"Of the simulated players and their scale."`
	SHA256       string `json:"sha256"`
	StrictSHA256 string `json:"strict_sha256"`
}

// ListGames describes a catalog, as far as it may be shown today.
func ListGames(catalog *library.Catalog, today date.Date) (list GameList) {
	for _, v := range catalog.Variants() {
		hasDaily := v.HasDaily() && (v.BuiltIn() || len(catalog.Versions(v)) > 0)
		game := Game{v.Game(), v.Name(), v.Title(), v.Family(), v.Summary(), hasDaily, "", []string{}, nil, []Corpus{}}
		for _, rule := range solitaire.AllHouseRules() {
			if rule.Choices(v) != nil {
				game.HouseRules = append(game.HouseRules, rule.Name)
			}
		}
		if hasDaily {
			game.Page = v.Page()
		}
		if !v.BuiltIn() {
			game.File = json.RawMessage(v.File())
		}
		for _, lib := range catalog.Versions(v) {
			corpus := Corpus{
				Corpus: lib.Corpus, Count: lib.Count, SHA256: lib.SHA256, Cutover: lib.Cutover, Schedule: lib.Schedule,
				Candidates: lib.Candidates, Sealed: lib.Sealed(), Root: lib.Seal.Root, Plan: lib.Plan,
			}
			if !catalog.Secret(lib, today) {
				corpus.Label = lib.Label
			}
			if lib.Rated() {
				corpus.Ratings = &Ratings{lib.Ratings.Version, lib.Ratings.SHA256, lib.Ratings.StrictSHA256}
			}
			game.Libraries = append(game.Libraries, corpus)
		}
		list.Games = append(list.Games, game)
	}
	return list
}

type libraryPath struct {
	input.VariantPath
	Corpus string `path:"corpus" example:"1" doc:"The version, from 1."`
}

// library returns the version, if its files may be shown.
func (p libraryPath) library(r *api.Request) (*library.Library, error) {
	v, err := p.Find(r)
	if err == nil {
		err = library.CheckVariant(v)
	}
	if err != nil {
		return nil, err
	}
	corpus, err := strconv.Atoi(p.Corpus)
	switch versions := r.Catalog.Versions(v); {
	case err != nil:
		return nil, api.InvalidRequest.Errorf("%.20q is not a corpus version: give a whole number, as in 1", p.Corpus)
	case len(versions) == 0:
		return nil, library.ErrNoLibrary
	case corpus < 1 || corpus > len(versions):
		return nil, api.NotFound.Errorf("%s has no corpus %d: /v1/games lists its versions", v.Title(), corpus)
	case r.Catalog.Secret(versions[corpus-1], r.Today):
		return nil, api.LibrarySealed.Errorf("corpus %d of %s is sealed until it is over: "+
			"meanwhile /v1/fairness/daily shows each day's deal to be in it", corpus, v.Title())
	default:
		return versions[corpus-1], nil
	}
}

func seedFile(r *api.Request, in *libraryPath) (api.File, error) {
	lib, err := in.library(r)
	if err != nil {
		return api.File{}, err
	}
	return api.File{Name: lib.File, Identity: lib.SHA256, Make: lib.Bytes}, nil
}

func ratingsFile(r *api.Request, in *libraryPath) (api.File, error) {
	lib, err := in.library(r)
	if err != nil {
		return api.File{}, err
	} else if !lib.Rated() {
		return api.File{}, api.NotFound.Errorf("corpus %d of %s has no ratings: /v1/games says which versions do", lib.Corpus, lib.Variant.Title())
	}
	return api.File{Name: lib.Ratings.File, Identity: lib.Ratings.SHA256, Make: lib.RatingsBytes}, nil
}
