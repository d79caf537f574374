package rating

import (
	"slices"

	"fairdeal/card"
	"fairdeal/solitaire"
)

// winsSpider searches anew before each deal from the stock, and deals on the best position that it found.
func (s secondPlayer) winsSpider(p *solitaire.Position) bool {
	for {
		if p = s.search(p, s.planSpider); len(p.Stock()) == 0 {
			return p.Won()
		}
		for slices.ContainsFunc(p.Tableau(), isEmpty) {
			var fills []*solitaire.Position
			for _, m := range p.LegalMoves() {
				if isEmpty(p.Tableau()[m.To.Index]) && int(m.Count) < len(p.Tableau()[m.From.Index].Cards) {
					fills = append(fills, after(p, m))
				}
			}
			if fills == nil {
				return false
			}
			p = slices.MinFunc(fills, func(a, b *solitaire.Position) int { return spiderCost(a) - spiderCost(b) })
		}
		p = after(p, solitaire.Draw)
	}
}

func isEmpty(pile solitaire.Pile) bool { return len(pile.Cards) == 0 }

// planSpider works each cost out from the two piles that change, since Spider has too many moves to try them all.
func (s secondPlayer) planSpider(p *solitaire.Position, open *agenda) {
	now, firstEmpty := spiderCost(p), slices.IndexFunc(p.Tableau(), isEmpty)
	var room [104]card.Card
	for _, m := range p.LegalMoves() {
		from, to := p.Tableau()[m.From.Index], p.Tableau()[m.To.Index]
		if m == solitaire.Draw || isEmpty(to) && int(m.To.Index) != firstEmpty {
			continue
		}
		rest := len(from.Cards) - int(m.Count)
		head := from.Cards[rest]
		splits := rest > from.FaceDown && from.Cards[rest-1] == card.New(head.Rank()+1, head.Suit())
		if splits && (to.Top() != from.Cards[rest-1] || inSuit(to) <= inSuit(from)-int(m.Count)) {
			continue
		}
		was := pileCost(from) + pileCost(to)
		to.Cards = append(append(room[:0], to.Cards...), from.Cards[rest:]...)
		from.Cards = from.Cards[:rest]
		s.plan(open, p, m, now-was+pileCost(from)+pileCost(to))
	}
}

// inSuit counts the cards of a pile's top run.
func inSuit(pile solitaire.Pile) (count int) {
	for _, c := range slices.Backward(pile.Cards[pile.FaceDown:]) {
		if c != card.New(pile.Top().Rank()+card.Rank(count), pile.Top().Suit()) {
			break
		}
		count++
	}
	return count
}

func spiderCost(p *solitaire.Position) (total int) {
	for _, pile := range p.Tableau() {
		total += pileCost(pile)
	}
	return total
}

func pileCost(pile solitaire.Pile) int {
	up, tangled := pile.Cards[pile.FaceDown:], pile.FaceDown > 0
	total := 6*pile.FaceDown + 6*min(len(up), 1)
	for i := 1; i < len(up); i++ {
		if up[i].Rank()+1 != up[i-1].Rank() {
			total, tangled = total+7, true
		} else if up[i].Suit() != up[i-1].Suit() {
			total += 4
		}
	}
	if tangled {
		total += 6
	}
	return total
}
