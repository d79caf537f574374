package puzzle

import "fairdeal/locales"

// An Action is what a step asks of the player.
type Action string

// The actions.
const (
	Place   Action = "place"    // a queen
	RuleOut Action = "rule_out" // cells that cannot have a queen
	Reveal  Action = "reveal"   // cells with no mine
	Flag    Action = "flag"     // mines
	Unmark  Action = "unmark"   // take back a wrong mark
)

// The rules of the hints that deduce nothing. Each puzzle names its own deductions.
const (
	Mistake  = "mistake"  // a mark contradicts the solution
	Giveaway = "giveaway" // no deduction applies, as can happen under rules version 1, so the solution is consulted
)

// A Step is one thing to do, and why.
type Step struct {
	Rule   string `json:"rule"`
	Action Action `json:"action"`
	Cells  []Cell `json:"cells"`  // those to act on
	Clues  []Cell `json:"clues"`  // those that the reason rests on
	Reason string `json:"reason"` // for a player, so it counts rows and columns from 1
	// Message is the reason as a code, for other languages.
	Message locales.Message `json:"message"`
}

// Because returns the step with its reason.
func (s Step) Because(code string, args locales.Args) Step {
	s.Message = locales.Message{Code: code, Args: args}
	s.Reason = s.Message.String()
	return s
}

// Name is the cell in a player's words.
func (c Cell) Name() locales.Message {
	return locales.Message{Code: "cell", Args: locales.Args{"row": c[0] + 1, "column": c[1] + 1}}
}
