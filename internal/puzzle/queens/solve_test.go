package queens

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/puzzle"
	"fairdeal/seed"
)

func lettered(rows string) (board Board) {
	for row := range strings.FieldsSeq(rows) {
		var regions []int
		for _, letter := range row {
			regions = append(regions, int(letter-'A'))
		}
		board = append(board, regions)
	}
	return board
}

// example needs every rule. Its queens, row by row, are in columns 6, 3, 0, 7, 5, 2, 4 and 1.
var example = lettered("AAAABBBB CCCABAAB DCAAAAAB DCCCCEFF DDCCGEEG DDCGGGGG HHCCGGGG HHCGGGGG")

func TestEachRuleGivesItsCellsAndItsReason(t *testing.T) {
	analysis, err := example.Analyse(nil)
	require.NoError(t, err)
	assert.Equal(t, Hard, analysis.Level)
	for i := range analysis.Steps {
		analysis.Steps[i].Message = puzzle.Step{}.Message // the reason is worded from it
	}
	for _, want := range []puzzle.Step{
		{Rule: LastCell, Action: puzzle.Place, Cells: []puzzle.Cell{{4, 5}}, Clues: []puzzle.Cell{{3, 5}, {4, 6}},
			Reason: "Only one cell is left in region E, so its queen goes at row 5, column 6."},
		{Rule: Blocking, Action: puzzle.RuleOut, Cells: []puzzle.Cell{{0, 3}}, Clues: []puzzle.Cell{{0, 4}, {0, 6}, {1, 4}},
			Reason: "A queen at row 1, column 4 would leave region B no cell."},
		{Rule: Confined, Action: puzzle.RuleOut, Cells: []puzzle.Cell{{0, 0}, {0, 1}, {1, 0}, {2, 1}},
			Clues: []puzzle.Cell{{2, 0}, {5, 0}, {5, 1}, {6, 1}, {7, 0}, {7, 1}},
			Reason: "All that is left of regions D and H lies in columns 1 and 2. " +
				"Their 2 queens fill columns 1 and 2, so no other queen can go there."},
		{Rule: Chain, Action: puzzle.RuleOut, Cells: []puzzle.Cell{{6, 3}}, Clues: []puzzle.Cell{{7, 6}},
			Reason: "A queen at row 7, column 4 would force region G's queen to row 8, column 7. That would leave region H no cell."},
	} {
		assert.Contains(t, analysis.Steps, want)
	}
	named, err := example.Analyse(strings.Fields("a b c d e pink g h"))
	require.NoError(t, err)
	assert.Equal(t, "A queen at any of these cells would leave region pink no cell.", named.Steps[0].Reason)
}

func TestAnalyseCountsSolutionsAndNeverRulesOneOut(t *testing.T) {
	words, counts := seed.Of("altered boards").Stream(), map[int]int{}
	for i := range 600 {
		size := MinSize + i%4
		board, err := New(seed.Seed(i), size)
		require.NoError(t, err)
		for range i % 7 {
			board[words.Below(size)][words.Below(size)] = words.Below(size)
		}
		analysis, err := board.Analyse(nil)
		require.NoError(t, err)
		found := solutions(board, nil)
		require.Equal(t, min(len(found), 2), analysis.Solutions, board)
		require.True(t, analysis.Solutions == 1 || analysis.Level == Ungraded, board)
		counts[analysis.Solutions]++
		for _, solution := range found {
			for _, step := range analysis.Steps {
				requireTrue(t, step, solution)
			}
		}
	}
	assert.Len(t, counts, 3)
}

func requireTrue(t *testing.T, step puzzle.Step, solution []puzzle.Cell) {
	require.NotEmpty(t, step.Cells)
	for _, cell := range step.Cells {
		require.Equal(t, step.Action == puzzle.Place, slices.Contains(solution, cell), step)
	}
}

func patterned(size int, region func(row, column int) int) Board {
	board := make(Board, size)
	for cell := range size * size {
		board[cell/size] = append(board[cell/size], region(cell/size, cell%size))
	}
	return board
}

func TestTheLargestBoardsAreCountedOrRefused(t *testing.T) {
	for want, region := range map[int]func(row, column int) int{
		2: func(_, column int) int { return column },
		0: func(row, column int) int { return []int{column % 9, 9 + column%10}[min(row/8, 1)] }, // nine regions in eight rows
	} {
		analysis, err := patterned(MaxSide, region).Analyse(nil)
		require.NoError(t, err)
		assert.Equal(t, want, analysis.Solutions)
	}
	// Diagonal stripes have no solution at an even size, for a reason of parity that no search sees.
	_, err := patterned(18, func(row, column int) int { return (row + column) % 18 }).Analyse(nil)
	assert.ErrorIs(t, err, errSearchBudget)
}

// followHints returns the rules of the hints that finish a board from some marks.
func followHints(t *testing.T, board Board, marks Marks) (rules []string) {
	solution := solutions(board, nil)[0]
	for {
		hint, err := board.Hint(marks)
		require.NoError(t, err)
		if hint == nil {
			require.ElementsMatch(t, solution, marks.Queens)
			return rules
		}
		rules = append(rules, hint.Rule)
		require.Less(t, len(rules), 300, "the hints circle")
		switch hinted := func(c puzzle.Cell) bool { return c == hint.Cells[0] }; hint.Action {
		case puzzle.Unmark:
			marks = Marks{slices.DeleteFunc(marks.Queens, hinted), slices.DeleteFunc(marks.RuledOut, hinted)}
			continue
		case puzzle.Place:
			marks.Queens = append(marks.Queens, hint.Cells...)
		default:
			marks.RuledOut = append(marks.RuledOut, hint.Cells...)
		}
		requireTrue(t, *hint, solution)
	}
}

func TestHintsFinishABoardFromAnyMarksWithinItsLevel(t *testing.T) {
	beyond := map[Level][]string{Ungraded: {}, Easy: {Confined, Chain, puzzle.Giveaway}, Medium: {Chain, puzzle.Giveaway}, Hard: {puzzle.Giveaway}}
	words := seed.Of("marks").Stream()
	for i, k := range kinds() {
		board, _ := generate(seed.Seed(i), k.size, k.level, maxAttempts)
		var marks Marks
		for range 2 {
			marks.Queens = append(marks.Queens, puzzle.Cell{words.Below(k.size), words.Below(k.size)})
			for range k.size {
				marks.RuledOut = append(marks.RuledOut, puzzle.Cell{words.Below(k.size), words.Below(k.size)})
			}
		}
		for _, rule := range followHints(t, board, marks) {
			require.NotContains(t, beyond[k.level], rule, k)
		}
	}
}

func TestWhereNoStepAppliesAHintGivesAQueenAway(t *testing.T) {
	board, err := New(12507, 8)
	require.NoError(t, err)
	assert.Contains(t, followHints(t, board, Marks{}), puzzle.Giveaway)
}

func TestAWrongMarkComesFirst(t *testing.T) {
	for want, marks := range map[string]Marks{
		"The queen at row 1, column 1 is wrong: the board cannot be finished":  {Queens: []puzzle.Cell{{4, 5}, {0, 0}}},
		"The queen at row 5, column 1 is wrong: it touches another, or shares": {Queens: []puzzle.Cell{{4, 5}, {4, 0}}},
		"The mark at row 8, column 2 is wrong":                                 {RuledOut: []puzzle.Cell{{0, 0}, {7, 1}}},
	} {
		hint, err := example.Hint(marks)
		require.NoError(t, err)
		assert.Equal(t, puzzle.Mistake, hint.Rule)
		assert.Contains(t, hint.Reason, want)
	}
}

func TestHintsRefuseWhatIsNoPuzzle(t *testing.T) {
	for rows, want := range map[string]string{"": "0 rows", "AB A": "square", "AB AC": "from 0 to 1", "AAAA BBBB CCCC DDDD": "exactly one"} {
		_, err := lettered(rows).Hint(Marks{})
		assert.ErrorContains(t, err, want)
	}
	_, err := example.Hint(Marks{RuledOut: []puzzle.Cell{{0, 8}}})
	assert.ErrorContains(t, err, "off the board")
}
