package building

import (
	"math/bits"

	"fairdeal/solitaire"
)

// The features of a position. Their weighted sum guesses how far it is from a win, and only orders the search.
const (
	inPile       = iota // a card in a pile
	offHost             // one that does not lie on a host
	offSuit             // one that lies on a host of another suit
	overLower           // one that lies over a lower card
	overOwnSuit         // one that lies over a lower card of its suit
	overOwnHost         // one that does not lie on a host, but over one
	overUrgent          // how soon the cards beneath it are wanted
	highOffHost         // the height of one that does not lie on a host
	lowOnFloor          // how far the bottom card of a pile is below the highest rank
	turnedDown          // a card face down
	overPlayable        // a card that lies over one that could go home
	noSpace             // there is no space
	fewSpaces           // each space fewer than three
	unfitting           // four faces that could go on no pile
	inCellNow           // a card in a cell
	noCell              // there is no empty cell, nor a space
	inReserveNow        // a card in the reserve
	inTalonNow          // a card in the stock or the waste, or still to be dealt
	inWasteNow          // a card in the waste, under a limit on passes
	unevenHome          // the gap between the highest foundation and the lowest
	perMove             // a move of the line so far
	perDoubling         // each doubling of the positions that have dug equally far
	perCrowd            // each 64 such positions
	perStage            // each doubling of the positions at the same stage
	offPlan             // the piles are not dug as in any win of the sketch

	// These order the moves of the sketch, each of which frees a card.
	planUnhosted // a card that then needs a cell or a space
	planDepth    // a card between it and one that could go home
	planLow      // its distance below the highest rank
	planHeight   // a card beneath it
	planGain     // against the fall in its pile's cost
	planIdle     // it uncovers no host that is wanted
	features
)

type weights [features]int32

// appraise fills in a level's cost.
func (b *board) appraise(l, under *level) {
	w, f := &b.weights, l.face&63
	height := int32(f >> 2)
	cost := under.cost + w[inPile] + w[overUrgent]*int32(under.urgency)>>6
	if lower := under.cards & (bit(f&^3) - 1); lower != 0 {
		if cost += w[overLower]; lower&b.ofSuit[f] != 0 {
			cost += w[overOwnSuit]
		}
	}
	switch {
	case under.face == floor:
		cost += w[lowOnFloor] * (ranks - 1 - height) >> 2
	case !b.hosts[f].has(under.face):
		if cost += w[offHost] + w[highOffHost]*height>>2; b.hosts[f]&under.cards != 0 {
			cost += w[overOwnHost]
		}
	case !b.ofSuit[f].has(under.face):
		cost += w[offSuit]
	}
	l.cost, l.urgency = cost, under.urgency+int16((ranks-height)*(ranks-height)>>3)
}

// estimate returns the position's cost, and the piles' fixed cards.
func (b *board) estimate() (cost int32, fixed set) {
	w := &b.weights
	var fitting set
	var covering int32
	for i := range b.count {
		p := &b.piles[i&31]
		top := p.top()
		cost += top.cost
		fixed += top.fixed
		fitting |= b.guests[top.face&63]
		for at := p.size; p.levels[at&127].cards&b.playable != 0; at-- {
			if b.playable.has(p.levels[at&127].face) {
				covering += int32(p.size - at)
			}
		}
	}
	spaces := int32(bits.OnesCount32(b.spaces()))
	if spaces == 0 {
		if cost += w[noSpace]; b.freeCells == 0 {
			cost += w[noCell]
		}
	}
	cost += w[overPlayable]*covering + w[turnedDown]*int32(b.faceDown) + w[fewSpaces]*max(3-spaces, 0) + w[unfitting]*int32(faces-fitting.size())>>2 +
		w[inCellNow]*int32(b.FreeCells-bits.OnesCount8(b.freeCells)) + w[inReserveNow]*int32(bits.OnesCount64(b.reserveLeft)) +
		w[inTalonNow]*int32(b.talon.size+len(b.deals)-b.dealt)
	if b.MaxPasses > 0 {
		cost += w[inWasteNow] * int32(b.talon.cursor+b.talon.recycles*b.talon.size)
	}
	if h := &b.home[0]; b.Goal == solitaire.ToFoundations {
		cost += w[unevenHome] * int32(max(h[0], h[1], h[2], h[3])-min(h[0], h[1], h[2], h[3]))
	}
	return cost, fixed
}

// stage says how far a game has come in a way that cannot be taken back: through its stock, or else to the foundations.
func (b *board) stage() int {
	switch {
	case b.DealsOntoPiles:
		return b.dealt
	case b.MaxPasses == 1:
		return (b.talon.size - b.talon.cursor) / 4
	}
	return b.left / 4
}
