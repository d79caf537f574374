package klondike

import (
	"fairdeal/card"
	"fairdeal/internal/player"
	"fairdeal/solitaire"
)

// The merits of moves, and of what they lead to. A draw has none.
const (
	turnsUp       = 70
	perFaceDown   = 6 // in the pile that the cards leave
	clearsForKing = 50
	clearsInVain  = -10
	sorts         = 25 // a card leaves one that it does not fit, as only in Yukon
	perCardUnder  = -3 // face up, in the pile that it leaves
	freesWanted   = 35 // the uncovered card can go home
	freesHost     = 30 // or can take a loose card
	buriesWanted  = -30
	goesHome      = 15 // though another card may yet need to lie on it
	leavesWaste   = 25
	hostsLoose    = 45  // the card from the waste can take a loose card
	idleDraw      = -60 // after a whole pass with no other move
)

// mostIdlePasses lets the player see the whole stock twice before giving up.
const mostIdlePasses = 3

func (t *table) Offer(choice *player.Choice) {
	var tops player.Cards
	empty := -1
	for i := range t.piles {
		if p := &t.piles[i]; p.up > 0 {
			tops |= player.Only(p.cards[p.up-1])
		} else {
			empty = i
		}
	}
	wanted := t.foundations.Wanted()
	if safe := tops & wanted; safe != 0 {
		if safe &= t.foundations.Safe(); safe != 0 {
			choice.Insist(solitaire.Single(solitaire.Tableau(int(t.spots[safe.First()].pile)), solitaire.Home))
			return
		}
	}
	o := offer{t, choice, tops, wanted, empty}
	for homing := tops & wanted; homing != 0; homing &= homing - 1 {
		at := t.spots[homing.First()]
		choice.Offer(solitaire.Single(solitaire.Tableau(int(at.pile)), solitaire.Home), goesHome+max(o.uncovering(at), 0))
	}
	placeable := tops.Guests()
	if empty >= 0 {
		placeable |= player.Kings
	}
	for movers := placeable & t.faceUp; movers != 0; movers &= movers - 1 {
		o.fromPile(movers.First())
	}
	if (placeable | wanted).Has(t.waste) {
		o.fromWaste()
	}
	switch {
	case t.size == 0 || t.idlePasses == mostIdlePasses:
	case t.idlePasses == mostIdlePasses-1:
		choice.Offer(solitaire.Draw, idleDraw)
	default:
		choice.Offer(solitaire.Draw, 0)
	}
}

// An offer is what the player notes of a table before weighing its moves.
type offer struct {
	*table
	choice       *player.Choice
	tops, wanted player.Cards
	empty        int // a pile, or -1
}

// uncovering is the merit of taking a card from its spot.
func (o *offer) uncovering(at spot) int {
	p := &o.piles[at.pile]
	switch {
	case at.index > 0:
		merit, under := perFaceDown*p.down/2+perCardUnder*int(at.index), p.cards[at.index-1]
		if o.wanted.Has(under) {
			merit += freesWanted
		}
		if player.Only(under).Guests()&o.loose != 0 {
			merit += freesHost
		}
		return merit
	case p.down > 0:
		return turnsUp + perFaceDown*p.down
	}
	for kings := o.faceUp & player.Kings; kings != 0; kings &= kings - 1 {
		if king := o.spots[kings.First()]; king.index > 0 || o.piles[king.pile].down > 0 {
			return clearsForKing
		}
	}
	if o.waste.Rank() == card.King {
		return clearsForKing
	}
	return clearsInVain
}

func (o *offer) fromPile(c card.Card) {
	at := o.spots[c]
	p, merit := &o.piles[at.pile], 0
	switch {
	case at.index == 0 && p.down == 0 && c.Rank() == card.King:
		return
	case at.index == 0:
		merit = o.uncovering(at)
	case o.loose.Has(c):
		merit = sorts + o.uncovering(at)
	case !o.wanted.Has(p.cards[at.index-1]):
		return // to change one host for its twin gains nothing, unless the first then goes home
	}
	o.ontoPiles(solitaire.Tableau(int(at.pile)), c, p.up-int(at.index), merit)
}

func (o *offer) fromWaste() {
	home := solitaire.Single(solitaire.Waste, solitaire.Home)
	switch {
	case o.foundations.Safe().Has(o.waste):
		o.choice.Offer(home, turnsUp)
	case o.wanted.Has(o.waste):
		o.choice.Offer(home, goesHome+leavesWaste)
	}
	merit := leavesWaste
	if player.Only(o.waste).Guests()&o.loose != 0 {
		merit += hostsLoose
	}
	o.ontoPiles(solitaire.Waste, o.waste, 1, merit)
}

// ontoPiles offers the move of count cards, of which c is the lowest, to each pile that takes them.
func (o *offer) ontoPiles(from solitaire.Place, c card.Card, count, merit int) {
	if c.Rank() == card.King && o.empty >= 0 {
		o.choice.Offer(solitaire.Move{From: from, To: solitaire.Tableau(o.empty), Count: uint8(count)}, merit)
	}
	for hosts := player.Only(c).Hosts() & o.tops; hosts != 0; hosts &= hosts - 1 {
		host, merit := hosts.First(), merit
		if o.wanted.Has(host) {
			merit += buriesWanted
		}
		if to := solitaire.Tableau(int(o.spots[host].pile)); to != from {
			o.choice.Offer(solitaire.Move{From: from, To: to, Count: uint8(count)}, merit)
		}
	}
}
