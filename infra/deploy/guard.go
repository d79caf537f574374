package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	"fairdeal/internal/api/deals"
	"fairdeal/internal/date"
	"fairdeal/seed"
)

// deployTime is how long a deployment may take, so that a day which begins meanwhile counts as played.
const deployTime = time.Hour

// guard refuses libraries that would change what the live service has published: a day that it has served, with
// or without a selection, or the root of a sealed version.
func guard(get getter, build libraries) error {
	var live deals.GameList
	var status deals.Status
	if err := errors.Join(get("/v1/games", &live), get("/v1/status", &status)); err != nil {
		return fmt.Errorf("cannot tell what the live service has dealt: %w", err)
	}
	if len(live.Games) == 0 || status.Time.IsZero() {
		return errors.New("the live service does not answer as fairdeal does: check the address")
	}
	var faults []error
	today := date.Of(status.Time.Add(deployTime))
	next := deals.ListGames(build.catalog, today)
	for _, game := range live.Games {
		var libraries []deals.Corpus
		if i := slices.IndexFunc(next.Games, func(g deals.Game) bool { return g.Game == game.Game && g.Variant == game.Variant }); i >= 0 {
			libraries = next.Games[i].Libraries
		}
		err := compareDays(game.Libraries, libraries, today)
		for _, was := range game.Libraries {
			err = cmp.Or(err, compareVersion(was, libraries, today, build.dir != ""))
		}
		if err != nil {
			faults = append(faults, fmt.Errorf("%s: %w", game.Title, err))
		}
	}
	return errors.Join(faults...)
}

const restore = "deploy with SEEDS set to the directory that holds it"

func compareDays(live, next []deals.Corpus, today date.Date) error {
	for day := date.FirstDaily; day <= today; day++ {
		switch was, will := inForce(live, day), inForce(next, day); {
		case was == will || was.Corpus == 0: // a new daily changes none
		case will.Corpus > was.Corpus:
			return fmt.Errorf("corpus %d cuts over on %s, which has come or is about to: take it out of its directory, "+
				"and add it again with a later --cutover", will.Corpus, will.Cutover)
		default:
			return fmt.Errorf("%s was dealt from corpus %d (SHA-256 %.12s, %s, from %s), which this build lacks: %s",
				day, was.Corpus, was.SHA256, was.Schedule, was.Cutover, restore)
		}
	}
	return nil
}

// compareVersion holds the next build to a live version's root, and from its cutover to its ratings, which decide
// the dailies of its selections. Before then, an open version may be withdrawn, but only from a directory that is named.
func compareVersion(was deals.Corpus, next []deals.Corpus, today date.Date, hasDirectory bool) error {
	var will deals.Corpus
	if was.Corpus >= 1 && was.Corpus <= len(next) {
		will = next[was.Corpus-1]
	}
	switch {
	case was.Root != "" && will.Root != was.Root:
		return fmt.Errorf("corpus %d is sealed with the published root %.12s, which this build lacks: %s", was.Corpus, was.Root, restore)
	case will.Corpus == 0 && !hasDirectory:
		return fmt.Errorf("corpus %d begins on %s, and this build lacks it: %s, or from which you removed it", was.Corpus, was.Cutover, restore)
	case was.Cutover > today:
	case will.Root != was.Root:
		return fmt.Errorf("corpus %d has been open since %s, and this build seals it: restore it, and seal a later version", was.Corpus, was.Cutover)
	case was.Ratings != nil && (will.Ratings == nil || *will.Ratings != *was.Ratings):
		return fmt.Errorf("corpus %d has served ratings %.12s and strict proofs %.12s, which this build lacks: restore those files",
			was.Corpus, was.Ratings.SHA256, was.Ratings.StrictSHA256)
	case was.Ratings == nil && will.Ratings != nil && was.Corpus > 1: // the first has no version before it to displace
		return fmt.Errorf("corpus %d gains ratings, but its cutover on %s has come or is about to: "+
			"restore it without them, and add a later version that has them", was.Corpus, was.Cutover)
	}
	return nil
}

// inForce returns all that decides a date's deal.
func inForce(libraries []deals.Corpus, day date.Date) (found deals.Corpus) {
	for _, c := range libraries {
		if c.Cutover <= day {
			found = deals.Corpus{Corpus: c.Corpus, Count: c.Count, SHA256: c.SHA256, Cutover: c.Cutover, Schedule: c.Schedule}
		}
	}
	return found
}

// A getter decodes the live service's answer for a path.
type getter func(path string, into any) error

func overHTTP(origin string) getter {
	return func(path string, into any) error { return fetch(origin+path, into) }
}

// fetch adds a query that the CDN has not seen, since it may hold an answer from before today's last deploy.
func fetch(url string, into any) error {
	client := http.Client{Timeout: 30 * time.Second}
	response, err := client.Get(url + "?fresh=" + seed.Random().String())
	if err != nil {
		return err
	}
	defer response.Body.Close() //nolint:errcheck // it was only read
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s answered %s", url, response.Status)
	}
	return json.NewDecoder(response.Body).Decode(into)
}
