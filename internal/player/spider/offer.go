package spider

import (
	"math/bits"

	"fairdeal/card"
	"fairdeal/internal/player"
	"fairdeal/solitaire"
)

// The merits of moves. A deal has none. They were tuned, with the weights of Left, for wins in two suits.
const (
	// By what the run leaves:
	turnsUp      = 95
	perCardDown  = -3
	clearsPile   = 85
	leavesBreak  = -45 // which spends a host for good
	leavesHost   = 30  // of another suit, so that it may come back
	freesMover   = 60  // the uncovered run has a host
	freesJoin    = 85  // or it and another can join
	lengthensRun = 55  // part of a run goes to a longer one
	splitsToFill = -200

	// By where it goes:
	joinsSuit   = 75
	coversMover = -20 // in another suit, on a run that has a host itself
	perHostRank = 2   // so that high cards move first, while their hosts are free
	fillsPile   = -45
	kingFills   = 10
)

// mostIdle is how many moves in a row may make no progress.
const mostIdle = 5

// An offer is what the player notes of a table before weighing its moves.
type offer struct {
	*table
	choice      *player.Choice
	hosts       [card.King + 2]uint16 // the set of piles that have each rank on top
	tops, heads player.Cards          // of the top runs
	empty       int                   // a pile, or -1
}

func (t *table) Offer(choice *player.Choice) {
	o := offer{table: t, choice: choice, empty: -1}
	for i := range t.piles {
		p := &t.piles[i]
		if p.size == 0 {
			o.empty = i
			continue
		}
		r := p.runs[p.size-1]
		o.hosts[r.top.Rank()] |= 1 << i
		o.tops, o.heads = o.tops|player.Only(r.top), o.heads|player.Only(r.head)
	}
	for i := range t.piles {
		if p := &t.piles[i]; p.size > 0 {
			o.wholeRun(i, p)
			o.partOfRun(i, p.runs[p.size-1])
		}
	}
	if t.dealt < stockSize && o.empty < 0 {
		choice.OfferDeal(0)
	}
}

func (o *offer) wholeRun(from int, p *pile) {
	r := p.runs[p.size-1]
	hosts := o.hosts[r.head.Rank()+1]
	if o.filling {
		hosts = 0
	}
	if hosts == 0 && o.empty < 0 {
		return
	}
	merit, progress := o.uncovering(p)
	restless := progress || o.idle < mostIdle
	for ; hosts != 0; hosts &= hosts - 1 {
		to := bits.TrailingZeros16(hosts)
		host, merit := o.topRun(to), merit+perHostRank*int(r.head.Rank())
		switch {
		case host.joins(r) && o.strands(host, r):
			continue
		case host.joins(r):
			merit += joinsSuit
		case !restless:
			continue
		case o.hosts[host.head.Rank()+1] != 0:
			merit += coversMover
		}
		o.choice.Offer(solitaire.Run(from, to, r.length()), merit)
	}
	if o.empty >= 0 && p.size+p.down > 1 && (restless || o.dealt < stockSize) {
		if r.head.Rank() == card.King {
			merit += kingFills
		}
		o.choice.Offer(solitaire.Run(from, o.empty, r.length()), merit+fillsPile)
	}
}

// uncovering returns the merit of taking the top run from a pile, and whether that is progress which no later
// move can take back.
func (o *offer) uncovering(p *pile) (merit int, progress bool) {
	switch {
	case p.size == 1 && p.down > 0:
		return turnsUp + perCardDown*int(p.down), true
	case p.size == 1:
		return clearsPile, false
	}
	under := p.runs[p.size-2]
	if merit, progress = leavesBreak, !under.takes(p.runs[p.size-1]); !progress {
		merit = leavesHost
	}
	if o.hosts[under.head.Rank()+1] != 0 {
		merit += freesMover
	}
	if o.tops.Has(under.head+card.Suits) || o.heads.Has(under.top-card.Suits) {
		merit += freesJoin
	}
	return merit, progress
}

func (o *offer) partOfRun(from int, r run) {
	if r.head == r.top {
		return
	}
	if o.empty >= 0 && o.dealt < stockSize {
		o.choice.Offer(solitaire.Run(from, o.empty, 1), splitsToFill)
	}
	for host, count := r.top+card.Suits, 1; host <= r.head && !o.filling; host, count = host+card.Suits, count+1 {
		if !o.tops.Has(host) {
			continue
		}
		for hosts := o.hosts[host.Rank()]; hosts != 0; hosts &= hosts - 1 {
			to := bits.TrailingZeros16(hosts)
			if other := o.topRun(to); other.top == host && other.head > r.head && !o.strands(other, r) {
				o.choice.Offer(solitaire.Run(from, to, count), lengthensRun)
			}
		}
	}
}

func (t *table) topRun(pile int) run { return t.piles[pile].runs[t.piles[pile].size-1] }

// strands reports whether a join would finish a run, and so leave too few cards for the stock to be dealt on.
func (t *table) strands(host, guest run) bool {
	return t.cards-wholeRun < piles && t.dealt < stockSize && run{host.head, guest.top}.length() == wholeRun
}
