package spider

import (
	"math/bits"

	"fairdeal/card"
)

// This file describes a position by features: numbers that each combine a few facts about one run, one pile or the whole table.
// Its score is the sum of their weights. Any change here needs new weights.

// The numbers of values that facts take.
const (
	ranks     = 14
	densities = 5
	supplies  = 5
	gaps      = 4
	downs     = 6
	shows     = 4
)

// The first number of each kind of feature.
const (
	always     = 0
	runHead    = always + 1
	runSpan    = runHead + footings*ranks
	runSuit    = runSpan + ranks*ranks
	runSupply  = runSuit + gaps*ranks
	runGap     = runSupply + footings*supplies*densities
	runOnHost  = runGap + 2*ranks
	runOnDown  = runOnHost + 2*4*4
	runBlocks  = runOnDown + downs
	runDepth   = runBlocks + footings*3*4
	pileShape  = runDepth + footings*6*2
	pileChain  = pileShape + downs*6*3
	pileTop    = pileChain + 5*6
	pileNeed   = pileTop + ranks*3
	pileRuns   = pileNeed + 5*3*(densities+1)
	pileOffer  = pileRuns + 2*13
	pileFoot   = pileOffer + 3*densities
	spaceCount = pileFoot + downs + 1
	showCount  = spaceCount + 6
	showRoom   = showCount + shows
	topRanks   = showRoom + shows*4
	wantRanks  = topRanks + 2*(maxPiles+1)
	bestSuit   = wantRanks + 2*(maxPiles+1)
	chainRanks = bestSuit + ranks
	runsGone   = chainRanks + ranks
	downCount  = runsGone + 8
	easyPiles  = downCount + 45
	nearClear  = easyPiles + 5*6
	imbalance  = nearClear + 3*4
	suitGap    = imbalance + 24

	// Features is one more than the highest number of a feature.
	Features = suitGap + 6*6
)

func (c *census) runFeatures(f *[7]int, r, below *run) {
	on, rank, length := int(r.footing), int(r.head.Rank()), r.length()
	hosts := bits.OnesCount64(below.cards >> ((rank + 1) * rankStep & 63) & (1<<card.Suits - 1))
	kin := int(below.cards>>((r.top-rankStep)&63)&1 | below.cards>>((r.head+rankStep)&63)&1<<1)
	f[0] = runHead + on*ranks + rank
	f[1] = runSpan + rank*ranks + length
	f[2] = runSuit + int(c.gap[r.head.Suit()])*ranks + length
	f[3] = runSupply + (on*supplies+int(c.supply[rank&15]))*densities + int(c.density[(rank+1)&15])
	f[4] = runBlocks + (on*3+min(hosts, 2))*4 + kin
	f[5] = runDepth + (on*6+min(int(r.breaks+r.down), 5))*2 + rank/fullRun
	switch r.footing {
	case onBreak:
		f[6] = runGap + ranks + rank - int(below.top.Rank())
	case onHost:
		f[6] = runOnHost + (int(min(r.baseFooting, 1))*4+min(below.length()-1, 3))*4 + min(length-1, 3)
	default:
		f[6] = runOnDown + min(int(r.down), downs-1)
	}
}

func (c *census) pileFeatures(f *[6]int, r *run) {
	on, down, links := int(r.baseFooting), int(r.down), int(r.links)
	beneath := on // the floor, face-down cards, one chain on either, or more
	if r.breaks > 0 {
		beneath = min(2*int(r.breaks)+min(down, 1), 4)
	}
	need := int(c.density[(r.base.Rank()+1)&15])
	if r.base.Rank() == card.King {
		need = densities
	}
	f[0] = pileShape + (min(down, downs-1)*6+min(int(r.breaks), 5))*3 + int(r.king)
	f[1] = pileChain + beneath*6 + min(links, 5)
	f[2] = pileTop + int(r.top.Rank())*3 + on
	f[3] = pileNeed + (beneath*3+min(links-1, 2))*(densities+1) + need
	f[4] = pileRuns + min(down, 1)*13 + min(int(r.runs), 12)
	f[5] = pileOffer + on*densities + int(c.density[(r.top.Rank()-1)&15])
}

func footFeature(foot *run) int { return pileFoot + min(int(foot.down), downs) }

func (t *table) scoreRun(r, below *run) {
	var ofRun [7]int
	var ofPile [6]int
	t.runFeatures(&ofRun, r, below)
	t.pileFeatures(&ofPile, r)
	r.runScore += t.weights.sum(ofRun[:])
	r.score = r.runScore + t.weights.sum(ofPile[:])
}

const tableFeatures = 14

// An outline is what the piles of a position come to together.
type outline struct {
	family uint64 // is the same for positions that have dug equally far
	score  score
	credit score
	spaces int
	shown  int // piles that show an unknown card
	suited int // the most ranks of one suit in the top chains
}

func (t *table) outline(piles *tableau, gone int, f *[tableFeatures]int) (o outline) {
	var tops, wants, clears, chains uint64
	down, alone, single := 0, 0, 0
	for _, id := range piles[:t.piles] {
		r := &t.runs[id]
		o.family, o.score, down = o.family<<6+uint64(r.breaks), o.score+r.score, down+int(r.down)
		if o.credit += r.credit; r.runs == 0 {
			o.family += 32
			o.shown += int(min(r.down, 1))
			o.spaces += 1 - int(min(r.down, 1))
			continue
		}
		want := bit(r.base + rankStep)
		if tops, chains = tops|bit(r.top), chains|r.chain; r.base.Rank() == card.King {
			continue
		}
		if wants |= want; r.baseFooting == onFloor {
			clears, alone = clears|want, alone+1
		} else if r.runs == 1 {
			single++
		}
	}
	o.suited = max(bits.OnesCount64(chains&clubs), bits.OnesCount64(chains>>1&clubs), bits.OnesCount64(chains>>2&clubs), bits.OnesCount64(chains>>3&clubs))
	shown, showing := min(o.shown, shows-1), min(o.shown, 1)*(maxPiles+1)
	chains = ranksOf(chains)
	*f = [...]int{
		t.fixed[0], t.fixed[1], spaceCount + min(o.spaces, 5), showCount + shown, showRoom + shown*4 + min(o.spaces, 3),
		topRanks + showing + bits.OnesCount64(ranksOf(tops)), wantRanks + showing + bits.OnesCount64(ranksOf(wants)),
		bestSuit + o.suited, chainRanks + bits.OnesCount64(chains), runsGone + min(gone, 7), downCount + min(down-o.shown, 44),
		easyPiles + min(alone, 4)*6 + min(single, 5), nearClear + min(o.spaces, 2)*4 + min(bits.OnesCount64(ranksOf(clears)&chains), 3),
		always,
	}
	o.score += t.weights.sum(f[:])
	o.credit += o.tableCredit(gone)
	return o
}

// appendFeatures lists all the features whose weights make up a position's score.
func (t *table) appendFeatures(all []int, piles *tableau, gone int) []int {
	var ofRun [7]int
	var ofPile [6]int
	var ofTable [tableFeatures]int
	for _, id := range piles[:t.piles] {
		r := &t.runs[id]
		if r.runs == 0 {
			all = append(all, footFeature(r))
			continue
		}
		t.pileFeatures(&ofPile, r)
		for all = append(all, ofPile[:]...); r.runs > 0; r = &t.runs[r.below] {
			t.runFeatures(&ofRun, r, &t.runs[r.below])
			all = append(all, ofRun[:]...)
		}
	}
	t.outline(piles, gone, &ofTable)
	return append(all, ofTable[:]...)
}

// A score is the log-odds of a win, in 1024ths.
type score = int32

// Stages is the number of stages that a game can be in. A stage is the number of deals that remain.
const Stages = 6

// A Model has a variant's weights, by stage and feature.
type Model [Stages]weights

// weights has room for any feature's number, so that none needs checking.
type weights [2048]score

const _ = uint(len(weights{}) - Features)

func (w *weights) sum(features []int) (total score) {
	for _, f := range features {
		total += w[f&(len(w)-1)]
	}
	return total
}
