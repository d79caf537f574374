// Package dice rolls backgammon dice that depend on a phrase and nothing else, so that a player who
// learns the phrase can check every roll.
//
// The steps are permanent: docs/dice.md states them, and vectors/dice.json pins them.
//
//	phrase, err := dice.ParsePhrase("Apple River Sunset")
//	ledger, err := phrase.Ledger(1, 100, false)
package dice

import _ "embed" // for the published source

// The limits on input. Each is checked before any dice are rolled.
const (
	MaxPhraseLength = 200       // characters, as typed
	MaxCount        = 10_000    // rolls in one ledger or one check
	MaxRoll         = 1_000_000 // the last game roll that a ledger reaches
)

// DefaultCount is the length of a ledger when the user names none.
const DefaultCount = 100

// Caveats must be shown wherever dice are.
var Caveats = []string{
	"The generator, MT19937, is not cryptographic, and it starts from only 32 bits: a dozen rolls are enough to work out the rest.",
	"Anyone who knows the phrase knows every roll to come.",
	"An even count of faces is a sanity check and proves nothing; fair dice have streaks too.",
	"Reading this source cannot tell you what code another program really runs.",
	"The steps follow Full Deck Solitaire's public description, but were never compared with its rolls, so they may not match that app.",
}

// A Source is a file of this package, as it was compiled.
type Source struct {
	Name  string
	Role  string // what the file does, as a heading
	Bytes []byte
}

var (
	//go:embed roller.go
	rollerSource string
	//go:embed phrase.go
	phraseSource string
)

// Sources returns the code that decides the dice, for players to read.
func Sources() []Source {
	return []Source{
		{"roller.go", "The roller", []byte(rollerSource)},
		{"phrase.go", "The phrase generator", []byte(phraseSource)},
	}
}
