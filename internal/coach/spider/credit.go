package spider

// A search goes by a position's score and its credit. A model learns only from the ends that were chosen, which are mostly tidy,
// so it sets too little store by tidiness. The credit makes up for that. Its terms were tuned for the share of games won.

// footingCredit is for each run, by what it lies on.
var footingCredit = [footings]score{onFloor: -50, onFaceDown: -100, onBreak: 10, onHost: -50}

const (
	lengthCredit = 2 // for the square of a run's length
	goneCredit   = 220
	spaceCredit  = 90
	shownCredit  = 80
)

func (r *run) ownCredit() score {
	return footingCredit[r.footing%footings] + lengthCredit*score(r.length()*r.length())
}

func (o *outline) tableCredit(gone int) score {
	return score(goneCredit*gone + spaceCredit*o.spaces + shownCredit*o.shown)
}
