package solitaire

import (
	"fmt"
	"strconv"
	"strings"

	"fairdeal/card"
	"fairdeal/internal/movelist"
)

// An Area is a kind of place on the table. Its value is its letter in the notation.
type Area byte

// The areas.
const (
	InTableau     Area = 't'
	InCells       Area = 'c'
	InSlots       Area = 'p'
	InReserve     Area = 'r'
	InWaste       Area = 'w'
	InStock       Area = 's'
	InFoundations Area = 'f'
)

// A Place is one end of a move.
type Place struct {
	Area Area
	// Index counts piles, cells, slots and the reserve's places from 0. For a foundation as a source it is the suit.
	Index uint8
}

// The places that need no index.
var (
	Waste = Place{Area: InWaste}
	Stock = Place{Area: InStock}
	Home  = Place{Area: InFoundations} // as a target: whichever foundation takes the card
)

// Tableau returns tableau pile i, counted from 0.
func Tableau(i int) Place { return Place{InTableau, uint8(i)} }

// Cell returns free cell i, counted from 0.
func Cell(i int) Place { return Place{InCells, uint8(i)} }

// Slot returns slot i, counted from 0.
func Slot(i int) Place { return Place{InSlots, uint8(i)} }

// Reserve returns place i of the reserve, counted from 0. A stacked reserve has only place 0, its top.
func Reserve(i int) Place { return Place{InReserve, uint8(i)} }

// Foundation returns a suit's foundation as a source.
func Foundation(suit card.Suit) Place { return Place{InFoundations, uint8(suit)} }

// A Move is Draw, or takes Count cards (1 or more) from one place to another.
type Move struct {
	From, To Place
	Count    uint8
}

// Draw turns the stock, or deals from it onto the piles.
var Draw = Move{}

// isDraw is m == Draw, without the stall of reading at once what was written a byte at a time.
func (m Move) isDraw() bool { return m.From.Area|m.To.Area == 0 }

// Single returns the move of one card.
func Single(from, to Place) Move { return Move{from, to, 1} }

// Run returns the move of count cards between two tableau piles, counted from 0.
func Run(from, to, count int) Move { return Move{Tableau(from), Tableau(to), uint8(count)} }

const suitLetters = "cdhs"

// String returns the move's notation: "draw", "w-f", "t3-t5x4".
func (m Move) String() string { return string(m.appendText(make([]byte, 0, 12))) }

// MarshalText writes the move's notation.
func (m Move) MarshalText() ([]byte, error) { return m.appendText(nil), nil }

// UnmarshalText reads a move as ParseMove does.
func (m *Move) UnmarshalText(text []byte) (err error) {
	*m, err = ParseMove(string(text))
	return err
}

// AppendMoves appends each move's notation, after a space.
func AppendMoves(text []byte, moves []Move) []byte {
	for _, m := range moves {
		text = m.appendText(append(text, ' '))
	}
	return text
}

func (m Move) appendText(text []byte) []byte {
	if m.isDraw() {
		return append(text, "draw"...)
	}
	text = m.From.appendText(text)
	if m.From.Area == InFoundations {
		text = append(text, suitLetters[m.From.Index%card.Suits])
	}
	text = m.To.appendText(append(text, '-'))
	if m.Count > 1 {
		text = appendNumber(append(text, 'x'), int(m.Count))
	}
	return text
}

func (p Place) appendText(text []byte) []byte {
	text = append(text, byte(p.Area))
	if p.Area.numbered() {
		text = appendNumber(text, int(p.Index)+1)
	}
	return text
}

// appendNumber spares most numbers a call to strconv, since a long run prints millions.
func appendNumber(text []byte, number int) []byte {
	if number < 10 {
		return append(text, byte('0'+number))
	}
	return strconv.AppendInt(text, int64(number), 10)
}

// wellFormed reports whether ParseMove could give the move, which is not Draw, but for the size of its numbers.
func (m Move) wellFormed() bool {
	return m.Count > 0 && (m.To.Area.numbered() || m.To == Waste || m.To == Stock || m.To == Home) &&
		(m.From.Area.numbered() || m.From == Waste || m.From == Stock || m.From.Area == InFoundations && m.From.Index < card.Suits)
}

func (a Area) numbered() bool {
	return a == InTableau || a == InCells || a == InSlots || a == InReserve
}

// ParseMove reads one move, in any letter case. A readable move may still be illegal.
func ParseMove(text string) (Move, error) {
	lower := strings.ToLower(text)
	if lower == "draw" {
		return Draw, nil
	}
	source, rest, _ := strings.Cut(lower, "-")
	target, times, hasCount := strings.Cut(rest, "x")
	from, sourceOK := parseSource(source)
	to, targetOK := parsePlace(target)
	count, countOK := uint8(1), true
	if hasCount {
		count, countOK = parseNumber(times)
	}
	if !sourceOK || !targetOK || !countOK {
		return Move{}, fmt.Errorf("%.20q is not a move: write draw, or FROM-TO as in t3-t5x4, t1-c2, w-f or r1-t2; with slots, p23-p28 or p19-w", text)
	}
	return Move{from, to, count}, nil
}

// parseSource is parsePlace, except that a foundation must name its suit.
func parseSource(text string) (Place, bool) {
	if letter, isFoundation := strings.CutPrefix(text, "f"); isFoundation {
		suit := strings.Index(suitLetters, letter)
		return Foundation(card.Suit(suit)), len(letter) == 1 && suit >= 0
	}
	return parsePlace(text)
}

func parsePlace(text string) (Place, bool) {
	if text == "" {
		return Place{}, false
	}
	area := Area(text[0])
	if area.numbered() {
		number, ok := parseNumber(text[1:])
		return Place{area, number - 1}, ok
	}
	return Place{Area: area}, text == "w" || text == "s" || text == "f"
}

// parseNumber reads 1 to 99, with no sign or leading zero.
func parseNumber(text string) (uint8, bool) {
	number, err := strconv.ParseUint(text, 10, 8)
	return uint8(number), err == nil && len(text) <= 2 && text[0] != '0'
}

// MaxMoves is the length of the longest move list that is read.
const MaxMoves = movelist.Max

// ParseMoves reads a whole list of card moves.
func ParseMoves(texts []string) ([]Move, error) { return movelist.Parse(texts, ParseMove) }
