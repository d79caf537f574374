package building

import "fairdeal/solitaire"

// traits are the rules that bear most on which weights suit a game.
type traits struct {
	goal, move, build, space uint8
	stock                    uint8 // 0 for none, then a waste with one pass or with more, then deals onto the piles
	cells, reserve, piles    uint8
	decks                    uint8
	returns, upOrDown        bool
}

func traitsOf(r solitaire.Rules) traits {
	s := r.Spec()
	t := traits{
		goal: uint8(s.Goal), move: uint8(s.Move), build: uint8(s.Build), space: uint8(s.Space), cells: uint8(s.FreeCells),
		reserve: uint8(s.Reserve), piles: uint8(r.Piles()), decks: uint8(s.Decks), returns: s.FoundationReturns, upOrDown: s.UpOrDown,
	}
	switch {
	case s.DealsOntoPiles:
		t.stock = 3
	case s.MaxPasses == 1:
		t.stock = 1
	case s.Stock > 0:
		t.stock = 2
	}
	return t
}

func (t traits) distance(u traits) (sum int) {
	for _, difference := range []struct {
		points int
		holds  bool
	}{
		{64, t.goal != u.goal}, {32, (t.stock == 0) != (u.stock == 0)}, {16, t.stock != u.stock}, {16, t.move != u.move},
		{16, (t.cells == 0) != (u.cells == 0)}, {8, (t.reserve == 0) != (u.reserve == 0)}, {4, t.build != u.build}, {4, t.space != u.space},
		{2, t.decks != u.decks}, {2, t.upOrDown != u.upOrDown}, {1, t.cells != u.cells}, {1, t.piles != u.piles}, {1, t.returns != u.returns},
	} {
		if difference.holds {
			sum += difference.points
		}
	}
	return sum
}

// Difference says how unlike two games are to play, from 0.
func Difference(a, b solitaire.Rules) int { return traitsOf(a).distance(traitsOf(b)) }

// A fit is the weights that self-play found for some rules.
type fit struct {
	traits
	weights
}

// weightsFor returns the weights that were fitted to the most similar rules.
func weightsFor(r solitaire.Rules) weights {
	t, best := traitsOf(r), &fits[0]
	for i := range fits {
		if t.distance(fits[i].traits) < t.distance(best.traits) {
			best = &fits[i]
		}
	}
	return best.weights
}
