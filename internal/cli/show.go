package cli

import (
	"fmt"
	"io"
	"strings"

	"fairdeal/card"
	"fairdeal/solitaire"
)

// show prints a position, a line for each place, under the names that moves use. Face-down cards are in brackets.
func show(out io.Writer, p *solitaire.Position) {
	line := func(name, cards string) { fmt.Fprintln(out, strings.TrimSpace(fmt.Sprintf("%-8s%s", name, cards))) }
	for i, pile := range p.Tableau() {
		cards := card.Spell(pile.Cards[pile.FaceDown:])
		if pile.FaceDown > 0 {
			cards = "[" + card.Spell(pile.Cards[:pile.FaceDown]) + "] " + cards
		}
		line(fmt.Sprintf("t%d", i+1), cards)
	}
	first := 0
	for _, length := range slotRows[p.Rules().Spec().Goal] {
		line(fmt.Sprintf("p%d-%d", first+1, first+length), card.Spell(p.Slots()[first:first+length]))
		first += length
	}
	if len(p.Cells()) > 0 {
		line("cells", card.Spell(p.Cells()))
	}
	for _, place := range []struct {
		name  string
		cards []card.Card
	}{{"stock", p.Stock()}, {"waste", p.Waste()}, {"home", p.FoundationTops()}} {
		if len(place.cards) > 0 {
			line(place.name, card.Spell(place.cards))
		}
	}
	if p.RunsRemoved() > 0 {
		line("runs", fmt.Sprint(p.RunsRemoved()))
	}
}

var slotRows = map[solitaire.Goal][]int{solitaire.ToPairs: {1, 2, 3, 4, 5, 6, 7}, solitaire.ToWaste: {3, 6, 9, 10}}
