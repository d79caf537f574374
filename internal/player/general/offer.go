package general

import (
	"math/bits"

	"fairdeal/card"
	"fairdeal/internal/player"
	"fairdeal/solitaire"
)

// The merits of moves, and of what they lead to. A draw has none.
const (
	goesHome     = 60
	sorts        = 35 // a card leaves one that it does not fit
	turnsUp      = 70
	perFaceDown  = 4
	makesSpace   = 70
	freesHost    = 30 // the uncovered card, or the one that is laid, can take a card that needs a host
	nearsWanted  = 70 // the pile holds a card that can go home
	perCardAbove = 18 // that card
	unblocks     = 15 // a card leaves a lower one
	joinsSuit    = 45
	leavesCell   = 60
	leavesStack  = 60
	leavesWaste  = 35
	leavesOpen   = -25 // an open reserve, where the card is in no one's way
	takesCell    = -45
	perFullCell  = -10
	takesSpace   = -75
	perHeight    = 5   // of a card that takes a space
	shuffles     = -30 // a card goes from one host to another, in case that helps
	dealsAnew    = -70

	mostIdle = 5 // moves in a row that gain nothing
)

// An offer is what the player notes of a table before weighing its moves.
type offer struct {
	*table
	choice   *player.Choice
	fitting  cards // can go on some pile that is not empty
	loose    cards // can move, and would gain by a host
	space    int   // a pile, or -1
	spaces   int
	cell     int                     // an empty one, or -1
	free     int                     // cells
	nearness [solitaire.MaxPiles]int // the merit of taking the top card, for the wanted cards beneath
}

// Offer implements player.Table.
func (t *table) Offer(choice *player.Choice) {
	if t.left == 0 {
		return
	}
	o := offer{table: t, choice: choice, space: -1, cell: -1}
	if o.survey() {
		return
	}
	for i := range t.piles {
		o.fromPile(i)
	}
	for i, c := range t.cells[:t.FreeCells] {
		o.single(solitaire.Cell(i), c, leavesCell)
	}
	if t.ReserveStacked {
		o.single(solitaire.Reserve(0), t.reserve[0], leavesStack)
	} else {
		for i, c := range t.reserve[:t.Reserve] {
			o.single(solitaire.Reserve(i), c, leavesOpen)
		}
	}
	o.single(solitaire.Waste, t.talon.top(), leavesWaste)
	switch {
	case !t.talon.canDraw(&t.Spec):
	case !t.DealsOntoPiles:
		choice.Offer(solitaire.Draw, 0)
	case t.DealOverSpaces || o.space < 0:
		choice.OfferDeal(dealsAnew)
	}
}

// survey looks over the table. It reports whether it found a card so safe to send home that the player does.
func (o *offer) survey() bool {
	for i := range o.piles {
		p := &o.tableau[i]
		if p.up == 0 {
			o.space, o.spaces = i, o.spaces+1
			continue
		}
		top := &o.spots[p.top]
		if o.insists(solitaire.Tableau(i), top.card) {
			return true
		}
		o.fitting |= o.guests[top.card]
		if o.Move == solitaire.AnyGroup {
			o.loose |= p.faceUp
		} else if head := o.headOf(top); !head.settled {
			o.loose |= player.Only(head.card)
		}
		o.nearness[i] = o.nearnessOf(top, p.faceUp)
	}
	for i, c := range o.cells[:o.FreeCells] {
		if o.loose |= player.Only(c); c == card.None {
			o.cell, o.free = i, o.free+1
		} else if o.insists(solitaire.Cell(i), c) {
			return true
		}
	}
	for i, c := range o.reserve[:o.Reserve] {
		if o.insists(solitaire.Reserve(i), c) {
			return true
		} else if o.ReserveStacked {
			o.loose |= player.Only(c)
			break
		}
	}
	return o.insists(solitaire.Waste, o.talon.top())
}

// insists sends a card home if all that could go on it is there or can follow it.
func (o *offer) insists(from solitaire.Place, c card.Card) bool {
	if !o.wanted.Has(c) || o.guests[c]&^o.gone&^o.wanted != 0 && o.height[c] > 1 {
		return false
	}
	o.choice.Insist(solitaire.Single(from, solitaire.Home))
	return true
}

// headOf returns the lowest card of the run that a card ends.
func (o *offer) headOf(s *spot) *spot {
	for s.settled && o.mate[s.card].Has(o.spots[s.under].card) {
		s = &o.spots[s.under]
	}
	return s
}

// nearnessOf is higher the nearer a wanted card lies to some card of a pile, at it or beneath it.
func (o *offer) nearnessOf(s *spot, faceUp cards) int {
	for merit := nearsWanted; faceUp&o.wanted != 0 && merit > 0; merit, s = merit-perCardAbove, &o.spots[s.under] {
		if o.wanted.Has(s.card) {
			return merit
		} else if s.under == 0 {
			break
		}
	}
	return 0
}

func (o *offer) single(from solitaire.Place, c card.Card, merit int) {
	if c == card.None {
		return
	}
	if o.wanted.Has(c) {
		o.choice.Offer(solitaire.Single(from, solitaire.Home), goesHome+max(merit, 0)/2)
	}
	if from.Area == solitaire.InCells && o.lifted.Has(c) {
		return
	}
	if o.guests[c]&o.loose&^o.fitting != 0 {
		merit += 2 * freesHost
	}
	o.onto(solitaire.Single(from, solitaire.Place{}), c, merit, true)
	if from == solitaire.Waste && o.cell >= 0 {
		o.choice.Offer(solitaire.Single(from, solitaire.Cell(o.cell)), takesCell)
	}
}

func (o *offer) fromPile(i int) {
	p, from := &o.tableau[i], solitaire.Tableau(i)
	for count, at := 1, p.top; at != 0; count++ {
		s := &o.spots[at]
		canLand := o.fitting.Has(s.card) || o.space >= 0 && o.fills.Has(s.card)
		if count == 1 && o.wanted.Has(s.card) {
			o.choice.Offer(solitaire.Single(from, solitaire.Home), goesHome+max(o.uncovering(p, s), 0)/2)
		} else if canLand || count == 1 && o.cell >= 0 {
			o.fromSpot(solitaire.Move{From: from, Count: uint8(count)}, p, s)
		}
		if at = s.under; !o.mate[s.card].Has(o.spots[at].card) {
			break
		}
	}
}

func (o *offer) fromSpot(m solitaire.Move, p *pile, s *spot) {
	merit, onFloor := o.uncovering(p, s), s.under == 0 && p.down == 0
	if s.settled || onFloor {
		// The card lies well, so it moves only for a reason, and not back and forth.
		under := o.spots[s.under].card
		if s.settled && o.suitsMatter() {
			if under.Suit() == s.card.Suit() {
				return
			}
			o.ontoOwnSuit(m, s.card, merit)
		}
		if o.idle >= mostIdle || o.lifted.Has(s.card) {
			return
		}
		switch {
		case !s.settled || o.nearnessOf(&o.spots[s.under], p.faceUp) > 0:
		case o.blocksAMove(s) || o.guests[under]&o.loose&^o.fitting&^player.Only(s.card) != 0:
			merit += freesHost
		case o.suitsMatter():
			merit += shuffles
		default:
			return
		}
	}
	o.onto(m, s.card, merit, !onFloor || o.stacked > 0 && o.ReserveFillsSpaces)
	if m.To = solitaire.Cell(max(o.cell, 0)); m.Count == 1 && o.cell >= 0 {
		o.choice.Offer(m, merit+takesCell+perFullCell*(o.FreeCells-o.free))
	}
}

// blocksAMove reports whether a card that lies on a host keeps a card beneath it from going to one.
func (o *offer) blocksAMove(s *spot) bool {
	head := o.headOf(&o.spots[s.under])
	return (o.Move == solitaire.OneCard || o.Move == solitaire.SuitRun) && !head.settled && o.fitting.Has(head.card)
}

// uncovering is the merit of taking a card from its spot.
func (o *offer) uncovering(p *pile, s *spot) (merit int) {
	switch {
	case s.under == 0 && p.down > 0:
		return turnsUp + perFaceDown*int(p.down)
	case s.under == 0 && (o.Space == solitaire.AnyCard || o.ReserveFillsSpaces && o.stacked > 0):
		return makesSpace
	case s.under == 0 && o.fills&o.loose != 0 && o.space < 0:
		return makesSpace / 2
	case s.under == 0:
		return 0
	}
	under := &o.spots[s.under]
	if merit = o.nearnessOf(under, p.faceUp); !s.settled {
		if merit += sorts - 3*min(int(p.up), 6); s.lowest < o.height[s.card] {
			merit += unblocks
		}
		if o.guests[under.card]&o.loose != 0 || o.fitting.Has(under.card) {
			merit += freesHost
		}
	}
	return merit
}

// onto offers a move to each pile that takes its lowest card, and perhaps to a space.
func (o *offer) onto(m solitaire.Move, c card.Card, merit int, toSpace bool) {
	for i := 0; i < o.piles && o.fitting.Has(c); i++ {
		if m.To = solitaire.Tableau(i); o.hosts[c].Has(o.topOf(i)) && m.To != m.From && o.carries(m.Count, o.spaces) {
			o.choice.Offer(m, merit+o.landing(i, c))
		}
	}
	if m.To = solitaire.Tableau(max(o.space, 0)); toSpace && o.space >= 0 && o.fills.Has(c) && o.carries(m.Count, o.spaces-1) {
		o.choice.Offer(m, merit+takesSpace+perHeight*int(o.height[c])+8*min(o.spaces-1, 3))
	}
}

// ontoOwnSuit offers the moves that make a run in one suit longer.
func (o *offer) ontoOwnSuit(m solitaire.Move, c card.Card, merit int) {
	for i := 0; i < o.piles && o.fitting.Has(c); i++ {
		host := o.topOf(i)
		if m.To = solitaire.Tableau(i); o.hosts[c].Has(host) && host.Suit() == c.Suit() && m.To != m.From && o.carries(m.Count, o.spaces) {
			o.choice.Offer(m, merit+o.landing(i, c))
		}
	}
}

func (o *offer) carries(count uint8, spaces int) bool {
	if o.Space != solitaire.AnyCard {
		spaces = 0
	}
	return o.Move != solitaire.OneCard || int(count) <= (o.free+1)<<spaces
}

// landing is the merit of putting a card on a pile.
func (o *offer) landing(i int, c card.Card) int {
	host := &o.spots[o.tableau[i].top]
	merit := -o.nearness[i] / 2
	if o.suitsMatter() {
		if merit += int(o.height[c]) - joinsSuit/2; host.card.Suit() == c.Suit() {
			merit += joinsSuit
		}
	}
	if o.Move == solitaire.OneCard && host.lowest < o.height[c] {
		merit -= unblocks + 2*bits.OnesCount64(uint64(o.tableau[i].faceUp&o.wanted))
	}
	return merit
}
