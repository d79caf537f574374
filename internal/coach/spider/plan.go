package spider

import (
	"slices"

	"fairdeal/solitaire"
)

// Plan returns the fewest moves that begin the line to the last search's best end and show a card. If the line shows none, it
// is all of that and then a deal.
func (p *Planner) Plan() (plan []solitaire.Move) {
	line, shows := p.lineTo(p.best)
	for last := range line {
		if needed := neededFor(line[:last+1], shows); needed != nil && (plan == nil || len(needed) < len(plan)) {
			plan = needed
		}
	}
	if plan == nil {
		return append(line, solitaire.Draw)
	}
	return plan
}

// lineTo returns the moves that lead to a node, and which of them show a card.
func (p *Planner) lineTo(end nodeID) (line []solitaire.Move, shows []bool) {
	var steps, single []step
	for ; end > 0; end = p.nodes[end].parent {
		steps = append(steps, p.nodes[end].step)
	}
	piles := p.nodes[0].piles
	for _, s := range slices.Backward(steps) {
		single = p.unfold(single, &piles, s, p.roomOf(&piles))
	}
	piles = p.nodes[0].piles
	for _, s := range p.shorten(piles, single) {
		line = append(line, p.moveOf(&piles, s))
		p.play(&piles, s)
		shows = append(shows, p.runs[piles[s.from]].showsCard() || p.runs[piles[s.to]].showsCard())
	}
	return line, shows
}

// neededFor returns the moves of a line on which its last depends, if of those only the last shows a card. Any other move is
// better made afterwards, when more is known.
func neededFor(line []solitaire.Move, shows []bool) (needed []solitaire.Move) {
	piles := pilesOf(line[len(line)-1])
	for i, m := range slices.Backward(line) {
		if piles&pilesOf(m) == 0 {
			continue
		} else if shows[i] != (i == len(line)-1) {
			return nil
		}
		piles, needed = piles|pilesOf(m), append(needed, m)
	}
	slices.Reverse(needed)
	return needed
}

func pilesOf(m solitaire.Move) uint16 { return 1<<m.From.Index | 1<<m.To.Index }
