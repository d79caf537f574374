// Package arrange reasons about the moves of Klondike and Yukon that can be undone, so that a search need
// not count them: a run crossing between twins, and a card going home and coming back.
//
// A card that has left the place where it was dealt is either home or laid on a card that it fits. Which
// twin it lies on never matters, so an arrangement is just the set of laid cards, and it is possible if
// no class has more cards than there are places for them.
package arrange

import "fairdeal/internal/solver/cardset"

// Cards says what each card of one deck can do. A card in none of the sets is out of play so far.
type Cards struct {
	// Free cards are laid or else home, and may go back and forth.
	Free, Laid cardset.Set
	// Anchors can carry a card, and need no place, since they lie where they were dealt.
	Anchors cardset.Set
	// Burdens need a place and can carry nothing, since a card that was dealt on them is still there.
	Burdens cardset.Set
	// Spare cards can be laid at any time. They count as home whenever their suits need that.
	Spare cardset.Set
	// Spaces is the number of piles that can hold a king.
	Spaces uint8
}

// Home returns the cards that are home in an arrangement.
func (k *Cards) Home(laid cardset.Set) cardset.Set { return ((k.Free | k.Spare) &^ laid).Homeable() }

// Wanted returns the cards that the foundations of an arrangement would take.
func (k *Cards) Wanted(laid cardset.Set) cardset.Set { return k.Home(laid).Wanted() }

// Tidy sends laid cards home until none can go.
func (k *Cards) Tidy(laid cardset.Set) cardset.Set {
	for {
		uncovered := (laid | k.Anchors).Counted() &^ ((laid | k.Burdens).Counted() << 4)
		ready := k.Wanted(laid) & laid & uncovered.Classes()
		if ready == 0 {
			return laid
		}
		laid &^= ready &^ ((ready & cardset.FirstTwins) << 1) // of two twins, perhaps only one is uncovered
	}
}

// BringDown lays a card, and so also the free cards that cannot be home without it.
func (k *Cards) BringDown(laid cardset.Set, c cardset.ID) cardset.Set {
	return laid | c.Bit() | c.Higher()&k.Free
}

// A WayFinder finds the ways to give every laid card a place.
type WayFinder struct {
	// Cramped is set when a way fails only for want of a space for a king.
	Cramped bool
	ways    []cardset.Set
}

// Find brings down more cards, but only ever for the lowest card that lacks a place, and it tries both
// twins. So every arrangement that holds the laid cards holds all of one of the ways that it returns.
// They are valid until the next call.
func (w *WayFinder) Find(k *Cards, laid cardset.Set) []cardset.Set {
	ways := w.ways[:0]
	ways = append(ways, laid)
	for i := 0; i < len(ways); {
		laid = ways[i]
		guests := laid | k.Burdens
		homeless := guests.Counted() &^ ((laid | k.Anchors).Counted() >> 4) &^ cardset.Kings
		class := homeless.Lowest() &^ 1
		hosts := 3 << (class + 4) & (k.Free | k.Spare) &^ laid
		switch {
		case homeless == 0 && (guests&cardset.Kings).Len() <= int(k.Spaces):
			i++
		case hosts == 0:
			w.Cramped = w.Cramped || homeless == 0
			ways[i] = ways[len(ways)-1]
			ways = ways[:len(ways)-1]
		case hosts.Len() == 2 && homeless>>class&3 != 3:
			ways = append(ways, k.BringDown(laid, hosts.Highest()))
			fallthrough
		default:
			ways[i] = k.BringDown(laid, hosts.Lowest())
		}
	}
	w.ways = ways
	return ways
}
