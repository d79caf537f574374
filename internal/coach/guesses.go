package coach

import (
	"iter"
	"math/rand/v2"

	"fairdeal/solitaire"
)

// anyGuess returns some position that has a view.
func anyGuess(view solitaire.View) *solitaire.Position {
	return view.Guess(func(int, func(i, j int)) {})
}

// nthGuess returns one of a fixed series of guesses. They come in rounds, each of which rotates one shuffle, so that every card
// lies once in every place. That takes much of the luck out of a small sample.
func nthGuess(view solitaire.View, n int) *solitaire.Position {
	return view.Guess(func(cards int, swap func(i, j int)) {
		rand.New(rand.NewPCG(uint64(n/cards), 1)).Shuffle(cards, swap) //nolint:gosec // advice must be repeatable
		reverse := func(from, to int) {
			for ; from < to; from, to = from+1, to-1 {
				swap(from, to)
			}
		}
		reverse(0, n%cards-1)
		reverse(n%cards, cards-1)
		reverse(0, cards-1)
	})
}

// allGuesses yields a position for each order of the unseen cards.
func allGuesses(view solitaire.View) iter.Seq[*solitaire.Position] {
	return func(yield func(*solitaire.Position) bool) {
		for n := 0; ; n++ {
			digits := n // in the factorial base
			guess := view.Guess(func(cards int, swap func(i, j int)) {
				for i := 1; i < cards; i++ {
					swap(i, digits%(i+1))
					digits /= i + 1
				}
			})
			if digits > 0 || !yield(guess) {
				return
			}
		}
	}
}
