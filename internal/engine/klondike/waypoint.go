package klondike

import (
	"fairdeal/internal/engine/cardset"
	"fairdeal/solitaire"
)

// A waypoint is a state of a known line, with the number of its moves that lead there, and how many are extra.
type waypoint struct {
	state
	moves, extra int
}

// waypoints returns the start, and the state after each move of a line that frees a card.
func (d *deal) waypoints(start *solitaire.Position, s *state, line []solitaire.Move) []waypoint {
	p, now, waypoints := start.Clone(), *s, []waypoint{{state: *s}}
	for i, move := range line {
		m, isStep := d.stepOf(p, &now, move)
		if p.Replay(line[i : i+1]); !isStep {
			continue
		}
		if d.playStep(&now, m); m.from == fromColumn || m.from == fromTalon {
			now.drawn = drawnAfter(now.left, len(p.Waste()))
			if d.limited {
				now.recycles = s.recycles - uint8(p.StockPasses()-start.StockPasses())
			}
			waypoints = append(waypoints, waypoint{now, i + 1, i + 1 - (p.CardsHome() - start.CardsHome())})
		}
	}
	return waypoints
}

// drawnAfter returns the cursor that leaves that many cards in the waste.
func drawnAfter(left uint64, waste int) uint8 {
	for range waste {
		left = withoutFirst(left)
	}
	return min(lowest(left), maxTalon-1)
}

// stepOf returns the step that a move is, unless it is a draw or a crossing.
func (d *deal) stepOf(p *solitaire.Position, s *state, move solitaire.Move) (m step, ok bool) {
	m.toHome = move.To == solitaire.Home
	switch move.From.Area {
	case solitaire.InWaste:
		m.from, m.at = fromTalon, drawnAfter(s.left, len(p.Waste())-1)
		m.card = d.talon[m.at]
		return m, true
	case solitaire.InFoundations:
		after := p.Clone()
		after.Replay([]solitaire.Move{move})
		return step{card: cardset.Of(after.Top(move.To)), from: fromHome}, true
	case solitaire.InTableau:
		pile := p.Pile(int(move.From.Index))
		index := len(pile.Cards) - int(move.Count)
		m.card, m.from, m.at = cardset.Of(pile.Cards[index]), fromTableau, move.From.Index
		if index+1 == s.depth(int(m.at)) {
			m.from = fromColumn
		}
		return m, m.toHome || m.from == fromColumn
	}
	return m, false
}
