package solitaire

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fairdeal/card"
	"fairdeal/internal/field"
)

// This file reads the words of a game file that say where the cards are dealt.

func (r reader) readDeal(v *Variant) {
	s, d := &v.spec, &v.deal
	slots := r.when(!s.Builds(), "slots", `the goal "waste" or "pairs"`)
	if piles := r.when(!slots.Given(), "piles", "a game with no slots"); slots.Given() {
		var err error
		d.slots, err = parseSlots(field.List(slots, field.Field.Text))
		slots.Fail(err)
	} else {
		d.readPiles(piles)
	}
	if s.DealsOntoPiles {
		s.Draw = len(d.sizes)
	}
	d.readFaceDown(r.get("face_down"))
	d.kingsToBottom = flag(r.when(!slots.Given(), "kings_to_bottom", "piles"), false)
	v.pileRows = whole(r.when(!slots.Given(), "pile_rows", "piles"), 1, 3, 1)
	d.cellsFilled = whole(r.when(s.FreeCells > 0, "cells_filled", "free_cells"), 0, s.FreeCells, 0)
	d.foundations = word[foundationStart](r.when(v.HasFoundations(), "foundation_start", `the goal "foundations"`), foundationStartNames)
	if start := r.when(s.Goal == ToWaste, "waste_start", `the goal "waste"`); s.Goal == ToWaste {
		if d.wasteDealt = !start.Given() || strings.EqualFold(start.Text(), "dealt"); !d.wasteDealt {
			d.wasteCard = field.Parsed(start, card.Parse)
		}
	}
	if r.variant.Given() {
		r.variant.Fail(v.checkCount())
	} else {
		r.file.Fail(v.checkCount())
	}
}

// readPiles reads the piles' sizes, or several such lists that are dealt one after another.
func (d *deal) readPiles(f field.Field) {
	rounds := field.List(f, func(item field.Field) field.Field { return item })
	if len(rounds) == 0 || !rounds[0].IsList() {
		rounds = []field.Field{f}
	}
	for i, round := range rounds {
		sizes := readSizes(round)
		if i == 0 {
			d.sizes = make([]int, len(sizes))
		}
		if len(sizes) == 0 || len(sizes) > MaxPiles || len(sizes) != len(d.sizes) || len(d.order) > 2*deckSize {
			round.MustBe(fmt.Sprintf("a list of 1 to %d numbers: the cards of each pile", MaxPiles))
			return
		}
		for row := range slices.Max(sizes) {
			for pile, size := range sizes {
				if row < size {
					d.order = append(d.order, uint8(pile))
					d.sizes[pile]++
				}
			}
		}
	}
	if slices.Contains(d.sizes, 0) {
		f.Fail(errors.New("a pile has no card: deal at least one to each"))
	}
}

func readSizes(f field.Field) []int {
	return field.List(f, func(size field.Field) int { return size.Whole(0, deckSize) })
}

func (d *deal) readFaceDown(f field.Field) {
	d.faceDown = make([]int, len(d.sizes))
	switch {
	case !f.Given():
	case says(f, "covered"):
		d.slotsFaceDown = d.slots != nil
		for i, size := range d.sizes {
			d.faceDown[i] = size - 1
		}
	default:
		if d.faceDown = readSizes(f); len(d.faceDown) != len(d.sizes) || d.slots != nil {
			f.MustBe(`"covered", or a list with a number for each pile`)
			return
		}
		for i, size := range d.sizes {
			if d.faceDown[i] >= size {
				f.Fail(fmt.Errorf("pile %d would have no card face up, since it has only %d", i+1, size))
			}
		}
	}
}

// checkCount says how the deal's cards fail to add up to the deck.
func (v *Variant) checkCount() error {
	d, home, waste := &v.deal, 0, 0
	switch d.foundations {
	case acesHome:
		home = card.Suits * v.spec.Decks
	case dealtBase:
		home = 1
	}
	if d.startsWaste() {
		waste = 1
	}
	var terms []string
	total := 0
	for _, part := range []struct {
		word  string
		cards int
	}{
		{"piles", len(d.order)}, {"slots", len(d.slots)}, {"cells_filled", d.cellsFilled}, {"reserve", v.spec.Reserve},
		{"foundation_start", home}, {"waste_start", waste}, {"stock", v.spec.Stock},
	} {
		if total += part.cards; part.cards > 0 {
			terms = append(terms, fmt.Sprint(part.word, " ", part.cards))
		}
	}
	if total != v.cards() {
		return fmt.Errorf("the cards add up to %d (%s), but the deck has %d", total, cmp.Or(strings.Join(terms, ", "), "none"), v.cards())
	}
	return nil
}
