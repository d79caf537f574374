package spider

// weights scores the positions of one variant; more is better. A count that is too large for its
// table takes the last entry.
//
// They were fitted by self-play on deals of other labels than the benchmark's and the libraries': after each
// win, a step of gradient descent made the winning line's position likelier, under a softmax of the scores,
// among those of its level of the beam. A score is thus the log-odds of leading to the win, in 64ths.
// fit_test.go does the fitting, and writes each variant's file.
type weights struct {
	Link  linkWeights
	Stage [maxRows + 1]stageWeights // by rows left in the stock
}

// What a run lies on.
const (
	onTable = iota
	onChain
	onBreak
	footings
)

// linkWeights score a run by what is beneath it. That holds for as long as the run stays put, so the
// sum is kept with the pile.
type linkWeights struct {
	Head    [footings][14]int32 // by the rank of its head
	Length  [footings][13]int32
	Gap     [25]int32          // on a break: by the head's rank less that of the card under it, from -12
	Homes   [footings][5]int32 // by the suits in which the pile holds a card that the head could lie on
	Kin     [footings][4]int32 // by whether the pile holds the suit's next card down (1) and up (2)
	Repeats [footings][6]int32 // by how many of its cards the pile holds already
	King    [10]int32          // for a king: by the runs that it buries
}

// How a card suits the one that it would lie on.
const (
	misfit = iota
	fitsRank
	fitsSuit
	fitsNothing // it is a king
	fits
)

// stageWeights score the tops of the piles, and what they offer one another.
type stageWeights struct {
	// For each pile.
	Height [14]int32
	Breaks [2][10]int32 // by whether it stands on a king
	Links  [2][5]int32  // runs in the top chain, by whether there is a break
	Top    [14]int32    // by rank
	// For each pile, by how well the card to be dealt on it fits elsewhere in its row.
	Covered [fits][5]int32 // by chains
	Meets   [fits][5]int32 // by how that card fits the top; or 3 if another of the row does, 4 in suit

	// For the table.
	Empty      [5]int32
	TopRanks   [11]int32 // different ranks on top
	ChainRanks [14]int32 // different ranks in the top chains
	BestSuit   [14]int32 // the most cards of one suit in the top chains
	// For the table, by empty piles and then by the number of chances.
	Joins      [3][4]int32 // a top run can join another
	ChainJoins [3][7]int32 // a run in a top chain could, were both uncovered
	Unblocks   [3][4]int32 // a top run can leave a break
	Clears     [3][3]int32 // a top run can leave its pile empty
	Follows    [3][4]int32 // either could, after another top run has moved
	Shifts     [3][3]int32 // a top chain of several runs has a place to go
}
