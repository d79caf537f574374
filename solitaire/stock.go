package solitaire

import "slices"

// whyNoDraw says why Draw is illegal, or returns nil.
func (p *Position) whyNoDraw() *Refusal {
	switch s := &p.rules.spec; {
	case s.Stock == 0:
		return refuse("no_stock", args{})
	case len(p.stock) > 0:
		if s.DealsOntoPiles && !s.DealOverSpaces {
			if space := slices.IndexFunc(p.tableau, isEmpty); space >= 0 {
				return refuse("deal_over_space", args{"pile": space + 1})
			}
		}
	case s.DealsOntoPiles:
		return refuse("empty_stock", args{})
	case !s.Recycles():
		return refuse("only_one_pass", args{"game": p.rules.variant.title})
	case len(p.waste) == 0:
		return refuse("empty_stock_and_waste", args{})
	case p.StockPasses() == s.MaxPasses:
		return refuse("last_pass", args{"count": s.MaxPasses})
	}
	return nil
}

// draw deals onto the piles, or turns cards onto the waste one after another, or turns the waste back into an empty stock.
func (p *Position) draw() *Refusal {
	if refusal := p.whyNoDraw(); refusal != nil {
		return refusal
	}
	drawn := p.stock[:min(p.rules.spec.Draw, len(p.stock))]
	switch p.stock = p.stock[len(drawn):]; {
	case len(drawn) == 0:
		p.stock, p.waste = slices.Clone(p.waste), p.waste[:0]
		p.recycles++
	case p.rules.spec.DealsOntoPiles:
		for i, c := range drawn {
			p.tableau[i].put(c)
		}
	default:
		p.waste = append(p.waste, drawn...)
	}
	return nil
}
