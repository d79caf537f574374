package search

import "fairdeal/solitaire"

// A Step is a move on a Blind, in its own numbering.
type Step uint32

// Doubtful is set in a step that is seldom of use.
const Doubtful Step = 1 << 31

// An Event is what a step leads to.
type Event uint8

// The events.
const (
	Quiet      Event = iota // nothing new
	Shows                   // a card turns up
	Draws                   // the stock is about to give cards that are unseen
	Unfinished              // nothing new, and only some steps make sense next
	Wins
)

// Everything is the set of places that a step touches if it depends on all that came before.
const Everything = ^uint64(0)

// A Blind is a game as a player has it, who knows which cards are unseen but not where they lie. It plays one guess at
// that. Between two calls of Look, its steps and features do not depend on the guess.
type Blind interface {
	// Load sets a guess up. Look must come next.
	Load(guess *solitaire.Position)
	// Look learns the cards that have turned up, and makes any moves that cannot do harm. Nothing before it can be undone.
	Look() Event

	// AppendSteps lists the steps. If any line shows a card on the way to a win, one made of these does. Once a card
	// has turned up, they are only steps that do not need it.
	AppendSteps(steps []Step) []Step
	// AppendFillers lists those that fill a space, if the stock is waiting for that.
	AppendFillers(steps []Step) []Step
	// Play makes a step. Two steps that touch different places can be made in either order.
	Play(step Step) (event Event, touched uint64)
	Mark() int
	UndoTo(mark int)

	// Key tells apart the positions between two calls of Look.
	Key() uint64
	// Dug is the same for positions that differ only by moves which could be taken back.
	Dug() uint64
	// AppendFeatures describes the position by numbers below Features-1.
	AppendFeatures(features []uint16) []uint16
	// Unseen counts the cards that were unseen at the last Look.
	Unseen() int
	// Stage says what remained at the last Look, from 0 to Stages-1: of a stock that is gone through once, or else of the unseen.
	Stage() int
	// Room counts the empty piles and cells.
	Room() int
	// Progress is how much of the work of a win is done, from 0 to 1.
	Progress() float64
	// Line returns the moves since Load.
	Line() []solitaire.Move
}

// The bounds on the numbers of features and of stages.
const (
	Features = 1 << 14
	Stages   = 8
)
