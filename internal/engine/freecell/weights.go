package freecell

// weights price a state, and a move from it; less is nearer to a win. Any weights give right verdicts.
type weights struct {
	// A run on a base, by its anchor:
	overhang [4]int32 // by how far it outranks the base's lowest card
	height   [4]int32 // by the runs under it
	rank     int32    // for each four ranks that it has
	lowest   int32    // and that the base's lowest card has
	king     int32
	overHost int32 // for each host of its own that it covers

	// A run on a base, by its cards:
	length  int32 // for each
	blocked int32 // if any lies above a lower one of its suit

	// The rest of a state:
	away     int32                  // a card that is not home
	covering int32                  // a run over a card that a foundation wants
	next     int32                  // and over the card that it wants after that
	lowHead  int32                  // a run on the bare table, for each rank that its head falls short of a king
	waiting  int32                  // a card that must go home before one in a cell can
	room     [3][maxCells + 1]int32 // by empty piles and empty cells

	// A move, by where it goes:
	toHome, toHost, toEmpty, toCell int32
	burying                         int32 // to a host, for each wanted card under that
	cellRank                        int32 // to a cell, for each four ranks
	unhosting                       int32 // to a cell, for each anchor that could lie on it

	// A move, by what it takes:
	lift, fromCell, partOfRun int32

	// A move, by the card that it uncovers:
	freesWanted int32 // it can go home
	freesSecond int32 // and so can the next of its suit
	freesGuest  int32 // it has a host
	freesCell   int32 // for each card of the cells that it can host
	freesAnchor int32 // and each anchor

	// The search for a verdict:
	rearranging int32 // to list a state's rearrangements
	crowding    int32 // for each doubling of a crowd
}

// Each set was fitted by the method of fit_test.go, on deals that no benchmark or library uses. That counts
// states, and not the time that a listing takes, so roomyWeights.rearranging was chosen by timing.

// roomyWeights steer the search for a verdict with three or four cells.
var roomyWeights = weights{
	overhang: [4]int32{43, 41, 32, 54}, height: [4]int32{3, 9, 15, -5},
	rank: 9, lowest: -1, king: -32, overHost: 14,
	length: 21, blocked: 3, away: 74, covering: 42, next: 8, lowHead: 22, waiting: 6,
	room:   [3][maxCells + 1]int32{{752, 438, 212, 63, 9}, {494, 114, -7, -18, -1}, {104, -12, 2, -16, -5}},
	toHome: -22, toHost: -23, toEmpty: 2, toCell: 22, burying: 105, cellRank: 42, unhosting: -22,
	lift: 78, fromCell: 9, partOfRun: 56,
	freesWanted: -181, freesSecond: -58, freesGuest: -132, freesCell: -257, freesAnchor: -67,
	rearranging: 90, crowding: 194,
}

// crampedWeights steer it with fewer.
var crampedWeights = weights{
	overhang: [4]int32{18, 16, 11, 29}, height: [4]int32{0, -10, 1, 3},
	rank: 1, lowest: 10, king: -9, overHost: 16,
	length: 10, blocked: 1, away: 50, covering: 28, next: 4, lowHead: 19, waiting: 5,
	room:   [3][maxCells + 1]int32{{621, 347, 195, 61, 3}, {390, 67, -18, -13, 5}, {80, -16, 5, -16, 1}},
	toHome: -29, toHost: -16, toEmpty: 6, toCell: 23, burying: 80, cellRank: 39, unhosting: -9,
	lift: 77, fromCell: -7, partOfRun: 59,
	freesWanted: -193, freesSecond: -51, freesGuest: -182, freesCell: -213, freesAnchor: -40,
	rearranging: 4, crowding: 190,
}

// shortWeights steer the beam.
var shortWeights = weights{
	overhang: [4]int32{21, 60, 75, 119}, height: [4]int32{4, 51, 10, -16},
	rank: 25, lowest: -21, king: 50, overHost: 2,
	length: 34, blocked: 57, away: 32, covering: 44, next: 16, lowHead: 7, waiting: 17,
	room:   [3][maxCells + 1]int32{{384, 204, 83, 21, -29}, {163, 3, -66, -25, 30}, {25, -12, 7, 6, -4}},
	toHome: -61, toHost: 18, toEmpty: 53, toCell: 18, burying: 25, cellRank: 57, unhosting: -5,
	lift: 34, fromCell: -17, partOfRun: -9,
	freesWanted: -109, freesSecond: -257, freesGuest: -64, freesCell: 5, freesAnchor: -59,
}
