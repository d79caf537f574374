package yukon

import "slices"

// A player makes a card's move possible, by a small breadth-first search of the moves that can be undone.
type player struct {
	returns bool // whether cards may come back from the foundations
	tried   []attempt
	moves   []move
}

const maxAttempts = 32

type attempt struct {
	state
	from int
	move move
}

// play moves a card, after moving others of a set as needed, and adds the moves to a path.
func (p *player) play(s *state, card id, movable set, path []move) (_ []move, ok bool) {
	p.tried = append(p.tried[:0], attempt{state: *s})
	for i := 0; i < len(p.tried); i++ {
		p.moves = p.tried[i].appendMoves(p.moves[:0], p.returns)
		if m, found := moveOf(card, p.moves); found || p.tried[i].home.Has(card) {
			*s = p.tried[i].state
			first := len(path)
			if found {
				s.play(m)
				s.settle()
				path = append(path, m)
			}
			for ; i > 0; i = p.tried[i].from {
				path = append(path, p.tried[i].move)
			}
			slices.Reverse(path[first:])
			return path, true
		}
		for _, m := range p.moves {
			if movable.Has(m.card) && len(p.tried) < maxAttempts {
				p.try(i, m)
			}
		}
	}
	return path, false
}

// moveOf returns a move of the card: home if it can go there.
func moveOf(card id, moves []move) (best move, found bool) {
	for _, m := range moves {
		if m.card == card && (!found || m.to == atHome) {
			best, found = m, true
		}
	}
	return best, found
}

func (p *player) try(from int, m move) {
	last := len(p.tried)
	p.tried = append(p.tried, attempt{p.tried[from].state, from, m})
	next := &p.tried[last]
	next.play(m)
	next.settle()
	for i := range last {
		if p.tried[i].key == next.key {
			p.tried = p.tried[:last]
			return
		}
	}
}
