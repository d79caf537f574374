package picture

import "fairdeal/card"

// A shape is SVG path data, limited to the absolute commands M, L, C and Z with spaces between
// all fields. It is filled, unless it has a pen: then it is traced with a round nib of that width.
type shape struct {
	id   string
	path string
	pen  float64
}

var (
	outline    = shape{id: "outline", path: "M 10 0 L 90 0 C 96 0 100 4 100 10 L 100 130 C 100 136 96 140 90 140 L 10 140 C 4 140 0 136 0 130 L 0 10 C 0 4 4 0 10 0 Z"}
	inside     = shape{id: "inside", path: "M 10 1.5 L 90 1.5 C 95 1.5 98.5 5 98.5 10 L 98.5 130 C 98.5 135 95 138.5 90 138.5 L 10 138.5 C 5 138.5 1.5 135 1.5 130 L 1.5 10 C 1.5 5 5 1.5 10 1.5 Z"}
	backPanel  = shape{id: "back-panel", path: "M 11 6 L 89 6 C 92 6 94 8 94 11 L 94 129 C 94 132 92 134 89 134 L 11 134 C 8 134 6 132 6 129 L 6 11 C 6 8 8 6 11 6 Z"}
	courtPanel = shape{id: "court-panel", path: "M 14 62 L 86 62 C 89 62 91 64 91 67 L 91 126 C 91 129 89 131 86 131 L 14 131 C 11 131 9 129 9 126 L 9 67 C 9 64 11 62 14 62 Z"}
	ring       = shape{id: "ring", pen: 4, path: "M 0 -22 C 12 -22 22 -12 22 0 C 22 12 12 22 0 22 C -12 22 -22 12 -22 0 C -22 -12 -12 -22 0 -22"}
	lattice    = shape{id: "lattice", pen: 1.6, path: "M 14 16 L 86 16 L 86 124 L 14 124 Z " +
		"M 14 16 L 86 88 L 50 124 L 14 88 L 86 16 M 14 124 L 86 52 L 50 16 L 14 52 L 86 124"}
)

// suits fill a square of 100.
var suits = [card.Suits]shape{
	card.Clubs: {id: "clubs", path: "M 50 0 C 70 0 80 22 66 39 C 84 30 100 42 100 59 C 100 83 68 90 55 68 C 56 84 60 93 69 100 L 31 100 " +
		"C 40 93 44 84 45 68 C 32 90 0 83 0 59 C 0 42 16 30 34 39 C 20 22 30 0 50 0 Z"},
	card.Diamonds: {id: "diamonds", path: "M 50 0 C 62 19 76 36 92 50 C 76 64 62 81 50 100 C 38 81 24 64 8 50 C 24 36 38 19 50 0 Z"},
	card.Hearts:   {id: "hearts", path: "M 50 24 C 58 -6 98 -4 98 31 C 98 56 66 74 50 100 C 34 74 2 56 2 31 C 2 -4 42 -6 50 24 Z"},
	card.Spades: {id: "spades", path: "M 50 0 C 64 24 95 38 95 61 C 95 84 65 89 54 70 C 55 85 60 94 68 100 L 32 100 " +
		"C 40 94 45 85 46 70 C 35 89 5 84 5 61 C 5 38 36 24 50 0 Z"},
}

const rankPen = 6.5

// ranks run from ace to king, 32 high.
var ranks = [card.King]shape{
	{"rank-A", "M 0 32 L 12 0 L 24 32 M 4.5 23 L 19.5 23", rankPen},
	{"rank-2", "M 2 8 C 3 -2.5 22 -2.5 22 9 C 22 17 8 22 2 32 L 23 32", rankPen},
	{"rank-3", "M 2 5 C 7 -3 21 -1 21 7.5 C 21 13 16 15 11 15 C 17 15 22 17.5 22 23.5 C 22 34 6 35 1 26", rankPen},
	{"rank-4", "M 18 32 L 18 0 L 0 23 L 24 23", rankPen},
	{"rank-5", "M 21 0 L 5 0 L 3 15 C 10 9 22 11.5 22 21.5 C 22 34 6 35 2 27", rankPen},
	{"rank-6", "M 20 2.5 C 12 -4 2 1 2 18 C 2 28 6 32 12 32 C 18 32 22 28 22 22 C 22 10 4 10 2 21", rankPen},
	{"rank-7", "M 1 0 L 23 0 C 16 9 11 20 9 32", rankPen},
	{"rank-8", "M 12 15 C 0 15 0 0 12 0 C 24 0 24 15 12 15 C -2 15 -2 32 12 32 C 26 32 26 15 12 15", rankPen},
	{"rank-9", "M 4 29.5 C 12 36 22 31 22 14 C 22 4 18 0 12 0 C 6 0 2 4 2 10 C 2 22 20 22 22 11", rankPen},
	{"rank-T", "M -3 4 L 3 0 L 3 32 M 24 0 C 17 0 15 7 15 16 C 15 25 17 32 24 32 C 31 32 33 25 33 16 C 33 7 31 0 24 0", rankPen},
	{"rank-J", "M 19 0 L 19 22 C 19 35 2 35 2 23", rankPen},
	{"rank-Q", "M 13 0 C 5 0 0 6 0 16 C 0 26 5 32 13 32 C 21 32 26 26 26 16 C 26 6 21 0 13 0 M 15 22 L 27 34", rankPen},
	{"rank-K", "M 2 0 L 2 32 M 22 0 L 2 20 M 10 13 L 23 32", rankPen},
}

// crowns belong to the jack, the queen and the king, and are 60 wide.
var crowns = [...]shape{
	{id: "crown-J", path: "M 5 55 L 2 24 L 17 29 L 30 14 L 43 29 L 58 24 L 55 55 Z"},
	{id: "crown-Q", path: "M 7 55 L -3 16 C 4 24 10 26 13 24 L 13 8 C 17 17 21 20 24 19 L 30 2 L 36 19 C 39 20 43 17 47 8 L 47 24 C 50 26 56 24 63 16 L 53 55 Z"},
	{id: "crown-K", path: "M 6 55 C -10 26 6 12 27 21 L 27 13 L 21 13 L 21 7 L 27 7 L 27 0 L 33 0 L 33 7 L 39 7 L 39 13 L 33 13 L 33 21 C 54 12 70 26 54 55 Z"},
}
