package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fairdeal/card"
	"fairdeal/solitaire"
)

// Text writes a position, a line for each place, under the names that moves use. Face-down cards are in brackets.
func Text(p *solitaire.Position) string {
	var text strings.Builder
	line := func(when bool, name string, value any) {
		if when {
			fmt.Fprintln(&text, strings.TrimSpace(fmt.Sprintf("%-7s %v", name, value)))
		}
	}
	for i, pile := range p.Tableau() {
		cards := card.Spell(pile.Cards[pile.FaceDown:])
		if pile.FaceDown > 0 {
			cards = "[" + card.Spell(pile.Cards[:pile.FaceDown]) + "] " + cards
		}
		line(true, fmt.Sprintf("t%d", i+1), cards)
	}
	shapes, first := p.Rules().Slots(), 0
	for i, shape := range shapes {
		if i+1 == len(shapes) || shapes[i+1].Row != shape.Row {
			line(true, fmt.Sprintf("p%d-%d", first+1, i+1), card.Spell(p.Slots()[first:i+1]))
			first = i + 1
		}
	}
	for _, place := range []struct {
		name  string
		cards []card.Card
	}{{"cells", p.Cells()}, {"reserve", p.Reserve()}, {"stock", p.Stock()}, {"waste", p.Waste()}, {"home", p.FoundationTops()}} {
		line(len(place.cards) > 0, place.name, card.Spell(place.cards))
	}
	line(p.Rules().HasBaseRank(), "base", p.BaseRank())
	line(p.RunsRemoved() > 0, "runs", p.RunsRemoved())
	return text.String()
}

// Board writes a position as Freecell Solver reads one. An opening with nothing in the cells or at home needs only its piles.
func Board(p *solitaire.Position) (string, error) {
	spec, piles := p.Rules().Spec(), p.Tableau()
	if !spec.Builds() || spec.Stock+spec.Reserve > 0 || p.Rules().HasBaseRank() || p.RunsRemoved() > 0 ||
		slices.ContainsFunc(p.Rules().Deal(0).Tableau, func(pile solitaire.Pile) bool { return pile.FaceDown > 0 }) {
		return "", errors.New("a board of Freecell Solver's has only open piles, cells and foundations: use --format text or json")
	}
	var text strings.Builder
	mark := ""
	if !p.IsOpening() || p.CardsHome() > 0 || slices.ContainsFunc(p.Cells(), card.Card.Valid) {
		text.WriteString("Foundations:")
		for _, top := range p.FoundationTops() {
			fmt.Fprintf(&text, " %s-%s", top.Suit(), top.Rank())
		}
		fmt.Fprintf(&text, "\nFreecells: %s\n", strings.ReplaceAll(card.Spell(p.Cells()), "--", "-"))
		mark = ": "
	}
	for _, pile := range piles {
		fmt.Fprintln(&text, strings.TrimSpace(mark+card.Spell(pile.Cards)))
	}
	return text.String(), nil
}
