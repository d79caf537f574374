package building

import (
	"math/bits"

	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

// This file describes a blind's position to the coach's networks. A feature is a combination of a few facts about one card,
// one pile or the whole table. None names a suit, so what is learnt of one holds for all. Any change here needs new networks.

// Where a card lies.
const (
	isUnseen    = iota
	isReady     // in a cell or a reserve, or in a talon that is free
	isReachable // by draws
	isNear      // draws would reach it once some cards that can be played had left
	isBlocked
	onFaceDown
	onStranger // a card that is not its host
	onHost     // but not linked to it
	onFloor
	situations
)

// The numbers of values that facts take.
const (
	supplies   = 27
	homewards  = 30
	rivals     = 4
	demands    = 4
	depths     = 5
	downs      = 7
	stops      = 30
	dealsLeft  = 7
	kingCounts = 5
)

// The first number of each kind of feature.
const (
	cardSupply   = 0
	cardHomeward = cardSupply + situations*ranks*supplies
	unseenSupply = cardHomeward + situations*rivals*homewards
	linkedCard   = unseenSupply + ranks*supplies*3
	headPlace    = linkedCard + ranks*homewards
	headDepth    = headPlace + 4*3*3
	headTrouble  = headDepth + 4*ranks*depths*downs
	runLength    = headTrouble + 4*supplies*downs*4
	openTop      = runLength + ranks*ranks*3
	pileShape    = openTop + ranks*demands*depths*2
	talonStop    = pileShape + downs*8*6*3
	talonCover   = talonStop + stops*2*demands*4
	suitState    = talonCover + 2*ranks*ranks
	spaceState   = suitState + 2*(ranks+1)*(ranks+1)
	hiddenState  = spaceState + 4*dealsLeft*kingCounts*3
	stockState   = hiddenState + 64*dealsLeft
	storeState   = stockState + 2*64*3
	featureCount = storeState + 9*16 + 32
	_            = uint(search.Features - 1 - featureCount)
)

// A census has the faces of the cards that the player knows, by their use to others.
type census struct {
	*blind
	features []uint16
	open     set // on top of a pile; the floor too, if only kings want it
	covered  set // under a card that is not linked to it
	stored   set // outside the piles
	waiting  set // in a pile, and in need of a host
	inPiles  set
	fitting  set // could be played now
	deals    int // that remain
}

func (b *blind) AppendFeatures(features []uint16) []uint16 {
	c := census{blind: b, features: features, deals: min((len(b.deals)-b.dealt+b.count-1)/b.count, dealsLeft-1)}
	c.take()
	for i := range b.count {
		c.addPile(i)
	}
	c.addStored()
	c.addUnseenCards()
	c.addWhole()
	return c.features
}

func (c *census) add(feature int) { c.features = append(c.features, uint16(feature)) }

func (c *census) take() {
	for i := range c.count {
		p, down := &c.piles[i&31], c.down[i&31]
		if p.size == down {
			continue
		}
		f := p.top().face
		c.open, c.fitting = c.open|bit(f), c.fitting|c.guests[f&63]
		for at := p.size - 1; at > down; at-- {
			under := p.levels[at&127].face
			if c.inPiles |= bit(under); !c.links(f).has(under) {
				c.covered, c.waiting = c.covered|bit(under), c.waiting|bit(f)
			}
			f = under
		}
		if down > 0 || f < faces-4 {
			c.waiting |= bit(f)
		}
	}
	if c.inPiles, c.fitting = c.inPiles|c.open, c.fitting|c.playable; c.spaces() != 0 {
		if c.fitting |= c.guests[floor] & kings; c.Space == solitaire.KingOnly {
			c.open |= bit(floor)
		}
	}
	for _, t := range c.talon.cards[:c.knownTalon()] {
		c.stored |= bit(t.face)
	}
	for left := set(c.knownReserve()); left != 0; left = left.rest() {
		c.stored |= bit(c.reserve[left.first()])
	}
}

func (b *blind) knownReserve() uint64 {
	if b.ReserveStacked && b.reserveLeft != b.reserveThen {
		return 0
	}
	return b.reserveInPlay()
}

func upToTwo(s set) int {
	if s == 0 {
		return 0
	} else if s.rest() == 0 {
		return 1
	}
	return 2
}

// firstOf returns 3, 2 or 1 for the first of three sets that is not empty, or else 0.
func firstOf(a, b, c set) int {
	switch {
	case a != 0:
		return 3
	case b != 0:
		return 2
	case c != 0:
		return 1
	}
	return 0
}

// supply says where a card's hosts are.
func (c *census) supply(f face) int {
	hosts := c.hosts[f&63]
	return upToTwo(hosts&c.unseen)*9 + upToTwo(hosts&c.stored)*3 + firstOf(0, hosts&c.open, hosts&c.covered)
}

// rival says where its twins are, which compete for those.
func (c *census) rival(f face) int {
	twins := c.twins[f&63] &^ bit(f)
	return firstOf(twins&c.waiting, twins&c.unseen, twins&c.stored)
}

// demand says where its guests are.
func (c *census) demand(f face) int {
	guests := c.guests[f&63]
	return firstOf(guests&c.waiting, guests&c.unseen, guests&c.stored)
}

var distanceClass = [16]int{0, 1, 2, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4}

// homeward says what keeps a card from its foundation, or with no foundations from the next card of its suit.
func (c *census) homeward(f face) int {
	if c.Goal != solitaire.ToFoundations {
		next := c.links(f)
		return firstOf(next&c.open, next&c.covered, next&c.inPiles)*2 + upToTwo(next&c.unseen)
	}
	height, suit := f>>2, c.suit[f&63]&3
	home := c.home[0][suit]
	if home > height {
		home = c.home[1][suit]
	}
	lower := c.ofSuit[f&63] & (bit(f&^3) - bit(home<<2))
	return distanceClass[(height-home)&15]*6 + upToTwo(lower&c.unseen)*2 + min(upToTwo(lower&c.stored), 1)
}

func (c *census) addCard(f face, situation, variation int) {
	c.add(cardSupply + (situation*ranks+int(f>>2))*supplies + c.supply(f))
	c.add(cardHomeward + (situation*rivals+variation)*homewards + c.homeward(f))
}

// addPile goes down a pile by its runs. A run's depth is the number of runs on it, and its head is its lowest card.
func (c *census) addPile(i int) {
	p, down := &c.piles[i&31], c.down[i&31]
	hidden, depth, strangers, length := int(min(down, downs-1)), 0, 0, 0
	for at := p.size; at > down; at-- {
		f, under, situation := p.levels[at&127].face, p.levels[(at-1)&127].face, onStranger
		height := int(f >> 2)
		switch {
		case at == 1:
			situation = onFloor
		case at == down+1:
			situation = onFaceDown
		case c.links(f).has(under):
			if length++; c.Goal == solitaire.ToFoundations {
				c.add(linkedCard + height*homewards + c.homeward(f))
			}
			continue
		case c.hosts[f&63].has(under):
			situation = onHost
		}
		if situation == onStranger {
			strangers++
		}
		var beneath set
		for below := down + 1; below < at; below++ {
			beneath |= bit(p.levels[below&127].face)
		}
		trouble := min(upToTwo(beneath&c.hosts[f&63]), 1)*2 + min(upToTwo(beneath&c.ofSuit[f&63]&(bit(f)-1)), 1)
		c.addCard(f, situation, c.rival(f))
		c.add(headPlace + ((situation-onFaceDown)*3+min(depth, 2))*3 + min((hidden+2)/3, 2))
		c.add(headDepth + (((situation-onFaceDown)*ranks+height)*depths+min(depth, depths-1))*downs + hidden)
		c.add(headTrouble + (((situation-onFaceDown)*supplies+c.supply(f))*downs+hidden)*4 + trouble)
		if length > 0 {
			c.add(runLength + (height*ranks+min(length, ranks-1))*3 + min(depth, 2))
		}
		depth, length = depth+1, 0
	}
	if f := p.top().face; p.size > down {
		c.add(openTop + ((int(f>>2)*demands+c.demand(f))*depths+min(depth, depths)-1)*2 + min(hidden, 1))
	}
	dealtTo := min(c.deals, 1)
	if c.dealt+i >= len(c.blind.deals) {
		dealtTo *= 2
	}
	c.add(pileShape + ((hidden*8+min(depth, 7))*6+min(strangers, 5))*3 + dealtTo)
}

func (c *census) addStored() {
	for left := set(c.knownReserve()); left != 0; left = left.rest() {
		f := c.reserve[left.first()]
		c.addCard(f, isReady, c.demand(f))
	}
	for held := set(^c.freeCells) & (1<<c.FreeCells - 1); held != 0; held = held.rest() {
		f := c.cells[held.first()&7]
		c.addCard(f, isReady, c.demand(f))
	}
	t, known := &c.talon, c.knownTalon()
	if c.talonIsFree() {
		for _, card := range t.cards[:known] {
			c.addCard(card.face, isReady, c.demand(card.face))
		}
		return
	}
	comesRound, spare := t.recycles+1 != c.MaxPasses, 0 // spare counts the cards so far that could be played
	reachable := func(at int) bool { return c.inThisPass(at) || comesRound && (at+1)%c.Draw == 0 }
	for at, card := range t.cards[:known] {
		f, situation, inTheWay, fits := card.face, isBlocked, (at+1)%c.Draw, min(upToTwo(c.fitting&bit(card.face)), 1)
		cover := t.cards[min(at+1, known-1)].face
		if reachable(at) {
			situation = isReachable
		} else if comesRound && inTheWay <= spare || reachable(at+1) && c.fitting.has(cover) {
			situation = isNear
		}
		stop := min(inTheWay, 2)*4 + min(spare, 3)
		if c.MaxPasses > 0 {
			if stop = 12 + min(max(t.cursor-at, 0), 8); comesRound {
				stop += 9
			}
		}
		c.addCard(f, situation, c.demand(f))
		c.add(talonStop + ((stop*2+fits)*demands+c.demand(f))*4 + min(at/6, 3))
		if situation != isReachable {
			c.add(talonCover + (inTheWay&1*ranks+int(f>>2))*ranks + int(cover>>2))
		}
		if situation != isBlocked {
			spare += fits
		}
	}
}

func (c *census) addUnseenCards() {
	for left := c.unseen; left != 0; {
		f, copies := left.first(), 0
		for twins := left & c.twins[f]; twins != 0; twins = twins.rest() {
			if copies += int(c.unseenCopy[twins.first()]); c.Goal == solitaire.ToFoundations {
				c.add(cardHomeward + (isUnseen*rivals+c.demand(f))*homewards + c.homeward(twins.first()))
			}
		}
		c.add(unseenSupply + (int(f>>2)*supplies+c.supply(f))*3 + min((copies-1)/c.Decks, 2))
		left &^= c.twins[f]
	}
}

func (c *census) addWhole() {
	for suit, height := range c.home[0] {
		if c.Goal == solitaire.ToFoundations {
			c.add(suitState + int(height)*(ranks+1) + int(c.home[1][suit]))
		} else {
			cards := c.ofSuit[c.bySuit[suit][0]]
			c.add(suitState + (ranks+1+(cards&c.inPiles).size())*(ranks+1) + min((faces*c.Decks-c.left)/ranks, ranks))
		}
	}
	spaces, stock := min(bits.OnesCount32(c.spaces()), 3), c.talon.size-c.knownTalon()
	c.add(spaceState + ((spaces*dealsLeft+c.deals)*kingCounts+(kings&(c.waiting|c.stored)).size())*3 + upToTwo(kings&c.unseen))
	c.add(hiddenState + min(c.downInAll, 63)*dealsLeft + c.deals)
	passes := min(max(c.MaxPasses-c.talon.recycles-1, 0), 2)
	c.add(stockState + min(stock, 63)*3 + passes)
	c.add(stockState + (64+min(c.knownTalon(), 63))*3 + passes)
	c.add(storeState + bits.OnesCount8(c.freeCells)*16 + min(bits.OnesCount64(c.reserveLeft), 15))
	c.add(storeState + 9*16 + min((c.fitting&c.unseen).size(), 31))
}
