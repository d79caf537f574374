package klondike

import "fairdeal/internal/engine/cardset"

// features are the counts from which the beam guesses how many moves a state will take.
type features [featureCount]int16

// The first seven are sums over the cards still in the columns.
const (
	inColumns       = iota
	overOwnSuit     // lies over a lower card of its suit, and so must be laid before it can go home
	overLower       // lies over some lower card
	lowerBeneath    // for each such card
	overHost        // lies over a card that it fits on
	raisedKing      // is a king, and lies on a card
	lowInColumns    // is an ace to a 4
	inStock         // cards
	inWaste         // cards
	wasteOverSuit   // waste cards that lie over a lower card of their suit
	wasteOverLower  // waste cards that lie over some lower card
	wasteOverHost   // waste cards that lie over a card that they fit on
	lowInWaste      // aces to 4s
	atHome          // cards
	homeable        // cards that could be home, were there room
	movableAnchors  // those that can move now
	anchorsByWaste  // those that cannot, but fit on a card of the waste
	playableInWaste // cards that could move, were they on top
	playableShown   // the same, among those that the rest of the pass will show
	playableTop     // 1 if the waste's top card can move
	featureCount
)

// weights hold what each feature adds to the guess, in 1/moveUnit of a move.
type weights [featureCount]int16

const moveUnit = 64

// stages is the number of parts of a game, by the cards not yet free, that have weights of their own.
const stages = 4

func (d *deal) stage(notFree int) int {
	const perDeck = 46 // one more than a deal has
	return min(max(notFree, 0)*stages/(perDeck*(1+one(d.twoDecks))), stages-1)
}

// measureColumns sums the columns' features for each depth, a byte for each feature.
func (d *deal) measureColumns(s *state, sums *[maxPiles][1 << depthBits]uint64) {
	for column := range d.piles {
		var beneath set
		for depth := 1; depth <= s.depth(column); depth++ {
			c := d.columns[column][depth]
			lower := beneath & (1<<(4*c.Rank()) - 1)
			sums[column][depth] = sums[column][depth-1]
			for feature, count := range [...]int{
				inColumns: 1, overOwnSuit: one(beneath&c.Lower() != 0), overLower: one(lower != 0), lowerBeneath: lower.Len(),
				overHost:   one(beneath&c.Bit().Hosts() != 0),
				raisedKing: one(c.IsKing() && depth > 1), lowInColumns: one(c.Rank() < 4),
			} {
				sums[column][depth] += uint64(count) << (8 * feature)
			}
			beneath |= c.Bit()
		}
	}
}

// talonViews holds what the features need to know of each waste and each stock that a talon's cards could make.
type talonViews struct {
	left   uint64
	wastes [maxTalon + 1]wasteView // by the number of cards in it
	shown  [maxTalon + 4]set       // the cards that draws show, by the number before the stock
}

type wasteView struct {
	cards, top                    set
	overSuit, overLower, overHost int16
}

func (v *talonViews) read(d *deal, left uint64) {
	if left == v.left {
		return
	}
	v.left = left
	size := 0
	for w := (wasteView{}); left != 0; left = withoutFirst(left) {
		c := d.talon[lowest(left)&63]
		w.overSuit += int16(one(w.cards&c.Lower() != 0))
		w.overLower += int16(one(w.cards.Lowest() < c&^3))
		w.overHost += int16(one(w.cards>>((c+4)&62)&3 != 0))
		w.top, w.cards, size = c.Bit(), w.cards|c.Bit(), size+1
		v.wastes[size] = w
	}
	clear(v.shown[size : size+4])
	for i := size - 1; i >= 0; i-- {
		v.shown[i] = v.shown[i+d.turn] | v.wastes[min(i+d.turn, size)].top
	}
}

// measure sets f to a state's features, given the sum of its columns' and the views of its talon.
func (d *deal) measure(f *features, s *state, columns uint64, waste *wasteView, shown set) {
	for feature := range lowInColumns + 1 {
		f[feature] = int16(uint8(columns >> (8 * feature)))
	}
	size := func(cards set) int16 { return int16(cards.Len()) }
	f[inStock], f[inWaste], f[lowInWaste] = int16(count(s.stock())), int16(count(s.waste())), size(waste.cards&(1<<16-1))
	f[wasteOverSuit], f[wasteOverLower], f[wasteOverHost] = waste.overSuit, waste.overLower, waste.overHost

	laid, ready := s.laid(), s.free.first.Homeable()
	playable := ready.Wanted() | d.uncovered(laid, s.anchors)>>4
	f[atHome], f[homeable] = size(s.home.first), size(ready)
	if d.twoDecks {
		ready = s.free.second.Homeable()
		playable, f[atHome], f[homeable] = playable|ready.Wanted(), f[atHome]+size(s.home.second), f[homeable]+size(ready)
	}
	if kingsIn(laid) < int(s.spaces) {
		playable |= cardset.Kings
	}
	f[movableAnchors], f[anchorsByWaste] = size(s.anchors.first&playable), size(s.anchors.first&^playable&waste.cards.Guests())
	f[playableInWaste], f[playableTop], f[playableShown] = size(playable&waste.cards), size(playable&waste.top), size(playable&shown)
}

func (w *weights) guess(f *features) (sum int32) {
	for i := range f {
		sum += int32(w[i]) * int32(f[i])
	}
	return sum
}

// weightsFor returns the weights for a search from a state.
func (d *deal) weightsFor(s *state) *[stages]weights {
	return &fitted[one(d.turn == 3)+2*one(d.twoDecks)][one(d.limited && s.recycles == 0)]
}
