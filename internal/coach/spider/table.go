package spider

import "fairdeal/solitaire"

// A table holds the piles of one search, and what scores them.
type table struct {
	census
	weights         *weights
	runs            []run
	piles           int
	stage           int
	dealsOverSpaces bool
}

// load empties the table, and lays a view out on it.
func (t *table) load(view solitaire.View, model *Model) (piles tableau, gone int) {
	position := view.Guess(func(int, func(i, j int)) {})
	tableau := position.Tableau()
	t.take(tableau, view.Unseen())
	t.piles, t.dealsOverSpaces = len(tableau), view.Rules().Spec().DealOverSpaces
	t.stage = (len(position.Stock()) + t.piles - 1) / t.piles
	t.runs, t.weights = t.runs[:0], &model[t.stage]
	for i, pile := range tableau {
		piles[i] = t.addFoot(pile.FaceDown)
		for _, c := range pile.Cards[pile.FaceDown:] {
			piles[i] = t.put(piles[i], c, c)
		}
	}
	return piles, position.RunsRemoved()
}
