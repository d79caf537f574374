package notation

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fairdeal/card"
	"fairdeal/solitaire"
)

// solvitaireRules are a game as the solver Solvitaire describes one.
type solvitaireRules struct {
	Piles struct {
		Count       int
		Build       string `json:"build policy"`
		Spaces      string `json:"spaces policy"`
		Diagonal    bool   `json:"diagonal deal"`
		MoveGroup   string `json:"move built group"`
		GroupPolicy string `json:"move built group policy"`
		FaceUp      string `json:"face up cards"`
	} `json:"tableau piles"`
	Foundations struct {
		Present, Removable bool
		Initial            string `json:"initial cards"`
		Base               string `json:"base card"`
		OnlyRuns           bool   `json:"only complete pile moves"`
		CompletePiles      bool   `json:"complete piles"` // the same, as its parser spells it
	}
	Hole struct {
		Present bool
		Base    string `json:"base card"`
		Loops   bool   `json:"build loops"`
	}
	Cells struct {
		Count  int
		Filled int `json:"pre-filled"`
	}
	Stock struct {
		Size   int
		To     string `json:"deal type"`
		Draw   int    `json:"deal count"`
		Redeal bool
	}
	Reserve struct {
		Size    int
		Stacked bool
	}
	Accordion, Sequences map[string]any
	MaxRank              int  `json:"max rank"`
	TwoDecks             bool `json:"two decks"`
}

// A gameFile gathers our words for a game, and the reasons why they cannot say it.
type gameFile struct {
	words  map[string]any
	faults []error
}

func (g *gameFile) say(when bool, word string, value any) {
	if when {
		g.words[word] = value
	}
}

func (g *gameFile) refuse(when bool, field string, value any) {
	if when {
		g.faults = append(g.faults, fmt.Errorf("%s: no game file can say Solvitaire's %.40q", field, fmt.Sprint(value)))
	}
}

// translate returns our word for one of Solvitaire's. Each table has its default under "".
func (g *gameFile) translate(field, theirs string, ours map[string]string) string {
	word, known := ours[theirs]
	g.refuse(!known, field, theirs)
	return word
}

// readSolvitairesRules returns the game file that says the same. A code deals other cards than a seed of Solvitaire's.
func readSolvitairesRules(text, name string) ([]byte, error) {
	var r solvitaireRules
	r.Piles.Count, r.Foundations.Present, r.Hole.Loops, r.Stock.Draw, r.MaxRank = 8, true, true, 1, int(card.King)
	if err := decodeJSON(text, &r); err != nil {
		return nil, err
	}
	strict := json.NewDecoder(strings.NewReader(wholeWithPoint().ReplaceAllString(text, "$1$2")))
	strict.DisallowUnknownFields()
	if err := strict.Decode(&r); err != nil {
		return nil, fmt.Errorf("it is not as Solvitaire's rules are: %s", strings.TrimPrefix(err.Error(), "json: "))
	}
	g := &gameFile{words: map[string]any{"game": name}}
	g.refuse(r.Sequences["count"] != nil && r.Sequences["count"] != 0.0, "sequences", "sequences")
	g.refuse(r.Accordion["size"] != nil && r.Accordion["size"] != 0.0, "accordion", "accordion")
	g.refuse(r.MaxRank != int(card.King), "max rank", r.MaxRank)
	if g.faults != nil {
		return nil, errors.Join(g.faults...)
	}
	var started int
	if r.Hole.Present {
		started = r.sayHole(g)
	} else {
		started = r.sayFoundations(g)
		r.sayBuilding(g)
	}
	r.sayDeal(g, started)
	if g.faults != nil {
		return nil, errors.Join(g.faults...)
	}
	return json.Marshal(g.words)
}

func (r *solvitaireRules) decks() int {
	if r.TwoDecks {
		return 2
	}
	return 1
}

// sayHole and sayFoundations return the number of cards that start there.
func (r *solvitaireRules) sayHole(g *gameFile) int {
	g.refuse(r.Foundations.Present, "foundations", "hole with foundations")
	g.refuse(r.Piles.Build != "no-build", "build policy", "hole with building on the piles")
	g.refuse(r.Stock.Size > 0 && (r.Stock.To != "hole" || r.Stock.Draw != 1 || r.Stock.Redeal), "stock", "hole with any stock but one that deals a card onto it")
	g.say(true, "goal", "waste")
	g.say(r.Hole.Loops, "wrap", true)
	g.say(r.Hole.Base != "random", "waste_start", cmp.Or(r.Hole.Base, "AS"))
	return 1
}

func (r *solvitaireRules) sayFoundations(g *gameFile) int {
	f := r.Foundations
	g.refuse(!f.Present, "foundations", "game with neither foundations nor a hole")
	g.say(f.OnlyRuns || f.CompletePiles, "goal", "runs")
	g.say(f.Removable, "foundation_returns", true)
	switch start := cmp.Or(f.Initial, "none") + " from " + cmp.Or(f.Base, "A"); start {
	case "none from A":
	case "all from A":
		g.say(true, "foundation_start", "aces")
		return card.Suits * r.decks()
	case "one from random":
		g.say(true, "foundation_start", "dealt")
		g.say(true, "wrap", true)
		return 1
	default:
		g.refuse(true, "initial cards and base card", start)
	}
	return 0
}

func (r *solvitaireRules) sayBuilding(g *gameFile) {
	p := r.Piles
	builds := map[string]string{"": "any-suit", "any-suit": "any-suit", "red-black": "other-colour", "same-suit": "same-suit", "no-build": "none"}
	build := g.translate("build policy", p.Build, builds)
	space := g.translate("spaces policy", p.Spaces, map[string]string{
		"": "any", "any": "any", "kings": "king", "no-build": "none", "auto-reserve-then-any": "any",
	})
	// The last of these only spares the search some moves, and wins the same deals as "yes".
	move := g.translate("move built group", p.MoveGroup, map[string]string{
		"": "card", "no": "card", "yes": "run", "partial-if-card-above-buildable": "run",
	})
	if policy := p.GroupPolicy; move == "run" && policy != "" && policy != "same-as-build" && builds[policy] != build {
		move = g.translate("move built group policy", policy, map[string]string{"same-suit": "suit-run", "no-build": "card"})
	}
	if build == "none" {
		space = "none" // where it has no building, Solvitaire moves no card to a space either
	}
	g.words["build"], g.words["space"], g.words["move"] = build, space, move
	g.say(p.Spaces == "auto-reserve-then-any", "reserve_fills_spaces", true)

	if r.Stock.Size > 0 && g.translate("deal type", r.Stock.To, map[string]string{"": "", "waste": "", "tableau piles": "piles"}) != "" {
		g.say(true, "draw", "piles")
	} else if r.Stock.Size > 0 {
		g.say(true, "draw", r.Stock.Draw)
	}
	g.say(r.Stock.Size > 0 && r.Stock.Redeal, "max_passes", "unlimited")
}

func (r *solvitaireRules) sayDeal(g *gameFile, started int) {
	g.say(r.TwoDecks, "decks", 2)
	g.say(r.Cells.Count != 0, "free_cells", r.Cells.Count)
	g.say(r.Cells.Filled != 0, "cells_filled", r.Cells.Filled)
	g.say(r.Stock.Size != 0, "stock", r.Stock.Size)
	g.say(r.Reserve.Size != 0, "reserve", r.Reserve.Size)
	g.say(r.Reserve.Size != 0 && r.Reserve.Stacked, "reserve_stacked", true)
	g.say(g.translate("face up cards", r.Piles.FaceUp, map[string]string{"": "", "all": "", "top": "covered"}) != "", "face_down", "covered")

	count, left := r.Piles.Count, 52*r.decks()-started-r.Cells.Filled-r.Stock.Size-r.Reserve.Size
	if count < 1 || count > solitaire.MaxPiles || left < count || left > 104 {
		g.faults = append(g.faults, fmt.Errorf("tableau piles: %d cards are left for %d piles: give 1 to %d piles, with a card for each", left, count, solitaire.MaxPiles))
		return
	}
	// Rows are dealt until the cards run out. A diagonal deal's first rows go from the right, each one card shorter.
	sizes := make([]int, count)
	for row := 0; left > 0; row++ {
		for i := 0; i < count && left > 0; i++ {
			if pile := count - 1 - i; !r.Piles.Diagonal || row >= count {
				sizes[i], left = sizes[i]+1, left-1
			} else if pile >= row {
				sizes[pile], left = sizes[pile]+1, left-1
			}
		}
	}
	g.say(true, "piles", sizes)
	g.say(count > 13, "pile_rows", 2)
}

// isSolvitairesRules goes by the words that are Solvitaire's alone, since its files name no game.
func isSolvitairesRules(members map[string]any) bool {
	_, sized := members["stock"].(map[string]any)
	_, reserved := members["reserve"].(map[string]any)
	return members["game"] == nil && (sized || reserved || slices.ContainsFunc(
		[]string{"tableau piles", "foundations", "hole", "cells", "accordion", "sequences", "max rank", "two decks"},
		func(word string) bool { return members[word] != nil }))
}
