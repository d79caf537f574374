package coach

import (
	"math"
	"reflect"

	"fairdeal/solitaire"
)

// A Weighing compares a move with the best plan, by the view before it.
type Weighing struct {
	Chance, BestChance float64
	// Better is a plan that was clearly better, if there was one.
	Better []solitaire.Move
	Reason Reason
}

// How a move is weighed. The network alone passes most, and those that it doubts are played out.
const (
	reviewWidth   = 100
	reviewLimit   = 2000
	glanceGuesses = 8
	reviewGuesses = 48
	reviewChoices = 3

	doubtfulLoss = 0.05
	// A clear loss is of 15 points of chance, or of half the chance and 6 points, and is beyond the noise of the play-outs.
	clearLoss, leastClearLoss = 0.15, 0.06
	standardErrors            = 3
)

// Weigh judges a legal move from a view that has unseen cards.
func (c *Coach) Weigh(view solitaire.View, move solitaire.Move) Weighing {
	c.prepare(view.Rules())
	best, played := c.bestInReview(view), []solitaire.Move{move}
	if len(best.moves) == 0 {
		return Weighing{}
	}
	w := Weighing{Chance: c.chanceOf(best), BestChance: c.chanceOf(best)}
	if best.moves[0] == move {
		return w
	}
	if w.Chance = min(c.glance(view, played), w.BestChance); w.BestChance-w.Chance < doubtfulLoss {
		return w
	}
	var sum, squares float64
	choices := reviewChoices
	if c.deals { // where each is slow
		choices = 0
	}
	for n := range reviewGuesses {
		guess := nthGuess(view, n)
		loss := c.chanceAfter(guess, best.moves, choices) - c.chanceAfter(guess, played, choices+showsNothing(guess, move))
		sum, squares = sum+loss, squares+float64(loss*loss)
	}
	loss := sum / reviewGuesses
	noise := math.Sqrt(max(squares/reviewGuesses-float64(loss*loss), 0) / (reviewGuesses - 1))
	// The wider search of the glance may have found a way on that the play-outs missed.
	loss = min(max(loss, 0), w.BestChance-w.Chance)
	w.Chance = math.Round(1000*(w.BestChance-loss)) / 1000
	// To turn a card up before looking through the stock is how the game is taught. What speaks against it is not yet in view.
	hasty := looksFirst(view.Rules().Spec()) && best.moves[len(best.moves)-1] == solitaire.Draw && showsNothing(anyGuess(view), move) == 0
	if !hasty && loss >= standardErrors*noise && loss >= min(clearLoss, max(w.BestChance/2, leastClearLoss)) {
		w.Better, w.Reason = best.moves, reasonFor(view, best)
	}
	return w
}

// A reviewed view is one that a review has searched, with its best plan.
type reviewed struct {
	view solitaire.Snapshot
	best choice
}

// bestInReview remembers its last answer, since the view after one move is often the view before the next.
func (c *Coach) bestInReview(view solitaire.View) choice {
	if seen := view.Snapshot(); !reflect.DeepEqual(seen, c.reviewed.view) {
		c.reviewed = reviewed{view: seen}
		width := reviewWidth
		if c.tuned != nil {
			width = tunedReviewWidth
		}
		if candidates, _ := c.candidates(view, width, reviewLimit); len(candidates) > 0 {
			c.reviewed.best = candidates[0].choice
		}
	}
	return c.reviewed.best
}

// showsNothing is 1 for a move after which the choice of a plan is still to be made.
func showsNothing(guess *solitaire.Position, move solitaire.Move) int {
	after := guess.Clone()
	if after.Replay([]solitaire.Move{move}); after.CountUnseen() == guess.CountUnseen() {
		return 1
	}
	return 0
}

// glance returns the network's chance after a move, over a few guesses if it shows a card.
func (c *Coach) glance(view solitaire.View, played []solitaire.Move) float64 {
	guess := anyGuess(view)
	if showsNothing(guess, played[0]) == 1 {
		guess.Replay(played)
		return c.chanceOf(c.bestInReview(guess.View()))
	}
	sum := 0.0
	for n := range glanceGuesses {
		sum += c.chanceAfter(nthGuess(view, n), played, 0)
	}
	return math.Round(1000*sum/glanceGuesses) / 1000
}

func (c *Coach) chanceAfter(guess *solitaire.Position, moves []solitaire.Move, choices int) float64 {
	switch outcome, over := c.playAfter(guess, moves, choices); {
	case !over || outcome == undecided:
		return c.calibration.chance(outcome)
	case outcome == certain:
		return 1
	}
	return 0
}
