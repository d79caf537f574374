package solitaire

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fairdeal/card"
)

// A census counts, for each card, how many more of it the deck has than a position shows.
type census [256]int

func (p *Position) census() (absent census) {
	for _, c := range p.rules.FreshDeck() {
		absent[c]++
	}
	shown := slices.Concat(p.slots, p.reserve, p.waste, p.stock, p.cells[:])
	for _, pile := range p.tableau {
		shown = append(shown, pile.Cards...)
	}
	for _, top := range p.FoundationTops() {
		for height := range p.heightOf(top) {
			shown = append(shown, p.atHeight(height+1, top.Suit()))
		}
	}
	for _, c := range shown {
		absent[c]--
	}
	absent[card.None], absent[card.Unseen] = 0, 0
	return absent
}

// cards lists those that are absent, each as often as it is.
func (absent *census) cards() (cards []card.Card) {
	for c, count := range absent {
		for range count {
			cards = append(cards, card.Card(c))
		}
	}
	return cards
}

// removeRun counts a finished run as shown.
func (absent *census) removeRun(suit card.Suit) {
	for rank := card.Ace; rank <= card.King; rank++ {
		absent[card.New(rank, suit)]--
	}
}

// checkCards says which cards the position lacks, or has too often.
func (p *Position) checkCards() error {
	absent := p.census()
	if p.rules.spec.Goal == ToPairs {
		return p.checkPairsGone(&absent)
	}
	// A position does not say which suits its finished runs were of, so take those with the most cards absent.
	for range p.runsRemoved {
		var ofSuit [card.Suits]int
		for c, count := range absent {
			ofSuit[card.Card(c).Suit()] += count
		}
		absent.removeRun(card.Suit(slices.Index(ofSuit[:], slices.Max(ofSuit[:]))))
	}
	err := absent.check(p.rules.variant)
	if err != nil && p.rules.spec.Goal == ToRuns {
		return fmt.Errorf("with runs_removed at %d, %w", p.runsRemoved, err)
	}
	return err
}

// checkPairsGone cannot name a missing card, since a position does not list those removed; but they left in pairs.
func (p *Position) checkPairsGone(absent *census) error {
	var gone [card.King + 1][]card.Card
	for _, c := range absent.cards() {
		absent[c], gone[c.Rank()] = 0, append(gone[c.Rank()], c)
	}
	if err := absent.check(p.rules.variant); err != nil {
		return err
	}
	for low, high := card.Ace, card.Queen; low < high; low, high = low+1, high-1 {
		if len(gone[low]) != len(gone[high]) {
			return fmt.Errorf("a card is missing, since those that are gone do not pair up: look for it among %s",
				card.Spell(append(gone[low], gone[high]...)))
		}
	}
	return nil
}

// check names the cards that are missing, or there too often.
func (absent *census) check(v *Variant) error {
	var missing, doubled []card.Card
	for c, count := range absent {
		switch {
		case count != 0 && !card.Card(c).Valid():
			return errors.New("the position holds something that is no card: write each as in TH")
		case count > 0:
			missing = append(missing, card.Card(c))
		case count < 0:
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
		return errors.New("the cards are not the deck of " + v.title + " (" + strings.Join(faults, "; ") + ")")
	}
	return nil
}
