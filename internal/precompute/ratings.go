package precompute

import (
	"cmp"
	"context"
	"fmt"
	"os"

	"fairdeal/internal/library"
	"fairdeal/internal/rating"
	"fairdeal/seed"
	"fairdeal/solitaire"
	"fairdeal/solver"
)

// rate gives a won attempt its rating and its strict proof. No clock bounds either.
func (a *attempt) rate(ctx context.Context, s *solver.Solver, v *solitaire.Variant, code seed.Seed, states int) (err error) {
	if a.strict, err = ProveStrict(ctx, s, v, code, a.line, states); err != nil {
		return err
	}
	a.rated = true
	a.rating, err = rating.Rate(v.Opening(code))
	return err
}

// addRatings gives contents the ratings and the strict proofs of the first count wins. It replays each line.
func (r run) addRatings(c *contents, v *solitaire.Variant, count int, codeOf func(candidate int) seed.Seed) error {
	c.ratingVersion, c.scale, c.ratings = rating.Version, r[0].header.Scale, library.NewRatings()
	scale := cmp.Or(c.scale, rating.ScaleOf(v))
	c.strict = func(file *os.File) error {
		return r.writeLines(file, count, func(a attempt) []solitaire.Move { return a.strict })
	}
	for a, err := range r.attempts(count) {
		if err != nil {
			return err
		} else if !a.outcome.kept() {
			continue
		}
		grade, err := library.NewGrade(v.Opening(codeOf(a.candidate)), a.rating, scale.LevelOf(a.rating), a.line, a.strict)
		if err != nil {
			return fmt.Errorf("%s: candidate %d: %w: remove the file, and make it again", r.fileOf(a), a.candidate, err)
		}
		c.ratings = library.AppendGrade(c.ratings, grade)
	}
	return nil
}

// CheckLevels checks that each deal's level is the one that the scale gives its rating, and counts the deals of each.
// It returns nil for a library with no ratings, or with those of another version, whose scale it does not know.
func CheckLevels(lib *library.Library) (map[library.Level]int, error) {
	if lib.Ratings.Version != rating.Version {
		return nil, nil
	}
	counts, scale := map[library.Level]int{}, cmp.Or(lib.Ratings.Scale, rating.ScaleOf(lib.Variant))
	for i := range lib.Count {
		grade, err := library.Entry{Library: lib, Index: i}.Grade()
		if err != nil {
			return nil, err
		} else if level := scale.LevelOf(grade.Rating); grade.Level != level {
			return nil, fmt.Errorf("%s: record %d is %s, but a rating of %d is %s", lib.Ratings.File, i, grade.Level, grade.Rating, level)
		}
		counts[grade.Level]++
	}
	return counts, nil
}

// rateAgain checks an entry's rating afresh, if it is of this version.
func rateAgain(entry library.Entry) error {
	if entry.Library.Ratings.Version != rating.Version {
		return nil
	}
	grade, err := entry.Grade()
	if err != nil {
		return err
	}
	fresh, err := rating.Rate(entry.Opening())
	if err == nil && fresh != grade.Rating {
		err = fmt.Errorf("it now rates %d, and %s has %d", fresh, entry.Library.Ratings.File, grade.Rating)
	}
	return err
}
