package coach

import (
	"fairdeal/internal/coach/spider"
	"fairdeal/solitaire"
)

// This file hands games like Spider to a planner of their own.

// A spiderModel is what was fitted for one such game.
type spiderModel struct {
	weights spider.Model
	calibration
}

const (
	// spiderSpeed is how much wider a search it makes than the general planner, in less time.
	spiderSpeed  = 10
	spiderGlance = 150 // the width in a play-out
	// deadEndLimit bounds the general planner where that one finds no plan. It tries every move, so it can prove that there is none.
	deadEndLimit = 4000
)

func (p *player) use(m *spiderModel) {
	p.spider, p.calibration = spider.New(&m.weights), &m.calibration
}

func (p *player) spiderValue(view solitaire.View) (_ value, over bool) {
	if best, found := p.spider.Search(view, spiderGlance); found {
		return valueOf(best), false
	}
	return 0, true
}
