package library

import (
	"fmt"
	"math"

	"fairdeal/solitaire"
)

// Needs are what a winning line asks of the rules.
type Needs struct {
	Passes  uint8 // through the stock, counted up to 255
	Cells   uint8 // the fewest with which it is legal
	Returns bool  // whether it takes a card back from a foundation
}

// NeedsOf replays a line that must win from an opening, which it leaves as it is.
func NeedsOf(opening *solitaire.Position, line []solitaire.Move) (Needs, error) {
	report := opening.Clone().Replay(line)
	if report.Result != solitaire.Won {
		return Needs{}, fmt.Errorf("it is %s after %d moves", report.Result, report.MovesPlayed)
	}
	// The highest cell that a line names is not enough to go by, since empty cells also carry its runs.
	cells := opening.Rules().Spec().FreeCells
	for cells > 0 && wins(opening, solitaire.HouseRules{FreeCells: new(cells - 1)}, line) {
		cells--
	}
	return Needs{uint8(min(report.StockPasses, math.MaxUint8)), uint8(cells), report.UsesFoundationReturn}, nil
}

func wins(opening *solitaire.Position, house solitaire.HouseRules, line []solitaire.Move) bool {
	game, err := opening.With(house)
	return err == nil && game.Replay(line).Result == solitaire.Won
}

func (n Needs) within(limit Needs) bool {
	return n.Passes <= limit.Passes && n.Cells <= limit.Cells && (!n.Returns || limit.Returns)
}

// limitOf returns the most that a stored line may need, if it is to win under some rules. Needs say nothing of any
// other rule that takes a move away, so under one of those no line is known to win.
func limitOf(rules solitaire.Rules) (limit Needs, known bool) {
	rules = rules.WithoutLooser()
	house, spec := rules.House(), rules.Spec()
	limit = Needs{math.MaxUint8, uint8(spec.FreeCells), spec.FoundationReturns}
	if spec.MaxPasses > 0 {
		limit.Passes = uint8(spec.MaxPasses)
	}
	house.MaxPasses, house.FreeCells, house.FoundationReturns = nil, nil, nil
	return limit, house == solitaire.HouseRules{}
}

// A Grade is a deal's record in a ratings file: how hard it is, and where it holds.
type Grade struct {
	Rating    int
	Level     Level
	Proof     Needs
	Strict    Needs
	HasStrict bool
}

// NewGrade replays a deal's proof, and its strict proof unless that is empty.
func NewGrade(opening *solitaire.Position, rating int, level Level, proof, strict []solitaire.Move) (Grade, error) {
	grade := Grade{Rating: rating, Level: level, HasStrict: len(strict) > 0}
	err := grade.check()
	if err != nil {
		return Grade{}, err
	}
	if grade.Proof, err = NeedsOf(opening, proof); err != nil {
		return Grade{}, fmt.Errorf("its proof does not win: %w", err)
	}
	if !grade.HasStrict {
		return grade, nil
	}
	if grade.Strict, err = NeedsOf(opening, strict); err != nil {
		return Grade{}, fmt.Errorf("its strict proof does not win: %w", err)
	}
	return grade, nil
}

func (g Grade) check() error {
	switch {
	case g.Rating < 0 || g.Rating > math.MaxUint16:
		return fmt.Errorf("its rating, %d, is not from 0 to %d", g.Rating, math.MaxUint16)
	case g.Level < Easy || g.Level > Master:
		return fmt.Errorf("its level, %d, is not from %d to %d", g.Level, Easy, Master)
	}
	return nil
}

// Holds reports whether either of the deal's lines is known to win under some rules of its variant.
func (g Grade) Holds(rules solitaire.Rules) bool {
	limit, known := limitOf(rules)
	return known && g.within(limit)
}

func (g Grade) within(limit Needs) bool {
	return g.Proof.within(limit) || g.HasStrict && g.Strict.within(limit)
}
