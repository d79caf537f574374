package fairness

import (
	"fairdeal/internal/api"
	"fairdeal/internal/api/input"
	"fairdeal/internal/date"
	"fairdeal/internal/library"
	"fairdeal/internal/resource"
	"fairdeal/seed"
)

// A Derivation shows each step from a date to its seed.
type Derivation struct {
	Game           string              `json:"game"`
	Variant        string              `json:"variant"`
	Date           date.Date           `json:"date"`
	Corpus         int                 `json:"corpus"`
	Cutover        date.Date           `json:"cutover"`
	Schedule       library.Schedule    `json:"schedule" doc:"phash2: index is hash mod count. sequential: it is days since the cutover, mod count. So is a selection, unless the version is planned: its plan then gives each day and level a deal."`
	Tuple          []string            `json:"tuple,omitempty" doc:"Two atoms and two binaries, for Erlang's phash2."`
	Hash           *uint32             `json:"hash,omitempty"`
	Selection      *resource.Selection `json:"selection,omitempty" doc:"If a difficulty or a house rule was given."`
	SelectionIndex *int                `json:"selection_index,omitempty" doc:"Days since the cutover, mod the selection's count. index is then that entry's position in the library."`
	RatingsSHA256  string              `json:"ratings_sha256,omitempty" doc:"With selection: the file that it follows from."`
	Count          int                 `json:"count" doc:"Of the library."`
	Index          int                 `json:"index"`
	LibrarySHA256  string              `json:"library_sha256"`
	Sealed         *library.Inclusion  `json:"sealed,omitempty" doc:"If the version was added sealed."`
	Secret         bool                `json:"secret" doc:"Whether it could not be known before its day."`
	Seed           seed.Seed           `json:"seed"`
	Links          resource.Links      `json:"links"`
}

func derivation(r *api.Request, in *input.DailyPath) (Derivation, error) {
	pick, err := in.Pick(r)
	if err != nil {
		return Derivation{}, err
	}
	deal, err := resource.NewDaily(pick)
	if err != nil {
		return Derivation{}, err
	}
	lib, v := pick.Library, pick.Library.Variant
	steps := Derivation{
		Game: v.Game(), Variant: v.Name(), Date: pick.Date, Corpus: lib.Corpus, Cutover: lib.Cutover, Schedule: library.Sequential,
		Count: lib.Count, Index: pick.Index, LibrarySHA256: lib.SHA256, Secret: deal.Secret, Seed: pick.Seed, Links: deal.Links,
	}
	if pick.Selection != nil {
		steps.Selection, steps.SelectionIndex, steps.RatingsSHA256 = deal.Selection, &pick.Place, lib.Ratings.SHA256
	}
	switch {
	case pick.Selection == nil && lib.Schedule == library.Hashed:
		steps.Schedule, steps.Tuple, steps.Hash = lib.Schedule, []string{v.Game(), v.Name(), pick.Date.String(), library.Salt}, &pick.Hash
	case lib.Sealed():
		steps.Schedule, steps.Sealed = lib.Schedule, new(library.Inclusion)
		*steps.Sealed, err = pick.Inclusion()
	}
	return steps, err
}
