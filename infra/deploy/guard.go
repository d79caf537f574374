package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	"fairdeal/internal/api/deals"
	"fairdeal/internal/date"
	"fairdeal/internal/seed"
)

// deployTime is how long a deployment may take, so that a day which begins meanwhile counts as played.
const deployTime = time.Hour

// guard refuses libraries that would change a day that the service at a URL has already served.
func guard(liveURL string, next deals.GameList) error {
	var live deals.GameList
	var status deals.Status
	if err := errors.Join(fetch(liveURL+"/v1/games", &live), fetch(liveURL+"/v1/status", &status)); err != nil {
		return fmt.Errorf("cannot tell what the live service has dealt: %w", err)
	}
	if len(live.Games) == 0 || status.Time.IsZero() {
		return fmt.Errorf("%s does not answer as fairdeal does: check the address", liveURL)
	}
	var faults []error
	for _, game := range live.Games {
		var libraries []deals.Corpus
		if i := slices.IndexFunc(next.Games, func(g deals.Game) bool { return g.Game == game.Game && g.Variant == game.Variant }); i >= 0 {
			libraries = next.Games[i].Libraries
		}
		faults = append(faults, compare(game, libraries, date.Of(status.Time.Add(deployTime))))
	}
	return errors.Join(faults...)
}

func compare(live deals.Game, next []deals.Corpus, today date.Date) error {
	for day := date.FirstDaily; day <= today; day++ {
		switch was, will := inForce(live.Libraries, day), inForce(next, day); {
		case was == will || was.Corpus == 0: // a new daily changes none
		case will.Corpus > was.Corpus:
			return fmt.Errorf("%s: corpus %d cuts over on %s, which has come or is about to: remove it from seeds/, "+
				"and add it again with a later --cutover", live.Title, will.Corpus, will.Cutover)
		default:
			return fmt.Errorf("%s: %s was dealt from corpus %d (SHA-256 %.12s, %s, from %s), which this build lacks: "+
				"restore it to seeds/", live.Title, day, was.Corpus, was.SHA256, was.Schedule, was.Cutover)
		}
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
