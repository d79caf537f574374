package dice

import "math"

// A Balance says how evenly a sample of dice fell. Shares are fractions of 1.
type Balance struct {
	DiceCounted      int        `json:"dice_counted"`
	Faces            [faces]int `json:"faces" doc:"How often 1 to 6 came up."`
	Doubles          int        `json:"doubles"`
	DoublesShare     float64    `json:"doubles_share" doc:"Of the rolls."`
	ExpectedShare    float64    `json:"expected_share" doc:"1/6, for doubles and for each face."`
	LargestDeviation float64    `json:"largest_deviation" doc:"Of a face's share from 1/6, either way."`
	Rejected         int        `json:"rejected" doc:"Values passed over within the sample."`
	ChiSquared       float64    `json:"chi_squared"`
	PValue           float64    `json:"p_value" doc:"The chance that fair dice fall at least this unevenly."`
}

func balanceOf(rolls []Roll, rejected int) Balance {
	b := Balance{DiceCounted: 2 * len(rolls), ExpectedShare: 1.0 / faces, Rejected: rejected}
	for _, roll := range rolls {
		b.Faces[roll.Dice[0]-1]++
		b.Faces[roll.Dice[1]-1]++
		if roll.Double() {
			b.Doubles++
		}
	}
	b.DoublesShare = float64(b.Doubles) / float64(len(rolls))

	// Six times each face's surplus is a whole number, which keeps the sums exact.
	var largest, squares int64
	for _, count := range b.Faces {
		surplus := int64(faces*count - b.DiceCounted)
		largest = max(largest, surplus, -surplus)
		squares += surplus * surplus
	}
	scale := float64(faces * b.DiceCounted)
	b.LargestDeviation = float64(largest) / scale
	b.ChiSquared = float64(squares) / scale
	b.PValue = chiSquaredTail(b.ChiSquared)
	return b
}

// chiSquaredTail is the chance of x or more under the chi-squared distribution with five degrees of
// freedom, which has this closed form.
func chiSquaredTail(x float64) float64 {
	return math.Erfc(math.Sqrt(x/2)) + math.Sqrt(2*x/math.Pi)*math.Exp(-x/2)*(1+x/3)
}
