package dice

import "fmt"

// A Ledger lists a stretch of a game's rolls, with the values that they came from.
type Ledger struct {
	Phrase          Phrase  `json:"phrase"`
	Seed32          uint32  `json:"seed32"`
	SeedHex         string  `json:"seed_hex"`
	UnseededOpening bool    `json:"unseeded_opening"`
	Rolls           []Roll  `json:"rolls"`
	Balance         Balance `json:"balance" doc:"Of the listed rolls."`
}

// A Roll is one row of a ledger. Both of its numbers count from 1.
type Roll struct {
	GameRoll   int       `json:"game_roll" doc:"Its place in the game."`
	SeededRoll int       `json:"seeded_roll" doc:"Its place in the phrase's stream."`
	Dice       [2]int    `json:"dice"`
	Raw        [2]uint32 `json:"raw" doc:"The accepted value behind each die."`
	Moves      int       `json:"moves" doc:"Four for a double, else two."`
}

// Double reports whether both dice show the same face.
func (r Roll) Double() bool { return r.Dice[0] == r.Dice[1] }

// Ledger lists count rolls, starting at game roll from.
//
// An unseeded opening is a first roll that the game took from elsewhere. The phrase says nothing
// about it, so a ledger that would start there starts at game roll 2.
func (p Phrase) Ledger(from, count int, unseededOpening bool) (Ledger, error) {
	if from < 1 || from > MaxRoll {
		return Ledger{}, fmt.Errorf("from is %d: give a roll from 1 to %d", from, MaxRoll)
	}
	if count < 1 || count > MaxCount {
		return Ledger{}, fmt.Errorf("count is %d: ask for 1 to %d rolls at a time", count, MaxCount)
	}
	unseeded := unseededRolls(unseededOpening)
	from = max(from, 1+unseeded)
	if room := MaxRoll - from + 1; count > room {
		return Ledger{}, fmt.Errorf("%d rolls from roll %d pass the last, roll %d: lower count to %d", count, from, MaxRoll, room)
	}

	roller := newRoller(p)
	// Any value may be rejected, so the only way to a later roll is through the earlier ones.
	roller.skip(from - 1 - unseeded)
	rolls := make([]Roll, count)
	for i := range rolls {
		roll := Roll{GameRoll: from + i, SeededRoll: from + i - unseeded, Moves: 2}
		if roll.Dice, roll.Raw = roller.roll(); roll.Double() {
			roll.Moves = 4
		}
		rolls[i] = roll
	}
	return Ledger{
		Phrase: p, Seed32: p.Seed(), SeedHex: fmt.Sprintf("%08x", p.Seed()), UnseededOpening: unseededOpening,
		Rolls: rolls, Balance: balanceOf(rolls, roller.rejected),
	}, nil
}

// unseededRolls is the number of game rolls before seeded roll 1.
func unseededRolls(unseededOpening bool) int {
	if unseededOpening {
		return 1
	}
	return 0
}
