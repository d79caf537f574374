package notation

import (
	"errors"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"

	"fairdeal/internal/movelist"
	"fairdeal/solitaire"
)

// solvePrefix is what `fairdeal solve` writes before a line.
var solvePrefix = pattern(`(?i)^\S+\s+winnable\b`)

// Moves reads a move list: text with spaces, commas or line ends between the moves, a line that
// `fairdeal solve` wrote, or JSON that is a list of moves or has one as "moves".
func Moves(text string) (moves []solitaire.Move, err error) {
	if start := strings.TrimSpace(text); strings.HasPrefix(start, "{") || strings.HasPrefix(start, "[") {
		return movesFromJSON(text, start[0] == '[')
	}
	for _, l := range moveLines(text) {
		words := moveWords(solvePrefix().ReplaceAllString(l.text, ""))
		if len(moves)+len(words) > solitaire.MaxMoves {
			return nil, movelist.ErrTooLong
		}
		for _, word := range words {
			move, err := solitaire.ParseMove(word)
			if err != nil && isInStandardNotation(text, word) {
				err = fmt.Errorf("%w; for FreeCell's standard notation or Freecell Solver's output, add --notation standard", err)
			}
			if err != nil {
				return nil, &LineError{l.number, err}
			}
			moves = append(moves, move)
		}
	}
	return moves, nil
}

// MovesSettings returns the settings that a move list in JSON names, under which it is to be played.
func MovesSettings(text string) (s Settings, err error) {
	if gjson.Valid(text) && gjson.Parse(text).IsObject() {
		err = s.read(gjson.Parse(text), 0)
	}
	return s, err
}

// isInStandardNotation judges a file by the first word that is no move of ours.
func isInStandardNotation(text, word string) bool {
	return standardMove().MatchString(word) || strings.HasPrefix(strings.TrimSpace(text), "-=-=")
}

func movesFromJSON(text string, isList bool) ([]solitaire.Move, error) {
	var file struct{ Moves *movelist.List }
	var into any = &file
	if isList {
		into = &file.Moves
	}
	if err := decodeJSON(text, into); err != nil {
		return nil, err
	} else if file.Moves == nil {
		return nil, errors.New(`the JSON has no "moves": give a solution, or a list of moves`)
	}
	for i, move := range *file.Moves {
		(*file.Moves)[i] = strings.TrimSpace(move)
	}
	return solitaire.ParseMoves(*file.Moves)
}
