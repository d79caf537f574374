package coach

import (
	"bytes"
	"math"

	"fairdeal/internal/coach/spider"
	"fairdeal/solitaire"
)

// This file hands games like Spider to a planner that is tuned for them.

type tunedPlanner = spider.Planner

// A spiderModel is what was fitted for one such game.
type spiderModel struct {
	weights spider.Model
	calibration
}

const (
	spiderExtension = ".spider"
	// tunedSpeed is how much wider a search it makes than the general planner, in less time.
	tunedSpeed  = 10
	tunedGlance = 150 // the width in a play-out
	// tunedReviewWidth is small since these games are long. A wider search finds the same mistakes.
	tunedReviewWidth = 40
	// deadEndLimit bounds the general planner where that one finds no plan. It tries every move, so it can prove that there is none.
	deadEndLimit = 4000
)

// tunedModelFor returns nil for rules that only the general planner can play by.
func tunedModelFor(r solitaire.Rules) (m *spiderModel, own bool) {
	if !spider.Supports(r) {
		return nil, false
	}
	return fittedFor(r, spiderExtension, parseSpiderModel)
}

// parseSpiderModel reads the calibration, and then the weights of each stage.
func parseSpiderModel(file []byte) (*spiderModel, error) {
	r, m := numbers{Reader: bytes.NewReader(file)}, new(spiderModel)
	m.calibration = r.calibration()
	for stage := range m.weights {
		for feature := range spider.Features {
			m.weights[stage][feature] = r.next(math.MaxInt16)
		}
	}
	if r.Len() > 0 {
		return m, errDamaged
	}
	return m, r.err
}

func (p *player) use(m *spiderModel) {
	p.tuned, p.calibration = spider.New(&m.weights), &m.calibration
}

func (p *player) tunedValue(view solitaire.View) (_ value, over bool) {
	if best, found := p.tuned.Search(view, tunedGlance); found {
		return valueOf(best), false
	}
	return 0, true
}
