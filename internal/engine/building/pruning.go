package building

import (
	"fairdeal/card"
	"fairdeal/solitaire"
)

// This file states each pruning rule's condition, and why the rule is sound under it.

// A condition is one on which a pruning rule depends.
type condition uint

const (
	safeNeedsFreeDeals condition = iota
	safeNeedsNoLoad
	safeNeedsGuestsHome
	safeNeedsNoReturns
	safeNeedsBothCopies
	safeNeedsFreeTalon
	orderNeedsNoDeal
	cursorNeedsNoLimit
	splitNeedsRuns
	splitNeedsNoDeal
	splitNeedsNoCells
	splitNeedsOneWay
	lazyNeedsNoDeal
	lazyNeedsFoundations
	twinsNeedNoSuits
	twinsNeedRefining
	sketchNeedsNoGroups
	sketchNeedsOneWay
	sketchNeedsNoDeal
	sketchNeedsReturns
	sketchNeedsCycle
	sketchNeedsCarrying
	deadlockNeedsNoCells
	conditions
)

// dropped is the set of conditions that a test has taken away, to show that the rule is wrong without them.
var dropped uint32

func (c condition) holds(met bool) bool { return met || dropped>>c&1 != 0 }

// dealsRemain reports whether the stock has yet to deal onto the piles.
func (b *board) dealsRemain() bool { return b.dealt < len(b.deals) }

// pilesAreAlike reports whether the order of the piles is of no account. Only a deal tells them apart: a reserve that fills
// two at once gives them the same two cards either way. Nor do deals that reach every pile, to one who cannot see them.
func (b *board) pilesAreAlike() bool {
	return orderNeedsNoDeal.holds(!b.dealsRemain()) || b.dealsUnknown && (len(b.deals)-b.dealt)%b.count == 0
}

// talonIsFree reports whether the stock and the waste are as good as an open reserve: with draws of one and no limit on
// passes, any card can be reached at any time, and taking it puts no other out of reach.
func (r *rules) talonIsFree() bool {
	return safeNeedsFreeTalon.holds(r.Draw == 1 && r.MaxPasses == 0)
}

// cursorKey stands for how far the draws have come. With no limit on passes, a cursor that a fresh pass would also stop at
// reaches just the cards that such a pass does.
func (b *board) cursorKey() uint64 {
	t := &b.talon
	if !cursorNeedsNoLimit.holds(b.MaxPasses == 0) {
		return keys.cursor[t.cursor&127] + keys.recycles[t.recycles&127]
	} else if t.cursor == t.size || t.cursor%b.Draw == 0 {
		return 0
	}
	return keys.cursor[t.cursor&127]
}

// A safety says which cards may still be of use in the tableau, at some heights of the foundations.
type safety struct {
	heights uint32 // packed, and never 0
	useful  set
}

// useful returns the cards that a win may need as hosts. Any other card is safe to send home as soon as it can go: take a
// win that leaves it out for longer, and wherever that puts a guest on it, send the guest home instead, which can be done
// since the guest is next on its foundation and of no use itself.
func (r *rules) useful(home *foundations) set {
	// With two decks only the lower foundation is sure to take each copy.
	heights := home[1]
	if safeNeedsBothCopies.holds(r.Decks == 1) {
		heights = home[0]
	}
	packed := uint32(heights[0]) | uint32(heights[1])<<4 | uint32(heights[2])<<8 | uint32(heights[3])<<12 | 1<<16
	if r.returns {
		packed |= 1 << 17
	}
	cached := &r.safety[packed*0x9E3779B1>>21]
	if cached.heights != packed {
		*cached = safety{packed, r.findUseful(heights)}
	}
	return cached.useful
}

func (r *rules) findUseful(heights [card.Suits]uint8) set {
	var gone, next set
	for suit, height := range heights {
		gone |= r.ofSuit[r.bySuit[suit][0]] & (1<<(4*height) - 1)
		next |= bit(r.bySuit[suit][height])
	}
	waiting := allFaces &^ gone &^ next
	useful, guests := waiting, waiting
	if !safeNeedsGuestsHome.holds(r.Move != solitaire.AnyGroup) {
		guests = allFaces &^ gone // a guest may bring a load with it, and then cannot go home instead
	}
	returns := !safeNeedsNoReturns.holds(!r.returns)
	if returns {
		gone = 0 // a useful card may come back, and then needs a host itself
	}
	for seen := set(0); guests != 0; guests = useful &^ gone &^ seen {
		for seen |= guests; guests != 0; guests = guests.rest() {
			if useful |= r.hosts[guests.first()] & allFaces; returns && !next.has(guests.first()) {
				useful |= bit(r.next(guests.first())) & allFaces // which must come back before it can
			}
		}
	}
	return useful
}

// hasSafeMoves reports whether the argument for safe cards holds. While deals remain a card has other uses: it may keep a
// pile from being empty, or carry away what is dealt onto it.
func (b *board) hasSafeMoves() bool {
	return b.Goal == solitaire.ToFoundations && (!b.dealsRemain() ||
		safeNeedsFreeDeals.holds(b.DealOverSpaces && !b.ReserveFillsSpaces) && safeNeedsNoLoad.holds(b.Move != solitaire.AnyGroup))
}

// splitsOnlyForHome reports whether part of a run need move only when the card that it uncovers goes home at once. The
// part lies on a host already, and can only cross to a twin of that host or to a space. Whatever could then go on the
// uncovered card could have gone there instead, and any run can cross later just as well. Blake and Gent prove this
// (arXiv:1906.12314).
func (b *board) splitsOnlyForHome() bool {
	return b.Goal == solitaire.ToFoundations && splitNeedsRuns.holds(b.Move == solitaire.AnyRun) && splitNeedsNoDeal.holds(!b.dealsRemain()) &&
		splitNeedsNoCells.holds(b.FreeCells == 0) && splitNeedsOneWay.holds(!b.UpOrDown)
}

// laysLazily reports whether a card that is always in reach need leave its place only to go home, or to be built on at
// once. Until then it does nothing in the tableau but cover its host, so the move can wait.
func (b *board) laysLazily() bool {
	return lazyNeedsFoundations.holds(b.Goal == solitaire.ToFoundations) && lazyNeedsNoDeal.holds(!b.dealsRemain()) && !b.ReserveFillsSpaces
}

// mergesTwins reports whether twins may be taken for one another until a foundation wants one. Till then no move depends
// on which is which. A search that merged a wanted card proves nothing, and is run again with that card told apart.
func (r *rules) mergesTwins() bool {
	return r.lanes() > 1 && twinsNeedNoSuits.holds(r.Goal == solitaire.ToFoundations && r.Move != solitaire.SuitRun)
}

// hasSketch reports whether the relaxation of sketch.go allows every real move. It takes each card that has moved to lie
// on a host one rank higher, in a cell or in a space; and it knows cards by their faces, so there must be one deck.
func (b *board) hasSketch() bool {
	return b.Goal == solitaire.ToFoundations && b.Decks == 1 && b.Build != solitaire.NoBuild &&
		sketchNeedsNoGroups.holds(b.Move != solitaire.AnyGroup) && sketchNeedsOneWay.holds(!b.UpOrDown) && sketchNeedsNoDeal.holds(!b.dealsRemain()) &&
		(b.Space != solitaire.KingOnly || b.base == card.Ace) && (b.Space == solitaire.AnyCard || !b.ReserveFillsSpaces)
}
