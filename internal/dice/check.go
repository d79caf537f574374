package dice

import (
	"errors"
	"fmt"
)

// A Verdict says whether a game's rolls are those of a phrase.
type Verdict struct {
	Match         bool  `json:"match"`
	FirstMismatch *int  `json:"first_mismatch" doc:"A game roll; null when all match."`
	Expected      []int `json:"expected,omitempty" doc:"The phrase's dice at that roll."`
	Checked       int   `json:"checked" doc:"Rolls compared, a mismatch included."`
}

// Check compares a game's rolls, from its first, with the phrase's. The two dice of a roll may come
// in either order. An unseeded opening must be in the list, but is not compared.
func (p Phrase) Check(rolls [][]int, unseededOpening bool) (Verdict, error) {
	if err := validateRolls(rolls); err != nil {
		return Verdict{}, err
	}
	unseeded := unseededRolls(unseededOpening)
	if len(rolls) == unseeded {
		return Verdict{}, errors.New("the only roll is the unseeded opening, which the phrase does not decide: add the rolls after it")
	}
	roller := newRoller(p)
	for i, got := range rolls[unseeded:] {
		want, _ := roller.roll()
		if want != [2]int{got[0], got[1]} && want != [2]int{got[1], got[0]} {
			return Verdict{FirstMismatch: new(unseeded + i + 1), Expected: []int{want[0], want[1]}, Checked: i + 1}, nil
		}
	}
	return Verdict{Match: true, Checked: len(rolls) - unseeded}, nil
}

func validateRolls(rolls [][]int) error {
	if len(rolls) == 0 {
		return errors.New("there are no rolls to check: list them from the game's first, as in [[3, 1], [6, 6]]")
	}
	if len(rolls) > MaxCount {
		return fmt.Errorf("there are %d rolls: check at most %d", len(rolls), MaxCount)
	}
	for i, roll := range rolls {
		if len(roll) != 2 {
			return fmt.Errorf("roll %d must have two dice, not %d: write it as in [3, 1]", i+1, len(roll))
		}
		for _, face := range roll {
			if face < 1 || face > faces {
				return fmt.Errorf("roll %d has a die of %d: give faces from 1 to 6", i+1, face)
			}
		}
	}
	return nil
}
