package freecell

import (
	"fairdeal/card"
	"fairdeal/internal/engine/cardset"
	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

type set = cardset.Set

const (
	piles    = 8
	maxCells = 4
)

// Two cards of a rank and a colour are twins. A card is the guest of the two that it can lie on, its hosts.

// A state is a position. Moves only ever add cards that continue a pile's top run, so a pile is that run
// on a base: some of the runs that the pile had at the start.
type state struct {
	runs        [piles]set // a run has one card of each of its ranks, so a set gives its order
	cells, home set
	bases       [piles]baseID
}

// A baseID is an index into deal.bases. Base 0 is the bare table, and a pile's others are numbered in a
// row, from the bottom up.
type baseID = uint8

// A base is the part of a pile under its top run.
type base struct {
	cards      set
	run        set // its own top run
	anchor     set // the card that lies on it: no other ever can
	blocked    set // the cards that cannot go home from above it, since it holds a lower one of their suit
	beneath    baseID
	runs       uint8 // how many it holds
	anchorCost int32
	cost       int32 // of its runs, and of its anchor
}

// A deal holds what no move changes.
type deal struct {
	cells   int
	weights *weights
	bases   [64]base
	origins [65]origin // the last is for no card
}

// An origin tells where a card was at the start.
type origin struct {
	pile uint8
	base baseID // the smallest that holds it, if any does
	on   baseID // that its run lay on
}

func (d *deal) load(p *solitaire.Position, w *weights) (s state) {
	d.cells, d.weights = len(p.Cells()), w
	s.home = cardset.Home(p.Foundations()[0])
	for _, c := range p.Cells() {
		if c != card.None {
			s.cells |= cardset.Of(c).Bit()
		}
	}
	next := baseID(1)
	for i, pile := range p.Tableau() {
		var blocked set
		for _, c := range pile.Cards {
			id := cardset.Of(c)
			if run := s.runs[i]; run != 0 && !id.FitsOn(run.Lowest()) {
				under, b := &d.bases[s.bases[i]], &d.bases[next]
				*b = base{cards: under.cards | run, run: run, anchor: id.Bit(), blocked: blocked, beneath: s.bases[i]}
				b.runs = under.runs + 1
				b.anchorCost = w.anchorCost(b)
				b.cost = under.cost + w.runCost(under, run) + b.anchorCost
				s.bases[i], s.runs[i] = next, 0
				next++
			}
			s.runs[i] |= id.Bit()
			blocked |= id.Higher()
			d.origins[id] = origin{uint8(i), next, s.bases[i]}
		}
	}
	return s
}

func (s *state) won() bool { return s.home == cardset.Deck }

// tops returns the uncovered cards of the piles.
func (s *state) tops() set {
	r := &s.runs
	return r[0]&-r[0] | r[1]&-r[1] | r[2]&-r[2] | r[3]&-r[3] | r[4]&-r[4] | r[5]&-r[5] | r[6]&-r[6] | r[7]&-r[7]
}

// pileOf returns the pile in whose top run a card lies. It finds the number a bit at a time, since a loop's
// exit is one that no processor predicts.
func (s *state) pileOf(c cardset.ID) uint8 {
	r := &s.runs
	c &= 63
	return uint8((r[1]|r[3]|r[5]|r[7])>>c&1 | (r[2]|r[3]|r[6]|r[7])>>c&1<<1 | (r[4]|r[5]|r[6]|r[7])>>c&1<<2)
}

// placeOf returns where a card of the top runs or the cells lies.
func (s *state) placeOf(c cardset.ID) uint8 { return s.pileOf(c) | uint8(s.cells>>(c&63)&1)*inCells }

// key hashes a state to 64 bits, whatever the order of its piles and cells, and whichever way round the
// twins of some classes lie.
func (s *state) key(alike set) uint64 {
	key := search.Mix(^uint64(s.cells&^alike|(s.cells&alike).Counted())) ^ uint64(s.home)
	secondTwins := alike &^ cardset.FirstTwins
	for i, run := range &s.runs {
		key += search.Mix(uint64(run-run&secondTwins>>1) | uint64(s.bases[i])<<cardset.Count)
	}
	return key
}
