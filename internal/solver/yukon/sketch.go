package yukon

import (
	"fairdeal/internal/solver/arrange"
	"fairdeal/internal/solver/cardset"
)

// A sketch is a position, less the moves that can be undone. It forgets which pile a card has moved to, and
// so may let a card move onto one that it carries. Real play can do no more than sketches can, so a lost
// sketch is a proof.
type sketch struct {
	arrange.Cards
	up set
}

// A deal holds how the cards lay at the start.
type deal struct {
	under, over [64]id // over is table if the card there already fits
	carriers    set    // the cards that have one of their own hosts above them
}

func (d *deal) sketchOf(s *state) sketch {
	k := sketch{arrange.Cards{Free: s.home}, s.up}
	d.carriers = 0
	for _, top := range s.top {
		over, above := table, set(0)
		for c := top; c != table; c = s.under[c] {
			under := s.under[c]
			d.under[c], d.over[c] = under, over
			d.carriers |= c.Bit() & above.Guests()
			above |= c.Bit()
			placed := c.IsKing() && under == table && s.up.Has(c) || c.FitsOn(under) && s.up.Has(under)
			if placed {
				k.Burdens |= c.Bit()
			}
			if over == table {
				k.clear(c)
			}
			if over = c; placed {
				over = table
			}
		}
		if over == table {
			k.Spaces++
		}
	}
	return k
}

// moved returns the cards that have left the place where they were dealt.
func (k *sketch) moved() set { return k.Free | k.Burdens }

// won reports whether no card lies on one that it does not fit, so that the lowest can always go home.
func (k *sketch) won() bool { return k.Free|k.Anchors == cardset.Deck }

// clear records that the card which was dealt on c has gone.
func (k *sketch) clear(c id) {
	if k.up |= c.Bit(); k.Burdens.Has(c) {
		k.Burdens &^= c.Bit()
		k.Free |= c.Bit()
		k.Laid |= c.Bit()
	} else {
		k.Anchors |= c.Bit()
	}
}

// chainTop returns the highest of the cards that were dealt on c and on one another, and have not moved.
func (d *deal) chainTop(c id, moved set) id {
	for over := d.over[c&63]; over != table && !moved.Has(over); over = d.over[c&63] {
		c = over
	}
	return c
}
