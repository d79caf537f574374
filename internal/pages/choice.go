package pages

import (
	"net/url"
	"strconv"

	"fairdeal/internal/api"
	"fairdeal/internal/api/input"
	"fairdeal/internal/library"
	"fairdeal/internal/notation"
	"fairdeal/solitaire"
)

// A cardChoice is what a card page's address asks for: the API's level and house rules, and whether to score as Vegas does.
type cardChoice struct {
	library.Choice
	Vegas bool
}

func readChoice(r *api.Request, v *solitaire.Variant) (cardChoice, error) {
	in, err := api.Bind[input.ChoiceQuery](r)
	if err != nil {
		return cardChoice{}, err
	}
	choice, err := in.Choice(v)
	if err != nil {
		return cardChoice{}, err
	}
	if choice.Difficulty == library.AnyLevel && choice.Rules.WithoutLooser() != v.Rules() {
		choice.Difficulty = 0 // the same selection, which must have the same calendar
	}
	return cardChoice{choice, in.IsVegas()}, nil
}

// query is the choice's one spelling in a page's address. It leaves out the limit that Vegas implies.
func (c cardChoice) query() url.Values {
	query, _ := url.ParseQuery(c.Parameters()) // it has nothing that needs escaping
	if c.Vegas {
		if spec := c.Rules.Spec(); spec.MaxPasses == spec.Draw {
			query.Del("max_passes")
		} else if spec.MaxPasses > 0 {
			query.Set("max_passes", strconv.Itoa(spec.MaxPasses))
		}
		query.Set("scoring", notation.Vegas)
	}
	return query
}

// queryFor keeps as much of the choice as suits another variant: the level always, and the rules within one game.
func (c cardChoice) queryFor(v *solitaire.Variant) url.Values {
	if v.Game() == c.Rules.Variant().Game() {
		if _, err := v.With(c.Rules.House()); err == nil && (!c.Vegas || v.HasVegas()) {
			return c.query()
		}
	}
	return c.levelAlone().query()
}

func (c cardChoice) levelAlone() cardChoice {
	return cardChoice{Choice: library.Choice{Rules: c.Rules.Variant().Rules(), Difficulty: c.Difficulty}}
}

func (c cardChoice) rulesAlone() cardChoice {
	c.Difficulty = 0
	return c
}

// in names what was chosen, as in "Hard, 3 passes, Vegas". It is empty if nothing was.
func (c cardChoice) in(w wording) string {
	parts := w.choices(c.Choice)
	if c.Vegas {
		parts = append(parts, w.say("choice.scoring.vegas"))
	}
	return capital(w.list(parts))
}

// choices words each part of a choice, such as "easy" and "3 passes".
func (w wording) choices(choice library.Choice) (parts []string) {
	if choice.Difficulty != 0 {
		parts = append(parts, w.level(choice.Difficulty.String()))
	}
	for name, value := range choice.Rules.House().All() {
		parts = append(parts, w.rule(name, value))
	}
	return parts
}

func (w wording) level(name string) string { return w.say("choice.difficulty." + name) }

func (w wording) rule(name, value string) string {
	count, _ := strconv.Atoi(value)
	return w.sayOr(w.say("house."+name+".count", "count", count), "house."+name+"."+value)
}
