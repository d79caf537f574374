package solitaire

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fairdeal/card"
)

// This file checks a position that comes from outside. It refuses what no game could show, but does not ask
// whether some line leads there, which would take a search.

// checkParts says which part of a snapshot the variant lacks, or cannot have at that size.
func (s *Snapshot) checkParts(v *Variant) error {
	dealt, talon := v.blankLayout(), len(s.Stock)+len(s.Waste)
	runs, mostRuns, mostFoundations := *cmp.Or(s.RunsRemoved, new(0)), 0, 0
	if v.kind == KindSpider {
		mostRuns = v.Decks() * card.Suits
	} else if v.HasFoundations() {
		mostFoundations = v.Decks() * card.Suits
	}
	mostTalon, mostWaste, mostPasses := len(dealt.Stock), 0, 0
	if v.kind == KindTriPeaks {
		mostTalon = deckSize // its waste takes the cards of the slots too
	}
	if v.hasWaste() {
		mostWaste = mostTalon
	}
	if v.hasStock() {
		mostPasses = cmp.Or(v.MaxPasses(), maxStockPasses)
	}
	for _, part := range []struct {
		name             string
		got, least, most int
	}{
		{"tableau piles", len(s.Tableau), len(dealt.Tableau), len(dealt.Tableau)},
		{"slots", len(s.Slots), len(dealt.Slots), len(dealt.Slots)},
		{"cards in the stock", len(s.Stock), 0, len(dealt.Stock)},
		{"cards in the waste", len(s.Waste), len(dealt.Waste), mostWaste},
		{"cards in the stock and the waste", talon, 0, mostTalon},
		{"cells", len(s.Cells), 0, v.FreeCells()},
		{"foundations", len(s.Foundations), 0, mostFoundations},
		{"runs removed", runs, 0, mostRuns},
		{"stock passes", s.StockPasses, 0, mostPasses},
	} {
		if part.got < part.least || part.got > part.most {
			return fmt.Errorf("the position has %d %s, but %s has %s", part.got, part.name, v.Title, span(part.least, part.most))
		}
	}
	return checkFaceDown(s.Tableau, dealt.Tableau, v)
}

// maxStockPasses is far more than any game takes, and keeps the count from overflowing.
const maxStockPasses = 1_000_000

func span(least, most int) string {
	switch {
	case most == 0:
		return "none"
	case least == most:
		return fmt.Sprint(most)
	}
	return fmt.Sprintf("from %d to %d", least, most)
}

func checkFaceDown(piles, dealt []Pile, v *Variant) error {
	deepest, all := 0, 0
	for _, pile := range dealt {
		deepest, all = max(deepest, pile.FaceDown), all+pile.FaceDown
	}
	total := 0
	for i, pile := range piles {
		switch total += pile.FaceDown; {
		case pile.FaceDown < 0 || pile.FaceDown > deepest:
			return fmt.Errorf("pile %d has %d cards face down, but a pile of %s has %s", i+1, pile.FaceDown, v.Title, span(0, deepest))
		case pile.FaceDown > 0 && pile.FaceDown >= len(pile.Cards):
			return fmt.Errorf("pile %d has no card face up, but the top one turns by itself: lower its face_down", i+1)
		}
	}
	if total > all {
		return fmt.Errorf("the position has %d cards face down, but %s deals only %d so", total, v.Title, all)
	}
	return nil
}

func (p *Position) check() error {
	listed := slices.Concat(p.waste, p.stock)
	for _, pile := range p.tableau {
		listed = append(listed, pile.Cards...)
	}
	if slices.ContainsFunc(listed, func(c card.Card) bool { return !c.Valid() }) {
		return errors.New("a pile, the stock or the waste holds something that is no card: write each as in TH")
	}
	return cmp.Or(p.game().check(p), p.checkHouseRules())
}

func (p *Position) checkHouseRules() error {
	if limit := p.rules.MaxPasses(); limit > 0 && p.StockPasses() > limit {
		return fmt.Errorf("the position is on pass %d, but max_passes is %d: allow more passes", p.StockPasses(), limit)
	}
	for i, c := range p.cells {
		if c != card.None && i >= p.rules.FreeCells() {
			return fmt.Errorf("the position has the %s in cell %d, but free_cells is %d: allow more cells", c.Name(), i+1, p.rules.freeCells)
		}
	}
	return nil
}

// A census counts, for each card, how many more of it the deck has than a position shows.
type census [256]int

func (p *Position) census() (absent census) {
	for _, c := range p.rules.FreshDeck() {
		absent[c]++
	}
	shown := slices.Concat(p.slots, p.waste, p.stock, p.cells[:])
	for _, pile := range p.tableau {
		shown = append(shown, pile.Cards...)
	}
	for _, top := range p.FoundationTops() {
		for rank := card.Ace; rank <= top.Rank(); rank++ {
			shown = append(shown, card.New(rank, top.Suit()))
		}
	}
	for _, c := range shown {
		absent[c]--
	}
	absent[card.None] = 0
	return absent
}

// check names the cards that are missing, or there too often.
func (absent census) check(r Rules) error {
	var missing, doubled []card.Card
	for c, count := range absent {
		if count > 0 {
			missing = append(missing, card.Card(c))
		} else if count < 0 {
			doubled = append(doubled, card.Card(c))
		}
	}
	var faults []string
	if missing != nil {
		faults = append(faults, "missing: "+card.Spell(missing))
	}
	if doubled != nil {
		faults = append(faults, "too often: "+card.Spell(doubled))
	}
	if faults != nil {
		return errors.New("the cards are not the deck of " + r.Variant().Title + " (" + strings.Join(faults, "; ") + ")")
	}
	return nil
}

// IsOpening reports whether the position is one that the game could have been dealt.
func (p *Position) IsOpening() bool {
	dealt := p.rules.blankLayout()
	return p.recycles == 0 && len(p.stock) == len(dealt.Stock) && len(p.waste) == len(dealt.Waste) &&
		!slices.Contains(p.slots, card.None) && slices.EqualFunc(p.tableau, dealt.Tableau, func(a, b Pile) bool {
		return len(a.Cards) == len(b.Cards) && a.FaceDown == b.FaceDown
	})
}

// blankLayout has the shape of every opening.
func (r Rules) blankLayout() Layout { return r.game().deal(r, r.FreshDeck()) }
