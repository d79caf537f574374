package solver

import (
	"cmp"
	"context"
	"fmt"

	"fairdeal/solitaire"
)

// A Review says where a game was lost.
type Review struct {
	// Verdict is that of the position after all the moves.
	Verdict Verdict `json:"verdict"`
	// LastWinnable is the most moves after which a win was found, or nil if none was.
	LastWinnable *int `json:"last_winnable"`
	// LostFromStart is set if the position before any move is proven lost.
	LostFromStart bool `json:"lost_from_start,omitempty"`
	// Moves is a shortened win from there.
	Moves      []solitaire.Move `json:"moves"`
	Shortest   bool             `json:"shortest,omitempty"`
	LosingMove *LosingMove      `json:"losing_move"`
	// TimedOut marks a review that the clock cut short, so that another machine may answer otherwise.
	TimedOut bool `json:"timed_out,omitempty"`
	// Judgements has one for each move, if the review is fair. Rough marks their chances as unchecked under these rules.
	Judgements []Judgement `json:"judgements,omitzero"`
	Rough      bool        `json:"rough,omitempty"`
}

// A LosingMove is the move after which no win was found.
type LosingMove struct {
	Index int            `json:"index"`
	Move  solitaire.Move `json:"move"`
	// Certain is set if the position after it is proven lost.
	Certain bool `json:"certain"`
}

// An IllegalMoveError refuses the review of moves that cannot be played.
type IllegalMoveError struct{ solitaire.IllegalMove }

func (e IllegalMoveError) Error() string {
	return fmt.Sprintf("the move at index %d, %s, is illegal: %s", e.Index, e.Move, e.Reason)
}

// Review finds the last of a game's positions that can be won. The options' timeout covers the whole review,
// and their budgets each search.
//
// A lost game stays lost, so it bisects. Most positions are decided at once and a few take very long, so it
// first narrows the range on small budgets, and spends the whole one only on what is left.
func (s *Solver) Review(ctx context.Context, start *solitaire.Position, moves []solitaire.Move, options Options) (Review, error) {
	if illegal := start.Clone().Replay(moves).Illegal; illegal != nil {
		return Review{}, IllegalMoveError{*illegal}
	}
	b := bisection{run: s.newRun(ctx, start.Rules(), options), start: start, moves: moves, won: -1, lost: len(moves) + 1}
	states := b.States
	for _, share := range []int{256, 16, 1} {
		if err := b.narrow(max(states/share, 1), share == 1); err != nil {
			return Review{}, err
		}
	}
	review, err := b.review(states)
	if err == nil && options.Fair {
		err = s.addJudgements(ctx, start, moves, &review)
	}
	return review, err
}

// A bisection knows that the position after won moves can be won, and that the one after lost moves cannot.
// Each starts just outside the game.
type bisection struct {
	*run
	start     *solitaire.Position
	moves     []solitaire.Move
	won, lost int
	win       Result
	timedOut  bool
}

func (b *bisection) after(moves int) *solitaire.Position {
	p := b.start.Clone()
	p.Replay(b.moves[:moves])
	return p
}

// narrow probes until the range is closed, or only undecided positions and those between them are left. It looks
// on both sides of those, since a win after them or a loss before them decides them all. On the whole budget each
// undecided probe is slow, so it then works inward from the ends, a move at a time.
func (b *bisection) narrow(states int, stepwise bool) error {
	first, last := b.lost, b.won // the undecided probes, if there are any in the range
	for b.lost-b.won > 1 && !b.timedOut {
		var probe int
		switch {
		case first >= b.lost || last <= b.won:
			first, last, probe = b.lost, b.won, (b.won+b.lost)/2
			if b.lost > len(b.moves) {
				probe = len(b.moves) // a game that is not lost needs no more
			}
		case b.lost-last > 1:
			probe = toward(b.lost, last, stepwise)
		case first-b.won > 1:
			probe = toward(b.won, first, stepwise)
		default:
			return nil
		}
		result, err := b.solve(b.after(probe), states, false)
		if err != nil {
			return err
		}
		switch b.timedOut = result.TimedOut; result.Verdict {
		case Winnable:
			b.won, b.win = probe, result
		case Unwinnable:
			b.lost = probe
		default:
			first, last = min(first, probe), max(last, probe)
		}
	}
	return nil
}

// toward returns a number between two others: the next one to the first, or else the middle one.
func toward(from, to int, stepwise bool) int {
	if stepwise {
		return from + cmp.Compare(to, from)
	}
	return (from + to) / 2
}

func (b *bisection) review(states int) (Review, error) {
	review := Review{Verdict: Inconclusive, LostFromStart: b.lost == 0, Moves: []solitaire.Move{}, TimedOut: b.timedOut}
	if b.lost <= len(b.moves) {
		review.Verdict = Unwinnable
	}
	if b.won < 0 {
		return review, nil
	}
	win, err := b.finish(b.after(b.won), b.win, b.newMeter(states), true)
	review.LastWinnable, review.Moves, review.Shortest = &b.won, append(review.Moves, win.Line...), win.Shortest
	review.TimedOut = review.TimedOut || win.TimedOut
	if b.won == len(b.moves) {
		review.Verdict = Winnable
	} else {
		review.LosingMove = &LosingMove{b.won, b.moves[b.won], b.lost == b.won+1}
	}
	return review, err
}
