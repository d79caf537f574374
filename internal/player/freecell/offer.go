package freecell

import (
	"fairdeal/card"
	"fairdeal/internal/player"
	"fairdeal/solitaire"
)

// The merits of moves, and of what digging into a pile leads to.
const (
	goesHome     = 50
	findsHost    = 25
	leavesCell   = 45
	clearsPile   = 55
	takesCell    = -28
	takesPile    = -62
	perHeadRank  = 3   // of a card that fills an empty pile
	buriesWanted = -25 // in the pile of the host
	nearlyWanted = 12  // the card is next but one for its foundation
)

// An offer is what the player notes of a table before weighing its moves.
type offer struct {
	*table
	choice                 *player.Choice
	tops, held, wanted     player.Cards
	guests                 player.Cards // of the tops
	pileOf                 [64]uint8    // for each of the tops
	emptyCells, emptyPiles int
	emptyCell, emptyPile   int // one of each
}

func (t *table) Offer(choice *player.Choice) {
	o, safe := offer{table: t, choice: choice, wanted: t.foundations.Wanted()}, t.foundations.Safe()
	for i := range t.piles {
		p := &t.piles[i]
		if p.size == 0 {
			o.emptyPiles, o.emptyPile = o.emptyPiles+1, i
			continue
		}
		top := p.cards[p.size-1]
		if safe.Has(top) {
			choice.Insist(solitaire.Single(solitaire.Tableau(i), solitaire.Home))
			return
		}
		o.tops, o.pileOf[top] = o.tops|player.Only(top), uint8(i)
	}
	for i, c := range t.cells {
		switch {
		case c == card.None:
			o.emptyCells, o.emptyCell = o.emptyCells+1, i
		case safe.Has(c):
			choice.Insist(solitaire.Single(solitaire.Cell(i), solitaire.Home))
			return
		default:
			o.held |= player.Only(c)
		}
	}
	o.guests = o.tops.Guests()
	for i, c := range t.cells {
		if c != card.None {
			o.fromCell(solitaire.Cell(i), c)
		}
	}
	for i := range t.piles {
		if t.piles[i].size > 0 {
			o.fromPile(solitaire.Tableau(i), &t.piles[i])
		}
	}
}

func (o *offer) fromCell(from solitaire.Place, c card.Card) {
	if o.wanted.Has(c) {
		o.choice.Offer(solitaire.Single(from, solitaire.Home), goesHome+leavesCell)
	}
	o.ontoHosts(from, c, 1, leavesCell)
	o.ontoEmptyPile(from, c, 1, -takesCell)
}

func (o *offer) fromPile(from solitaire.Place, p *pile) {
	top, run, room := p.cards[p.size-1], int(p.runs[p.size-1]), o.emptyCells+o.emptyPiles
	if o.wanted.Has(top) {
		o.choice.Offer(solitaire.Single(from, solitaire.Home), goesHome+max(o.prospect(p, p.size-1, room), 0)/2)
	}
	if o.emptyCells > 0 && !o.resting.Has(top) {
		o.choice.Offer(solitaire.Single(from, solitaire.Cell(o.emptyCell)), takesCell+o.prospect(p, p.size-1, room-1))
	}
	for count := 1; count <= min(run, (o.emptyCells+1)<<o.emptyPiles); count++ {
		rest := p.size - count
		head := p.cards[rest]
		// To split a run gains nothing, unless the card beneath then goes home.
		if o.resting.Has(head) || count < run && !o.wanted.Has(p.cards[rest-1]) {
			continue
		}
		if o.guests.Has(head) {
			o.ontoHosts(from, head, count, findsHost+max(o.prospect(p, rest, room), 0))
		}
		if o.emptyPiles > 0 && rest > 0 && count <= (o.emptyCells+1)<<(o.emptyPiles-1) {
			o.ontoEmptyPile(from, head, count, o.prospect(p, rest, room-1))
		}
	}
}

func (o *offer) ontoHosts(from solitaire.Place, head card.Card, count, merit int) {
	for hosts := player.Only(head).Hosts() & o.tops; hosts != 0; hosts &= hosts - 1 {
		to, merit := int(o.pileOf[hosts.First()]), merit
		for _, c := range o.piles[to].cards[:o.piles[to].size] {
			if o.wanted.Has(c) {
				merit += buriesWanted
			}
		}
		o.choice.Offer(solitaire.Move{From: from, To: solitaire.Tableau(to), Count: uint8(count)}, merit)
	}
}

func (o *offer) ontoEmptyPile(from solitaire.Place, head card.Card, count, merit int) {
	if o.emptyPiles > 0 {
		move := solitaire.Move{From: from, To: solitaire.Tableau(o.emptyPile), Count: uint8(count)}
		o.choice.Offer(move, merit+takesPile+perHeadRank*int(head.Rank()))
	}
}

// prospect is the most that the player can hope for by digging on into the lowest cards of a pile, with room
// to put so many aside.
func (o *offer) prospect(p *pile, cards, room int) int {
	best, gain, wanted, takesHeld := takesCell, 0, o.wanted, o.held.Hosts()
	for i := cards - 1; i >= 0; i-- {
		c := p.cards[i]
		if takesHeld.Has(c) {
			best = max(best, gain+leavesCell)
		}
		switch {
		case wanted.Has(c):
			gain, wanted = gain+goesHome, wanted|player.Only(c)<<card.Suits
		case o.guests.Has(c) && p.runs[i] == 1:
			gain += findsHost
		case room == 0:
			return best
		case (wanted << card.Suits).Has(c):
			gain, room = gain+takesCell+nearlyWanted, room-1
		default:
			gain, room = gain+takesCell, room-1
		}
		best = max(best, gain)
	}
	return max(best, gain+clearsPile)
}
