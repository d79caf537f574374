package solitaire

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"fairdeal/card"
)

// This file checks a position that comes from outside. It refuses what no game could show, but does not ask
// whether some line leads there, which would take a search.

// checkParts says which part of a snapshot the game lacks, or cannot have at that size.
func (s *Snapshot) checkParts(r Rules) error {
	spec, dealt := &r.spec, r.blank()
	var mostRuns, mostFoundations, mostWaste, mostPasses, leastReserve int
	mostTalon := spec.Stock + len(dealt.waste)
	switch spec.Goal {
	case ToFoundations:
		mostFoundations = spec.Decks * card.Suits
	case ToRuns:
		mostRuns = spec.Decks * card.Suits
	case ToWaste:
		mostTalon = r.cards()
	}
	if spec.HasWaste() {
		mostWaste = mostTalon
	}
	if spec.Recycles() {
		mostPasses = maxStockPasses // checkRulesKept names the limit
	} else if spec.Stock > 0 {
		mostPasses = 1
	}
	if !spec.ReserveStacked {
		leastReserve = spec.Reserve
	}
	for _, part := range []struct {
		name             string
		got, least, most int
	}{
		{"tableau piles", len(s.Tableau), len(dealt.tableau), len(dealt.tableau)},
		{"slots", len(s.Slots), len(dealt.slots), len(dealt.slots)},
		{"cards in the stock", len(s.Stock), 0, spec.Stock},
		{"cards in the waste", len(s.Waste), len(dealt.waste), mostWaste},
		{"cards in the stock and the waste", len(s.Stock) + len(s.Waste), 0, mostTalon},
		{"cells", len(s.Cells), 0, max(spec.FreeCells, r.variant.spec.FreeCells)},
		{"places in the reserve", len(s.Reserve), leastReserve, spec.Reserve},
		{"foundations", len(s.Foundations), 0, mostFoundations},
		{"runs removed", *cmp.Or(s.RunsRemoved, new(0)), 0, mostRuns},
		{"stock passes", s.StockPasses, 0, mostPasses},
	} {
		if part.got < part.least || part.got > part.most {
			return fmt.Errorf("the position has %d %s, but %s has %s", part.got, part.name, r.variant.title, span(part.least, part.most))
		}
	}
	return checkFaceDown(s.Tableau, r.variant)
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

// checkFaceDown lets the piles come in any order, since some programs sort them.
func checkFaceDown(piles []Pile, v *Variant) error {
	deepest, all := 0, 0
	for _, count := range v.deal.faceDown {
		deepest, all = max(deepest, count), all+count
	}
	total := 0
	for i, pile := range piles {
		switch total += pile.FaceDown; {
		case pile.FaceDown < 0 || pile.FaceDown > deepest:
			return fmt.Errorf("pile %d has %d cards face down, but a pile of %s has %s", i+1, pile.FaceDown, v.title, span(0, deepest))
		case pile.FaceDown > 0 && pile.FaceDown >= len(pile.Cards):
			return fmt.Errorf("pile %d has no card face up, but the top one turns by itself: lower its face_down", i+1)
		}
	}
	if total > all {
		return fmt.Errorf("the position has %d cards face down, but %s deals only %d so", total, v.title, all)
	}
	return nil
}

// check says why play could not have led to the snapshot's position.
func (s *Snapshot) check(p *Position) error {
	listed := slices.Concat(p.waste, p.stock)
	for _, pile := range p.tableau {
		listed = append(listed, pile.Cards...)
	}
	if p.rules.spec.ReserveStacked {
		listed = append(listed, p.reserve...)
	}
	if slices.ContainsFunc(listed, func(c card.Card) bool { return !c.Valid() }) {
		return errors.New("a pile, the stock or the waste holds something that is no card: write each as in TH")
	}
	if err := cmp.Or(p.checkCards(), p.checkTable(), p.checkRulesKept()); err != nil {
		return err
	}
	// Taking it for the first pass could call a lost game winnable.
	if limit := p.rules.spec.MaxPasses; limit > 1 && s.StockPasses == 0 && !p.IsOpening() {
		return fmt.Errorf("the game is in progress and has %d passes, but the position does not say which it is on: give stock_passes", limit)
	}
	return nil
}

func (p *Position) checkTable() error {
	s := &p.rules.spec
	if dealt := s.Stock - len(p.stock); s.DealsOntoPiles && len(p.stock) > 0 && dealt%s.Draw != 0 {
		return fmt.Errorf("the stock has %d cards, but it deals them %d at a time: move some to the piles", len(p.stock), s.Draw)
	}
	for i, pile := range p.tableau {
		for s.Goal == ToRuns && len(pile.Cards) > 0 {
			if pile.endsInFinishedRun() {
				return fmt.Errorf("pile %d holds a finished run, which leaves by itself: count it in runs_removed", i+1)
			}
			pile.Cards = pile.Cards[:len(pile.Cards)-1]
			if s.Move == AnyGroup || s.Wrap || s.UpOrDown {
				break // a group can bring a run's last cards with others on top of them
			}
		}
	}
	for slot, c := range p.slots {
		if cover, covered := p.rules.variant.deal.cover(p.slots, slot); c == card.None && covered {
			return fmt.Errorf("slot %d is empty, though the card in slot %d still covers it: list the slots row by row from the top", slot+1, cover+1)
		}
	}
	return nil
}

// checkRulesKept holds the position to those of its rules that a house rule can change.
func (p *Position) checkRulesKept() error {
	s := &p.rules.spec
	if s.MaxPasses > 0 && p.StockPasses() > s.MaxPasses {
		return fmt.Errorf("the position is on pass %d, but max_passes is %d: allow more passes", p.StockPasses(), s.MaxPasses)
	}
	for i, c := range p.cells {
		if c != card.None && i >= s.FreeCells {
			return fmt.Errorf("the position has the %s in cell %d, but free_cells is %d: allow more cells", c.Name(), i+1, s.FreeCells)
		}
	}
	if s.ReserveFillsSpaces && len(p.reserve) > 0 && slices.ContainsFunc(p.tableau, isEmpty) {
		return errors.New("a pile is empty, but the reserve fills it by itself: move the reserve's top card there")
	}
	if !p.rules.showsOnlyRuns() {
		return nil
	}
	for i, pile := range p.tableau {
		if bottom := len(pile.Cards) - pile.runLength(p.Fits); bottom > pile.FaceDown {
			return fmt.Errorf("the face-up cards of pile %d are no run, since the %s lies on the %s: correct its cards or its face_down",
				i+1, pile.Cards[bottom].Name(), pile.Cards[bottom-1].Name())
		}
	}
	return nil
}

// showsOnlyRuns reports whether a face-up card can lie on another only by the build.
func (r *Rules) showsOnlyRuns() bool {
	for i, size := range r.variant.deal.sizes {
		if size > r.variant.deal.faceDown[i]+1 {
			return false
		}
	}
	return !r.spec.DealsOntoPiles
}
