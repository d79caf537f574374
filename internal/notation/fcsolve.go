package notation

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"fairdeal/card"
	"fairdeal/solitaire"
)

// Freecell Solver prints a solution as boards, as sentences that count from 0, or as both.
var sentence = pattern(
	`(?i)^move (?:a card|([1-9]|1[0-3]) cards) from (stack 1?\d|freecell [0-7]) to (stack 1?\d|freecell [0-7]|the foundations)$`)

func parseSentence(text string) (move solitaire.Move, ok bool) {
	parts := sentence().FindStringSubmatch(strings.ToLower(singleSpaced(text)))
	if parts == nil {
		return move, false
	}
	place := func(words string) solitaire.Place {
		kind, digits, _ := strings.Cut(words, " ")
		switch number, _ := strconv.Atoi(digits); kind {
		case "stack":
			return solitaire.Tableau(number)
		case "freecell":
			return solitaire.Cell(number)
		}
		return solitaire.Home
	}
	count, _ := strconv.Atoi(parts[1]) // 0 for "a card"
	return solitaire.Move{From: place(parts[2]), To: place(parts[3]), Count: uint8(max(count, 1))}, true
}

// cutBoard returns the board that some lines begin with, if they do, and the lines after it. A board runs to a
// dividing line. It is read whole, so a move that strays into it is refused as a card or as one too many.
func cutBoard(text []line) (board, rest []line) {
	if !strings.HasPrefix(strings.ToLower(text[0].text), "found") && !pictureTop().MatchString(text[0].text) {
		return nil, text
	}
	for i, l := range text {
		if dividingLine().MatchString(l.text) {
			return text[:i], text[i:]
		}
	}
	return text, nil
}

// A shownBoard is a board within a solution.
type shownBoard struct {
	number int // of its first line
	*solitaire.Position
}

func readShownBoard(text []line, rules solitaire.Rules) (shownBoard, error) {
	snapshot, err := readBoard(text, rules.Variant())
	if err != nil {
		return shownBoard{}, err
	}
	if rules.Spec().FreeCells > rules.Variant().Spec().FreeCells { // with fewer, it is for the replay to refuse a move
		snapshot.HouseRules = rules.House()
	}
	p, err := snapshot.PositionIn(rules.Variant())
	if err != nil {
		return shownBoard{}, &LineError{text[0].number, err}
	}
	return shownBoard{text[0].number, p}, nil
}

// movesBetween returns the move that leads to each board from the one before.
func movesBetween(boards []shownBoard) (moves []solitaire.Move, err error) {
	for i := 1; i < len(boards); i++ {
		move, changes := solitaire.Move{To: solitaire.Home}, 0
		before := sizes(boards[i-1].Position)
		for place, size := range sizes(boards[i].Position) {
			if size < before[place] {
				move.From, move.Count, changes = place, uint8(before[place]-size), changes+1
			} else if size > before[place] {
				move.To, changes = place, changes+1
			}
		}
		if changes != 2 {
			return nil, &LineError{boards[i].number, errors.New("no one move leads to this board from the one before: give the whole solution")}
		}
		moves = append(moves, move)
	}
	return moves, nil
}

func sizes(p *solitaire.Position) map[solitaire.Place]int {
	sizes := map[solitaire.Place]int{solitaire.Home: p.CardsHome()}
	for i, pile := range p.Tableau() {
		sizes[solitaire.Tableau(i)] = len(pile.Cards)
	}
	for i, c := range p.Cells() {
		if sizes[solitaire.Cell(i)] = 1; c == card.None {
			sizes[solitaire.Cell(i)] = 0
		}
	}
	return sizes
}

// unpackCells renames the cells in a line that Freecell Solver found from a position. It moves the cards in the
// cells to the left as it reads a board.
func unpackCells(packed []solitaire.Move, start *solitaire.Position) []solitaire.Move {
	var held, free []solitaire.Place
	for i := range solitaire.MaxFreeCells {
		if i < len(start.Cells()) && start.Cells()[i] != card.None {
			held = append(held, solitaire.Cell(i))
		} else {
			free = append(free, solitaire.Cell(i))
		}
	}
	cells, moves := slices.Concat(held, free), make([]solitaire.Move, len(packed))
	for i, move := range packed {
		for _, place := range []*solitaire.Place{&move.From, &move.To} {
			if place.Area == solitaire.InCells {
				*place = cells[place.Index]
			}
		}
		moves[i] = move
	}
	return moves
}
