package notation

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/solitaire"
	"fairdeal/solver"
)

func TestMoveLists(t *testing.T) {
	want := []solitaire.Move{solitaire.Draw, solitaire.Single(solitaire.Waste, solitaire.Home), solitaire.Run(2, 4, 4)}
	for _, clean := range []string{
		"draw w-f\nt3-t5x4\n", "# mine\ndraw, w–f,t3-t5x4 # done\n", "0049875TJ66MY winnable draw w-f t3-t5x4\n",
		"Solution: draw w-f\nt3-t5x4", "Game #617: draw\nDeal 12 (3 moves)\nThe rest: w-f t3-t5x4",
		`["draw", "w-f", "t3-t5x4"]`, `{"verdict": "winnable", "moves": "draw,w-f,t3-t5x4"}`,
	} {
		for name, file := range asSaved(t, clean) {
			moves, err := Moves(read(t, file))
			require.NoError(t, err, name)
			assert.Equal(t, want, moves, name)
		}
	}
	moves, err := Moves(`[" draw", "w-f ", "t3-t5x4"]`)
	require.NoError(t, err)
	assert.Equal(t, want, moves)
	for file, want := range map[string]string{
		"draw\n\nbanana": `line 3: "banana" is not a move`, "3a 32": "--notation standard", "{}": `no "moves"`,
		"Solution: 3a 32": "--notation standard", sample(t, "fc-solve/board-m.txt"): "--notation standard", "deal": `"deal" is not a move`,
		strings.Repeat("draw ", solitaire.MaxMoves+1): "more than 50000",
	} {
		_, err := Moves(file)
		assert.ErrorContains(t, err, want)
	}
}

// inStandardNotation writes a line as others do: with no counts, and perhaps without the moves home that
// Microsoft's game makes by itself.
func inStandardNotation(start *solitaire.Position, line []solitaire.Move, autoplays bool) string {
	symbol := func(p solitaire.Place) string {
		return map[solitaire.Area]string{'t': string('1' + p.Index), 'c': string('a' + p.Index), 'f': "h"}[p.Area]
	}
	text, p := "-=-=-=-=-=-=\n", start.Clone()
	for _, move := range line {
		moved := p.Cells()[move.From.Index%4]
		if move.From.Area == solitaire.InTableau {
			moved = p.Tableau()[move.From.Index].Top()
		}
		if !autoplays || move.To != solitaire.Home || !noneNeedsIt(moved, p.Foundations()[0]) {
			text += symbol(move.From) + symbol(move.To) + " "
		}
		p.Replay([]solitaire.Move{move})
	}
	return text + "\nThis game is solveable.\nTotal number of states checked is 99.\n"
}

func TestStandardNotation(t *testing.T) {
	worker := solver.New()
	for number := solitaire.MicrosoftDeal(1); number <= 40; number++ {
		start := number.Opening()
		solved, err := worker.Solve(t.Context(), start, solver.Options{})
		require.NoError(t, err)
		for _, autoplays := range []bool{false, true} {
			moves, _, err := StandardMoves(inStandardNotation(start, solved.Line, autoplays), start)
			require.NoError(t, err)
			assert.Equal(t, solitaire.Won, start.Clone().Replay(moves).Result, "deal %d, autoplay %t", number, autoplays)
		}
	}
	start := solitaire.MicrosoftDeal(617).Opening()
	moves, _, err := StandardMoves("1A 12v3 1b", start)
	require.NoError(t, err)
	assert.Equal(t, "[t1-c1 t1-t2x3]", fmt.Sprint(moves), "it ends with the illegal move")
	_, _, err = StandardMoves("1a\n9z", start)
	assert.ErrorContains(t, err, `line 2: "9z"`)
}

func replayStandard(t *testing.T, start *solitaire.Position, text string) string {
	moves, spare, err := StandardMoves(read(t, text), start)
	require.NoError(t, err)
	report := start.Clone().Replay(moves)
	return fmt.Sprintf("%s after %d, %d spare", report.Result, report.MovesPlayed, spare)
}

func TestSolutionsAsOthersWriteThem(t *testing.T) {
	for name, want := range map[string]string{
		"label-control.txt": "won after 110, 0 spare", "label-on-same-line.txt": "won after 110, 0 spare",
		"eager-autoplay-control.txt": "won after 129, 0 spare", "eager-autoplay.txt": "won after 129, 0 spare",
		"spare-move-after-automatic-win.txt": "won after 84, 1 spare",
		"fc-solve/board-m.txt":               "won after 110, 0 spare",
	} {
		for form, file := range asSaved(t, sample(t, name)) {
			assert.Equal(t, want, replayStandard(t, board(t, "board.txt"), file), "%s, %s", name, form)
		}
	}
	assert.Equal(t, "illegal after 110, 0 spare", replayStandard(t, board(t, "board.txt"), sample(t, "label-control.txt")+" 12"),
		"no automatic move won this game")
}

// Each file is the output of `fc-solve -l lg mid-game.txt`, with the flags in its name. That moves the card in
// the fourth cell to the third.
func TestFreecellSolversOutput(t *testing.T) {
	start := board(t, "mid-game.txt")
	want := replayStandard(t, start, sample(t, "fc-solve/mid-game-m-snx.txt"))
	require.Contains(t, want, "won")
	for _, flags := range []string{"default", "p-t-sam"} {
		text := sample(t, "fc-solve/mid-game-"+flags+".txt")
		for _, file := range []string{text, strings.ReplaceAll(text, "\n", "\r\n"), regexp.MustCompile(`(?m)^Move.*| +$`).ReplaceAllString(text, "")} {
			assert.Equal(t, want, replayStandard(t, start, file), flags)
		}
	}
	boards := strings.Split(sample(t, "fc-solve/mid-game-default.txt"), "====================")
	_, _, err := StandardMoves(strings.Join(slices.Delete(boards, 1, 4), "===="), start)
	assert.ErrorContains(t, err, "no one move leads to this board")
}

// Each move to the empty pile could be of one card or of two, and every reading is legal to the end.
func TestALongListOfDoubtfulMovesIsNotReadEveryWay(t *testing.T) {
	assert.Equal(t, "incomplete after 30000, 0 spare", replayStandard(t, board(t, "mid-game.txt"), strings.Repeat("53 35 ", 15_000)))
}

func TestNoTextIsSkippedTogetherWithMoves(t *testing.T) {
	start := board(t, "board.txt")
	for _, file := range []string{
		"Solution: 7a 7b", "Solution:7a 7b", "solution 7a 7b", "Game 617: 7a 7b", "Game #617: 7a 7b", "#617: 7a 7b", "Deal 12: 7a 7b",
		"Solution (82 moves): 7a 7b", "Deal 12\n7a 7b", "Game #25\nSolution: 82 moves\n7a 7b", "Mine: 7a\nGame over\n7b # 7c",
	} {
		assert.Equal(t, "incomplete after 2, 0 spare", replayStandard(t, start, file), file)
	}
	for _, file := range []string{"Game #617 7a 7b", "Deal 12 7a", "This game is solveable. 7a", "Solution: 9z 7a", "7a: 7b", "Game 7a: 7b"} {
		_, _, err := StandardMoves(file, start)
		assert.ErrorContains(t, err, "line 1: ", file)
	}
}

func FuzzMoves(f *testing.F) {
	for _, file := range []string{
		"draw w-f", `{"moves": null}`, "Game #1: 1a 12v3 ah", sample(f, "eager-autoplay.txt"),
		sample(f, "fc-solve/mid-game-default.txt")[:900], sample(f, "fc-solve/mid-game-p-t-sam.txt")[:600],
	} {
		f.Add(file)
	}
	start := board(f, "board.txt")
	before := start.Snapshot()
	f.Fuzz(func(t *testing.T, file string) {
		text := read(t, file[:min(len(file), MaxFileSize)])
		plain, _ := Moves(text)
		standard, spare, _ := StandardMoves(text, start)
		require.Equal(t, before, start.Snapshot(), "reading changed the position")
		require.NotEmpty(t, start.Clone().Replay(plain).Result)
		require.True(t, start.Clone().Replay(standard).Result == solitaire.Won || spare == 0)
	})
}
