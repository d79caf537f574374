package library

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fairdeal/internal/date"
	"fairdeal/solitaire"
)

// A Plan asks a library for six dailies a day, the plain one and one of each level, with no deal used twice. Such a
// library is made as any other is, and ends as soon as it has enough. Its deals get their days when it is sealed.
type Plan struct {
	Days       int                  `json:"days"`
	Ramp       []Level              `json:"ramp,omitempty" doc:"The plain daily's level, from Monday to Sunday. With none it may have any."`
	HouseRules solitaire.HouseRules `json:"house_rules,omitzero" doc:"Those under which all its dailies are proven."`
}

// MaxDays is the most days in a plan.
const MaxDays = 3660

const (
	week = 7
	// tracks counts a day's dailies. A track has its level's number, and the plain daily's is 0.
	tracks = 1 + int(Master)
)

// ParseRamp reads seven levels, from Monday to Sunday.
func ParseRamp(text string) (ramp []Level, err error) {
	for name := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == ' ' }) {
		level, err := ParseLevel(name)
		if err != nil {
			return nil, err
		}
		ramp = append(ramp, level)
	}
	return ramp, checkRamp(ramp)
}

func checkRamp(ramp []Level) error {
	if len(ramp) != week || slices.Min(ramp) < Easy || slices.Max(ramp) > Master {
		return errors.New("a ramp has seven levels, from Monday to Sunday, as in easy,easy,medium,medium,hard,expert,master")
	}
	return nil
}

// Rules returns the rules under which the plan's deals hold, or says what is wrong with the plan.
func (p *Plan) Rules(v *solitaire.Variant) (solitaire.Rules, error) {
	rules, err := v.Rules().With(p.HouseRules)
	switch {
	case p.Days < 1 || p.Days > MaxDays:
		err = fmt.Errorf("a library cannot be made for %d days: give from 1 to %d", p.Days, MaxDays)
	case err != nil:
	case !(Choice{Rules: rules}).CanSelect():
		err = fmt.Errorf("a library's ratings cannot say which deals hold with %s: leave out the rules that they do not record", rules.WithoutLooser().House())
	case p.Ramp != nil:
		err = checkRamp(p.Ramp)
	}
	return rules, err
}

// String gives the plan as the command's flags, so two plans are the same if their strings are.
func (p *Plan) String() string {
	if p == nil {
		return "no --days"
	}
	flags := []string{fmt.Sprint("--days ", p.Days)}
	var ramp []string
	for _, level := range p.Ramp {
		ramp = append(ramp, level.String())
	}
	if ramp != nil {
		flags = append(flags, "--ramp "+strings.Join(ramp, ","))
	}
	for name, value := range p.HouseRules.All() {
		flags = append(flags, "--"+strings.ReplaceAll(name, "_", "-")+"="+value)
	}
	return strings.Join(flags, " ")
}

// Dailies counts those of all the plan's days.
func (p *Plan) Dailies() int { return p.Days * tracks }

// levelOf returns the level that a track asks for on a date.
func (p *Plan) levelOf(track Level, day date.Date) Level {
	switch {
	case track != 0:
		return track
	case p.Ramp == nil:
		return AnyLevel
	}
	return p.Ramp[(day.Start().Weekday()+week-1)%week]
}

// A Demand counts the deals that a plan still lacks, by the level that they must have.
type Demand struct {
	Rules   solitaire.Rules
	Lacking [AnyLevel + 1]int
}

// Demand returns all that the plan needs. The cutover is not yet known, so it allows for each weekday as the first.
func (p *Plan) Demand(v *solitaire.Variant) (d Demand, err error) {
	if d.Rules, err = p.Rules(v); err != nil {
		return d, err
	}
	for cutover := range date.Date(week) {
		var needs [AnyLevel + 1]int
		for leaf := range p.Dailies() {
			level := p.levelOf(Level(leaf%tracks), cutover+date.Date(leaf/tracks))
			needs[level]++
			d.Lacking[level] = max(d.Lacking[level], needs[level])
		}
	}
	return d, nil
}

// Offer counts the library's next deal, if the plan has a use for it.
func (d *Demand) Offer(g Grade) {
	switch {
	case !g.Holds(d.Rules):
	case d.Lacking[AnyLevel] > 0:
		d.Lacking[AnyLevel]--
	case d.Lacking[g.Level] > 0:
		d.Lacking[g.Level]--
	}
}

// Total is the number of deals that are lacking.
func (d *Demand) Total() (total int) {
	for _, count := range d.Lacking {
		total += count
	}
	return total
}

// assign returns the position in the library of each daily, by day and then by track. The plain dailies are chosen
// first and then each level's, and each is the first deal not yet used that has its level and holds under the rules.
func (p *Plan) assign(v *solitaire.Variant, cutover date.Date, ratings []byte) ([]int32, error) {
	rules, err := p.Rules(v)
	if err != nil {
		return nil, err
	}
	limit, _ := limitOf(rules) // Rules has seen that there is one
	positions, used := make([]int32, p.Dailies()), make([]bool, (len(ratings)-ratingsHeaderSize)/gradeSize)
	var next [AnyLevel + 1]int
	for track := range tracks {
		for day := range p.Days {
			choice := Choice{rules, p.levelOf(Level(track), cutover+date.Date(day))}
			at := &next[choice.Difficulty]
			for *at < len(used) && (used[*at] || !(filter{choice.Difficulty, limit}).admits(gradeAt(ratings, *at))) {
				*at++
			}
			if *at == len(used) {
				return nil, fmt.Errorf("it has too few deals with %s for its plan", choice.Parameters())
			}
			positions[day*tracks+track], used[*at] = int32(*at), true
		}
	}
	return positions, nil
}

// serves reports whether every deal that holds under the plan's rules holds under some others.
func (p *Plan) serves(rules solitaire.Rules) bool {
	own, _ := p.Rules(rules.Variant()) // the manifest was checked
	most, _ := limitOf(own)
	return Grade{Proof: most}.Holds(rules)
}

// dayOf returns which of the plan's days is played some days after the cutover. Once they are used up, whole weeks come
// round again, so that each weekday keeps its level.
func (p *Plan) dayOf(elapsed int) int {
	if elapsed < p.Days || p.Days < week {
		return elapsed % p.Days
	}
	return elapsed % (p.Days - p.Days%week)
}
