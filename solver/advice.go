package solver

import (
	"cmp"
	"context"

	"fairdeal/internal/coach"
	"fairdeal/solitaire"
)

// Advice is what to do next and why, from a view alone. docs/coach.md explains its fields.
type Advice = coach.Advice

// A Reason says what a plan is for.
type Reason = coach.Reason

// Unknown is the verdict of advice where the unseen cards may decide, or where nothing was proven.
const Unknown = coach.Unknown

func (s *Solver) coach() *coach.Coach {
	if s.adviser == nil {
		s.adviser = coach.New()
	}
	return s.adviser
}

// Advise sees only what the player has seen. Effort is from 1 to MaxEffort, or 0 for 1. The same view and effort always get the
// same advice, on any machine.
func (s *Solver) Advise(ctx context.Context, view solitaire.View, effort int) (Advice, error) {
	return s.coach().Advise(ctx, view, Options{Effort: effort}.effort())
}

// PlayBlind follows that advice from a position to the end, with no undo, and returns the moves.
func (s *Solver) PlayBlind(ctx context.Context, start *solitaire.Position, effort int) (moves []solitaire.Move, won bool, err error) {
	for game := start.Clone(); !game.Won(); {
		plan := s.coach().Plan(ctx, game.View(), Options{Effort: effort}.effort())
		if illegal := game.Replay(plan).Illegal; illegal != nil {
			return nil, false, IllegalMoveError{*illegal}
		} else if moves = append(moves, plan...); len(plan) == 0 || ctx.Err() != nil {
			return moves, false, ctx.Err()
		}
	}
	return moves, true, nil
}

// A Kind is what a move is called in a fair review. Most are called nothing.
type Kind string

// The kinds.
const (
	Mistake Kind = "mistake"  // the player could have seen a clearly better move
	BadLuck Kind = "bad_luck" // it lost the game, but nothing in view spoke clearly against it
)

// A Judgement weighs a move by the view before it.
type Judgement struct {
	Index int            `json:"index"`
	Move  solitaire.Move `json:"move"`
	// BestChance is the chance of winning after the best move, and WinChance that after this one, before any card that it
	// shows is seen.
	BestChance float64 `json:"best_chance"`
	WinChance  float64 `json:"win_chance"`
	Kind       *Kind   `json:"kind"`
	LostGame   bool    `json:"lost_game"`
	// Better is the plan that a mistake missed, and Reason what that is for.
	Better []solitaire.Move `json:"better"`
	Reason *Reason          `json:"reason"`
}

// Rough reports whether any of the coach's chances under some rules has not been checked against what happens.
func (s *Solver) Rough(r solitaire.Rules) bool { return s.coach().Rough(r) }

// Judge weighs the move at an index of a game, which is played from a position. Of the game's review it takes only LastWinnable
// and LosingMove, which say which move lost, and which positions with every card known can be won.
func (s *Solver) Judge(ctx context.Context, from *solitaire.Position, index int, move solitaire.Move, review Review) (Judgement, error) {
	last, lost := *cmp.Or(review.LastWinnable, new(-1)), review.LosingMove
	j := Judgement{Index: index, Move: move, LostGame: lost != nil && lost.Certain && lost.Index == index}
	var w coach.Weighing
	switch {
	case from.CountUnseen() > 0:
		w = s.coach().Weigh(from.View(), move)
	case index < last:
		w.BestChance, w.Chance = 1, 1
	case index == last:
		w.BestChance = 1
	}
	if from.CountUnseen() == 0 && j.LostGame { // with every card in sight there is no luck
		result, err := s.Solve(ctx, from, Options{Shorten: true, Memory: coach.TableMemory})
		if err != nil {
			return j, err
		}
		w.Better, w.Reason = result.Line, coach.ReasonOfWin(from.View(), result.Line)
	}
	if j.BestChance, j.WinChance = w.BestChance, w.Chance; w.Better != nil {
		j.Kind, j.Better, j.Reason = new(Mistake), w.Better, &w.Reason
	} else if j.LostGame && from.CountUnseen() > 0 {
		j.Kind = new(BadLuck)
	}
	return j, ctx.Err()
}

// addJudgements judges each move of a game that has been reviewed.
func (s *Solver) addJudgements(ctx context.Context, start *solitaire.Position, moves []solitaire.Move, review *Review) error {
	game := start.Clone()
	review.Judgements, review.Rough = make([]Judgement, len(moves)), s.Rough(start.Rules())
	for i, move := range moves {
		var err error
		if review.Judgements[i], err = s.Judge(ctx, game, i, move, *review); err != nil {
			return err
		}
		game.Replay(moves[i : i+1])
	}
	return nil
}
