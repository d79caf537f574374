package spider

import (
	"fairdeal/card"
	"fairdeal/internal/engine/search"
)

const (
	maxPiles = 10 // as in the solver
	rankStep = 4  // the difference between a card and the next higher one of its suit
	fullRun  = int(card.King)
)

// A run is a stretch of cards that move together, and stands for the whole pile that it tops. Runs never change, so positions
// share all that lies below the cards that they have moved.
//
// A chain is a stretch of runs that goes down in rank, whatever the suits. At the foot of each pile is a run of no cards, which
// stands for the face-down ones. Where that is on top, the pile is a space or shows a card that is still unknown.
type run struct {
	hash         uint64
	cards        uint64 // the set of the pile's face-up cards
	chain        uint64 // and of those in its top chain
	below        pileID
	runScore     score // of the pile's runs
	score        score // of those and of the pile's shape
	credit       score // of the pile's runs
	head, top    card.Card
	base         card.Card // the head of the top chain
	footing      footing   // of the run
	baseFooting  footing   // of the top chain
	down         uint8     // face-down cards
	runs, links  uint8     // the runs in the pile, and in its top chain
	breaks, king uint8     // chains that lie on another; and 1 for a king on the floor, or 2 for one on other cards
}

// A footing is what a run lies on.
type footing uint8

const (
	onFloor footing = iota
	onFaceDown
	onBreak // a card that is not a rank higher
	onHost
	footings = 4
)

func (r *run) length() int { return int(r.head-r.top)/rankStep + 1 }

func (r *run) showsCard() bool { return r.runs == 0 && r.down > 0 }

func bit(c card.Card) uint64 { return 1 << (c & 63) }

// clubs is the set of one suit's cards; shifted by a suit, it is that suit's.
const clubs uint64 = 0x1111_1111_1111_1110

// ranksOf moves every card of a set to the club of its rank.
func ranksOf(cards uint64) uint64 {
	cards |= cards >> 2
	return (cards | cards>>1) & clubs
}

// A pileID is the place of a pile's top run in a table's runs.
type pileID int32

// A tableau is the piles of a position.
type tableau [maxPiles]pileID

func (t *table) addFoot(down int) pileID {
	t.runs = append(t.runs, run{down: uint8(down), hash: search.Mix(uint64(down) + 1)})
	foot := &t.runs[len(t.runs)-1]
	foot.score = t.weights[footFeature(foot)]
	return pileID(len(t.runs) - 1)
}

// put lays the cards from head to top on a pile. They join a run that they continue, and a full run leaves the table.
func (t *table) put(on pileID, head, top card.Card) pileID {
	if target := &t.runs[on]; target.top == head+rankStep {
		on, head = target.below, target.head
	}
	if int(head-top) == (fullRun-1)*rankStep {
		return on
	}
	t.runs = append(t.runs, t.runs[on])
	r, below := &t.runs[len(t.runs)-1], &t.runs[on]
	cards := (clubs | 1) << (top & 63) & (2<<(head&63) - 1)
	r.hash, r.cards = search.Mix(below.hash+uint64(head)<<8+uint64(top)), below.cards|cards
	r.below, r.head, r.top, r.runs = on, head, top, below.runs+1
	switch {
	case below.runs == 0:
		r.footing = footing(min(below.down, 1))
	case below.top.Rank() == head.Rank()+1:
		r.footing = onHost
	default:
		r.footing, r.breaks = onBreak, below.breaks+1
	}
	if r.chain, r.links = r.chain|cards, r.links+1; r.footing != onHost {
		r.chain, r.links, r.base, r.baseFooting = cards, 1, head, r.footing
	}
	if head.Rank() == card.King {
		r.king = 1 + uint8(min(r.footing, 1))
	}
	t.scoreRun(r, below)
	r.credit += r.ownCredit()
	return pileID(len(t.runs) - 1)
}

// carry returns two piles after the top cards of the first, from one of a rank, have moved to the second.
func (t *table) carry(from, to pileID, rank card.Rank) (rest, landed pileID) {
	r := &t.runs[from]
	head, top, below := r.head, r.top, r.below
	switch {
	case head.Rank() < rank:
		rest, to = t.carry(below, to, rank)
	case head.Rank() > rank:
		cut := card.New(rank, head.Suit())
		rest, head = t.put(below, head, cut+rankStep), cut
	default:
		rest = below
	}
	return rest, t.put(to, head, top)
}
