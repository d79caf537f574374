package notation

import (
	"fmt"
	"strconv"
	"strings"

	"fairdeal/internal/movelist"
	"fairdeal/solitaire"
)

// standardMove is a source and a target: 1 to 8 for the piles, a to d for the cells, h for home. Freecell
// Solver's extended form adds v and the number of cards in hexadecimal.
var standardMove = pattern(`(?i)^([1-8a-d])([1-8a-dh])(?:v([1-9a-d]))?$`)

// A shorthand is a move in standard notation. Its Count is 0 if the notation leaves that open.
type shorthand = solitaire.Move

// StandardMoves reads a line in FreeCell's standard notation, or any of Freecell Solver's solutions, as played from
// a position. Spare counts the written moves that are left when automatic moves have won the game.
func StandardMoves(text string, start *solitaire.Position) (moves []solitaire.Move, spare int, err error) {
	if rules := start.Rules(); !rules.HasFoundations() || rules.Spec().Stock+rules.Spec().Reserve > 0 {
		return nil, 0, fmt.Errorf("standard notation names only piles, cells and foundations, which is not enough for %s: leave out --notation", rules.Variant().Title())
	}
	written, err := readShorthand(moveLines(text), start.Rules())
	if err != nil {
		return nil, 0, err
	} else if len(written) > solitaire.MaxMoves {
		return nil, 0, movelist.ErrTooLong
	}
	best := interpret(written, start)
	if best.won {
		spare = len(written) - best.read
	}
	return best.moves, spare, nil
}

func readShorthand(text []line, rules solitaire.Rules) (written []shorthand, err error) {
	var boards []shownBoard
	for len(text) > 0 {
		if board, rest := cutBoard(text); board != nil {
			shown, err := readShownBoard(board, rules)
			if err != nil {
				return nil, err
			}
			boards, text = append(boards, shown), rest
			continue
		}
		if written, err = appendShorthand(written, text[0].text); err != nil {
			return nil, &LineError{text[0].number, err}
		}
		text = text[1:]
	}
	if written == nil {
		return movesBetween(boards)
	}
	return written, nil
}

func appendShorthand(written []shorthand, text string) ([]shorthand, error) {
	if move, ok := parseSentence(text); ok {
		return append(written, move), nil
	}
	for _, word := range moveWords(text) {
		parts := standardMove().FindStringSubmatch(strings.ToLower(word))
		if parts == nil {
			return nil, fmt.Errorf("%.20q is not a move in standard notation: write a source and a target, with 1 to 8 "+
				"for piles, a to d for cells and h for home, as in 3a, and end any label with a colon", word)
		}
		count, _ := strconv.ParseUint(parts[3], 16, 8) // 0 if absent
		written = append(written, shorthand{From: standardPlace(parts[1][0]), To: standardPlace(parts[2][0]), Count: uint8(count)})
	}
	return written, nil
}

func standardPlace(symbol byte) solitaire.Place {
	switch {
	case symbol == 'h':
		return solitaire.Home
	case symbol >= 'a':
		return solitaire.Cell(int(symbol - 'a'))
	}
	return solitaire.Tableau(int(symbol - '1'))
}
