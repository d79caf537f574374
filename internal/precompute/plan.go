package precompute

import (
	"cmp"
	"fmt"
	"math"

	"fairdeal/internal/library"
	"fairdeal/internal/rating"
	"fairdeal/seed"
	"fairdeal/seeds"
	"fairdeal/solitaire"
)

// NewPlan returns a plan in the form that is stored, or nil for no days.
func NewPlan(v *solitaire.Variant, days int, ramp []library.Level, house solitaire.HouseRules) (*library.Plan, error) {
	if days == 0 {
		if ramp != nil || house != (solitaire.HouseRules{}) {
			return nil, refuse("a ramp and house rules are for a library that is made by the day: add --days")
		}
		return nil, nil
	}
	plan := &library.Plan{Days: days, Ramp: ramp, HouseRules: house}
	rules, err := plan.Rules(v)
	if err != nil {
		return nil, RefusalError{err}
	}
	plan.HouseRules = rules.WithoutLooser().House() // any deal holds under the rest
	return plan, nil
}

func (j *Job) checkPlan() error {
	demand, err := j.Plan.Demand(j.Variant)
	switch {
	case err != nil:
		return RefusalError{err}
	case !j.Rated:
		return refuse("--days needs each deal's level: leave out --ratings=false")
	case j.Count != 0 && j.Shard == (Shard{}):
		return refuse("--days decides how many seeds to keep: leave out --count")
	}
	return checkWithinReach(demand)
}

// checkWithinReach refuses a plan whose deals are so rare in the built-in library that no library could hold enough.
func checkWithinReach(demand library.Demand) error {
	builtIn, err := library.Open(seeds.Source())
	if err != nil {
		return err
	}
	for _, lib := range builtIn.Versions(demand.Rules.Variant()) {
		for _, level := range library.Levels {
			choice, found := library.Choice{Rules: demand.Rules, Difficulty: level}, 0
			if selection, err := lib.Select(choice); err == nil {
				found = selection.Count
			}
			if lib.Rated() && demand.Lacking[level]*lib.Count > found*library.MaxCount {
				return refuse("the plan needs %d deals with %s, and only %d in %d have that, so a library of %d would be too small: "+
					"ask for fewer days, or looser rules", demand.Lacking[level], choice.Parameters(), found, lib.Count, library.MaxCount)
			}
		}
	}
	return nil
}

// follow makes the summary count towards a journal's plan, if it has one, as one of some shards.
func (s *Summary) follow(h header, shards int) error {
	if h.Plan == nil {
		return nil
	}
	v, err := h.Find()
	if err == nil {
		s.scale = cmp.Or(h.Scale, rating.ScaleOf(v))
		s.demand, err = h.Plan.Demand(v)
	}
	for level, count := range s.demand.Lacking {
		if shards > 1 && count > 0 {
			// A merge ends with the shard that tried the fewest candidates, which is the luckiest. Hence the margin.
			share := float64(count) / float64(shards)
			s.demand.Lacking[level] = int(share + 4*math.Sqrt(share) + 8)
		}
	}
	s.Label, s.Plan, s.Needed = h.Label, h.Plan, s.demand.Total()
	return err
}

// offer gives the plan a deal that was won.
func (s *Summary) offer(a attempt) error {
	if s.Plan == nil || !a.outcome.kept() {
		return nil
	}
	v := s.demand.Rules.Variant()
	grade, err := library.NewGrade(v.Opening(seed.Candidate(s.Label, a.candidate)), a.rating, s.scale.LevelOf(a.rating), a.line, a.strict)
	if err != nil {
		return fmt.Errorf("%s: candidate %d: %w: remove the file, and make it again", s.File, a.candidate, err)
	}
	s.demand.Offer(grade)
	s.Found = s.Needed - s.demand.Total()
	return nil
}

// PlanProgress reads the shards of a run that has a plan, in the order of a merge, until the plan is met or one shard ends.
func PlanProgress(journals []string) (Summary, error) {
	r, err := openRun(journals)
	if err != nil {
		return Summary{}, err
	}
	return r.planProgress()
}

func (r run) planProgress() (s Summary, err error) {
	if err := s.follow(r[0].header, 1); err != nil {
		return s, err
	}
	for a, err := range r.attempts(library.MaxCount) {
		if s.File = r.fileOf(a); err == nil {
			err = s.count(a)
		}
		if err != nil || s.Found == s.Needed {
			return s, err
		}
	}
	return s, nil
}

// plannedCount returns how many seeds the library of a run with a plan has.
func (r run) plannedCount(asked int) (int, error) {
	s, err := r.planProgress()
	switch {
	case err != nil:
		return 0, err
	case asked != 0:
		return 0, refuse("the shards were made with %s, which decides how many seeds to keep: leave out --count", s.Plan)
	case s.Found < s.Needed && s.Kept == library.MaxCount:
		return 0, refuse("a library is full at %d seeds, with %d of the %d deals that the plan needs: ask for fewer days, or looser rules", s.Kept, s.Found, s.Needed)
	case s.Found < s.Needed:
		return 0, refuse("the shards hold %d of the %d deals that the plan needs before %s ends: run each again, and add --count %d",
			s.Found, s.Needed, r.shortest().File, max(r.shortest().Kept*5/4, s.Needed/len(r))+10)
	}
	return s.Kept, nil
}
