// Package solitaire deals and referees any solitaire game that a game file describes.
//
// Start with [Find] for a built-in game, or [ParseGame] for your own. Either gives a [Variant], whose [Rules] deal a
// [Position]; [Rules.With] adds house rules. A position changes only by legal moves. It becomes plain data as a
// [Snapshot], and what a player has seen of it is a [View].
//
// The package is the judge of every proof, so it shares no move logic with the solvers, and has no I/O and no clock.
// A code deals the same cards for ever, and a line that wins a built-in game always will: docs/deals.md and
// docs/rules.md state both, and the files in vectors/ pin them.
package solitaire

// RulesVersion names the shuffle, layouts and rules of this package.
const RulesVersion = 1

// The limits on a game.
const (
	MaxPiles     = 20
	MaxSlots     = 64
	MaxFreeCells = 8
	MaxReserve   = 52
	MaxDraw      = 13
	MaxPassLimit = 99
	MaxFileSize  = 64 << 10 // of a game file, in bytes
)

const deckSize = 52
