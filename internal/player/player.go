// Package player simulates a person at a game of solitaire: one who makes plausible moves, is not always
// careful, and may undo. Each game supplies a Table, which says what is plausible.
//
// All of it is permanent for a rating.Version, down to the order in which moves are offered.
package player

import "fairdeal/solitaire"

// A Table is a pointer to a position as a person sees it. It holds no hidden card, and only Play is given the
// Dealer, so no move can be chosen by one. A copy of the position shares nothing that a move changes.
type Table[T any] interface {
	*T
	// Offer puts the plausible moves before the player, each with its merit.
	Offer(*Choice)
	// Play makes a move that was offered, and asks the dealer for each card that it shows.
	Play(solitaire.Move, *Dealer)
	// Left measures the work that remains. It is 0 only in a game that is won.
	Left() int
}

// A Player is one rung of a ladder of effort.
type Player struct {
	// Noise is the lack of merit that about halves a move's chance. Merits span some 100 points.
	Noise int
	// Undos is how often in each round the player goes back to some point of its best line, to play on anew.
	// A round ends where no move is left, or at a move that is never undone.
	Undos int
	// Watch, if not nil, is told of each move, and how many moves of the line come before it.
	Watch func(after int, m solitaire.Move)
}

// An Outcome is how far a player came.
type Outcome struct {
	Left, Of int // the work that was left at the end, and at the start
}

// Won reports whether the player won.
func (o Outcome) Won() bool { return o.Left == 0 }

// A Game has a player play one deal from its opening.
type Game func(Player, *Random) Outcome

// NewGame returns the game of an opening, under the standard rules. It hands newTable the layout with card.None
// for each hidden card.
func NewGame[T any, P Table[T]](opening *solitaire.Position, newTable func(solitaire.Rules, solitaire.Layout) T) Game {
	dealer := &Dealer{opening.Layout()}
	start := newTable(opening.Rules().Variant().Rules(), visible(opening))
	s, work := &sitting[T, P]{dealer: dealer}, P(&start).Left()
	return func(p Player, random *Random) Outcome {
		s.Player, s.choice, s.table, s.played = p, Choice{random: random, noise: p.Noise}, start, 0
		for s.playRound() {
		}
		return Outcome{P(&s.table).Left(), work}
	}
}

// longestRound ends a round in which the player goes in circles.
const longestRound = 400

// A sitting is one player's game.
type sitting[T any, P Table[T]] struct {
	Player
	dealer     *Dealer
	choice     Choice
	table      T
	played     int // the moves of earlier rounds
	line, best []solitaire.Move
}

// playRound leaves the table at the end of the best line that it finds, and reports whether a round follows.
func (s *sitting[T, P]) playRound() bool {
	start, table := s.table, P(&s.table)
	s.line = s.line[:0]
	ending, least := s.playOn(), table.Left()
	s.line, s.best = s.best, s.line
	for undos := s.Undos; undos > 0 && least > 0 && len(s.best) > 0; undos-- {
		s.table = start
		s.replay(s.best[:s.choice.random.Below(len(s.best))])
		// A line that is as good replaces the best, or the player would never leave a plateau.
		if end, left := s.playOn(), table.Left(); left <= least {
			ending, least, s.line, s.best = end, left, s.best, s.line
		}
	}
	if s.Undos > 0 {
		s.table = start
		s.replay(s.best)
	}
	if ending == commits {
		s.play(len(s.best), solitaire.Draw)
		s.played += len(s.best) + 1
	}
	return ending == commits
}

func (s *sitting[T, P]) replay(moves []solitaire.Move) {
	s.line = append(s.line[:0], moves...)
	for i, m := range moves {
		s.play(i, m)
	}
}

// playOn plays to the end of the round, and returns the decision that ended it.
func (s *sitting[T, P]) playOn() decision {
	for len(s.line) < longestRound {
		s.choice.clear()
		P(&s.table).Offer(&s.choice)
		if s.choice.decision != moves {
			return s.choice.decision
		}
		s.play(len(s.line), s.choice.move)
		s.line = append(s.line, s.choice.move)
	}
	return stops
}

func (s *sitting[T, P]) play(after int, m solitaire.Move) {
	if s.Watch != nil {
		s.Watch(s.played+after, m)
	}
	P(&s.table).Play(m, s.dealer)
}
