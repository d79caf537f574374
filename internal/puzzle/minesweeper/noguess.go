package minesweeper

import (
	"errors"
	"fmt"

	"fairdeal/internal/puzzle"
	"fairdeal/seed"
)

// The bounds of a field that needs no guess.
const (
	minNoGuessSide = 5
	leastPercent   = 4  // of the cells are mines: the fewer, the likelier that the first reveal wins
	mostPercent    = 25 // the more, the likelier that a mine that is moved forces another guess
)

// maxPasses bounds the work in a request.
const maxPasses = 1000

// mineRange returns the fewest and the most mines of a field that needs no guess.
func (p Plan) mineRange() (least, most int) {
	cells := p.Width * p.Height
	return (cells*leastPercent + 99) / 100, cells * mostPercent / 100
}

func (p Plan) checkNoGuess() error {
	if min(p.Width, p.Height) < minNoGuessSide || max(p.Width, p.Height) > MaxSide {
		return fmt.Errorf("a field that needs no guess cannot be %d × %d: give a width and a height from %d to %d",
			p.Width, p.Height, minNoGuessSide, MaxSide)
	} else if least, most := p.mineRange(); p.Mines < least || p.Mines > most {
		return fmt.Errorf("a %d × %d field that needs no guess cannot have %d mines: give from %d to %d, which is %d%% to %d%% of its cells",
			p.Width, p.Height, p.Mines, least, most, leastPercent, mostPercent)
	}
	return p.check()
}

// LayNoGuess returns a seed's field under rules version 2: the rules of deduction clear it from the first cell,
// and the first reveal does not.
func LayNoGuess(s seed.Seed, plan Plan) (Field, error) {
	if err := plan.checkNoGuess(); err != nil {
		return Field{}, err
	}
	// The field has a stream of its own, or that of version 1 would give most of it away.
	words := seed.Of(fmt.Sprintf("%s/%d:%s", puzzle.Minesweeper, puzzle.NoGuess, s)).Stream()
	return layNoGuess(&words, plan, maxPasses)
}

func layNoGuess(words *seed.Stream, plan Plan, passes int) (Field, error) {
	field := scatter(words, plan)
	for range passes {
		if !field.repair(words) {
			continue
		} else if !field.wonAtOnce() {
			return field, nil
		}
		field = scatter(words, plan)
	}
	return Field{}, errors.New("no field that needs no guess was found for this seed: try another seed, or another number of mines")
}

// repair plays the field by deduction, and moves a mine each time that sticks. It reports whether the field was
// sound as it stood. If not, a move may have spoilt a step that came before it, so another pass must follow.
func (f Field) repair(words *seed.Stream) (sound bool) {
	p := newPosition(f)
	p.learn(p.index(f.first()), opened)
	for moves := range f.Mines {
		if p.deduce() {
			return moves == 0
		}
		from, ok := p.mineInTheWay(words.Below(len(f.mined)))
		if !ok {
			break
		}
		to := words.Below(len(f.mined))
		for f.mined[to] || f.nearFirst(to) {
			to = words.Below(len(f.mined))
		}
		f.mined[from], f.mined[to] = false, true
		p.moveMine(p.index(from), p.index(to))
	}
	return false
}

// mineInTheWay returns the first mine, in reading order from a cell and round again, that lies between what is open
// and what is unsettled.
func (p *position) mineInTheWay(start int) (cell int, ok bool) {
	cells := p.Width * p.Height
	for i := range cells {
		cell = (start + i) % cells
		at := p.index(cell)
		if s := &p.squares[at]; s.mined && (s.known == unsettled || s.near != 0) && p.touchesOpen(at) {
			return cell, true
		}
	}
	return 0, false
}

// moveMine leaves the mine's old cell unsettled. On a cell that was open, the mine counts as flagged.
func (p *position) moveMine(from, to int) {
	wasUnsettled := p.squares[to].known == unsettled
	p.learn(from, flagged) // the counts hold only unsettled cells, so a settled one may change
	p.learn(to, flagged)
	p.squares[from].mined, p.squares[to].mined = false, true
	if p.learn(from, unsettled); wasUnsettled {
		p.learn(to, unsettled)
	}
}

func (f Field) wonAtOnce() bool {
	game := f.Start()
	game.open(f.first())
	return game.Won()
}
