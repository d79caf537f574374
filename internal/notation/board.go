package notation

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fairdeal/card"
	"fairdeal/solitaire"
)

// A board is a pile or a row of slots a line, and a labelled line for each other place: so PySol, Freecell Solver and
// Text write one. Or it is a picture of the table, as Freecell Solver draws by default: cells and foundations on one
// line, and the piles hanging from a ruler.
var (
	labelledLine = pattern(`(?i)^(foundations?|founds?|home|free ?cells|fc|cells|talon|stock|waste|reserve|runs|base|stock_passes|t\d+|p\d+-\d+)\b\s*:?(.*)$`)
	pictureTop   = pattern(`(?i)^([^:]*?)((?:\s*\b[cdhs]-\w+){4})$`)
	ruler        = pattern(`^--+(\s+--+)*$`)
	dividingLine = pattern(`^[-=]{4,}$`)
	cardWord     = pattern(`[^\pZ\s,;]+`)
)

// columnWidth is the room that Freecell Solver gives a card, in a picture and in the cells.
const columnWidth = 4

// A row is the cards on a line of text.
type row struct {
	number   int
	cards    []card.Card
	faceDown int
	columns  []int // where each card stands; nil unless they all keep to Freecell Solver's columns
}

type boardReader struct {
	solitaire.Snapshot
	variant *solitaire.Variant
	rows    []row
	ruled   bool // a ruler has shown that the rows are those of a picture
	marked  bool // a colon or a label has shown that a row is a pile
	unseen  []card.Card
	seenOn  map[card.Card]int
	// The first card that stood too often, and where it did so.
	doubled   card.Card
	doubledOn int
}

// readBoard takes a board for FreeCell's unless it is given a variant.
func readBoard(text []line, given *solitaire.Variant) (solitaire.Snapshot, error) {
	v := cmp.Or(given, solitaire.MicrosoftVariant())
	r := boardReader{Snapshot: solitaire.Snapshot{Game: v.Game()}, variant: v, unseen: v.FreshDeck(), seenOn: map[card.Card]int{}}
	for i, l := range text {
		if i == 0 && strings.HasPrefix(strings.ToLower(singleSpaced(l.text)), strings.ToLower(v.Title())+": ") {
			continue
		} else if err := r.read(l); err != nil {
			return r.Snapshot, &LineError{l.number, err}
		}
	}
	if given == nil && (r.Stock != nil || r.Waste != nil || r.Reserve != nil || slices.ContainsFunc(r.rows, func(row row) bool { return row.faceDown > 0 })) {
		return r.Snapshot, errNoGame
	} else if r.doubled != card.None {
		return r.Snapshot, &LineError{r.doubledOn, fmt.Errorf("%s is doubled, having been on line %d: "+
			"change one to the card that is missing (%s)", r.doubled, r.seenOn[r.doubled], cmp.Or(card.Spell(r.unseen), "none is, so remove it"))}
	}
	err := r.layRows()
	return r.Snapshot, err
}

func (r *boardReader) read(l line) error {
	if parts := labelledLine().FindStringSubmatch(l.text); parts != nil {
		return r.readLabelled(l.number, strings.ToLower(parts[1]), parts[2])
	} else if parts := pictureTop().FindStringSubmatch(l.text); parts != nil {
		return cmp.Or(r.readFoundations(l.number, parts[2]), r.readCells(l.number, " "+l.indent+parts[1]))
	}
	switch hasSlots := r.variant.Piles() == 0; {
	case !hasSlots && dividingLine().MatchString(l.text):
	case !hasSlots && ruler().MatchString(l.text):
		r.ruled = true
	default:
		text, marked := strings.CutPrefix(l.text, ":")
		row, err := r.readRow(l.number, " "+l.indent+text, hasSlots)
		r.rows, r.marked = append(r.rows, row), r.marked || marked
		return err
	}
	return nil
}

func (r *boardReader) readLabelled(number int, label, text string) (err error) {
	switch label {
	case "foundations", "foundation", "founds", "found", "home":
		return r.readFoundations(number, text)
	case "freecells", "free cells", "fc", "cells":
		return r.readCells(number, text)
	case "base":
		return r.BaseRank.UnmarshalText([]byte(strings.TrimSpace(text)))
	case "runs", "stock_passes":
		count, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil {
			return fmt.Errorf("%s takes a whole number", label)
		}
		if label == "runs" {
			r.RunsRemoved = &count
		} else {
			r.StockPasses = count
		}
		return nil
	}
	row, err := r.readRow(number, text, label == "reserve" || label[0] == 'p')
	switch label {
	case "talon", "stock":
		r.Stock = append(r.Stock, row.cards...)
	case "waste":
		r.Waste = append(r.Waste, row.cards...)
	case "reserve":
		r.Reserve = append(r.Reserve, places(row.cards)...)
	default:
		r.rows, r.marked = append(r.rows, row), true
	}
	return err
}

func isGap(word string) bool { return strings.Trim(word, "-*") == "" }

// places makes a list in which an empty place is nil.
func places(cards []card.Card) (all []*card.Card) {
	for _, c := range cards {
		if all = append(all, nil); c != card.None {
			all[len(all)-1] = &c
		}
	}
	return all
}

// readRow reads cards, and if it may, a dash or a star as an empty place. All up to a closing bracket or a ??
// are face down.
func (r *boardReader) readRow(number int, text string, mayHaveGaps bool) (row, error) {
	row, aligned := row{number: number}, true
	for _, span := range cardWord().FindAllStringIndex(text, -1) {
		c, word := card.None, text[span[0]:span[1]]
		if strings.Trim(word, "<>[]") == card.Unseen.String() {
			c, row.faceDown = card.Unseen, len(row.cards)+1
		} else if !mayHaveGaps || !isGap(word) {
			var err error
			if c, err = card.Parse(strings.Trim(word, "<>[]")); err != nil {
				return row, err
			}
			r.see(c, number)
		}
		end := span[1]
		if row.cards, row.columns = append(row.cards, c), append(row.columns, end/columnWidth-1); strings.ContainsAny(word, ">]") {
			row.faceDown = len(row.cards)
		}
		aligned = aligned && end%columnWidth == 0 && c != card.None
	}
	if !aligned {
		row.columns = nil
	}
	return row, nil
}

func (r *boardReader) see(c card.Card, number int) {
	if at := slices.Index(r.unseen, c); at >= 0 {
		r.unseen, r.seenOn[c] = slices.Delete(r.unseen, at, at+1), number
	} else if r.doubled == card.None && r.seenOn[c] != 0 {
		r.doubled, r.doubledOn = c, number
	}
}

// readFoundations also reads the card on a waste that is played on, which PySol calls a foundation.
func (r *boardReader) readFoundations(number int, text string) error {
	if r.variant.Spec().Goal == solitaire.ToWaste {
		return r.readLabelled(number, "waste", text)
	} else if len(r.rows) > 0 && r.Foundations != nil {
		return errors.New("a second board begins here: keep only one")
	}
	r.Foundations = append([]card.Card{}, r.Foundations...)
	for _, word := range cardWord().FindAllString(text, -1) {
		suit, rank, _ := strings.Cut(word, "-")
		if isGap(word) || len(suit) == 1 && rank == "0" {
			continue
		}
		top, err := card.Parse(rank + suit)
		if err != nil {
			return fmt.Errorf("%.20q is not a foundation: write each suit with its top rank, as in H-0 C-A D-5 S-T", word)
		}
		r.Foundations = append(r.Foundations, top)
		for rank := card.Ace; rank <= top.Rank() && !r.variant.HasBaseRank(); rank++ {
			r.see(card.New(rank, top.Suit()), number)
		}
	}
	return nil
}

// readCells takes the cards in order, unless their columns show which cells between them are empty.
func (r *boardReader) readCells(number int, text string) error {
	row, err := r.readRow(number, text, true)
	cells := r.variant.Spec().FreeCells
	for i, c := range row.cards {
		if row.columns != nil && slices.Max(row.columns) < cells {
			r.Cells = append(r.Cells, make([]*card.Card, max(row.columns[i]-len(r.Cells), 0))...)
		}
		if c != card.None || len(r.Cells) < cells || slices.ContainsFunc(row.cards[i:], card.Card.Valid) {
			r.Cells = append(r.Cells, &c)
		}
	}
	return err
}

func (r *boardReader) layRows() error {
	piles := r.variant.Piles()
	if r.Tableau = make([]solitaire.Pile, piles); piles == 0 {
		r.Tableau = nil
	}
	switch {
	case len(r.seenOn) == 0 && r.Foundations == nil:
		return errors.New("it holds no cards: write a pile a line, bottom card first")
	case piles == 0:
		for _, row := range r.rows {
			r.Slots = append(r.Slots, places(row.cards)...)
		}
	case len(r.rows) == piles && (r.marked || !r.ruled):
		for i, row := range r.rows {
			r.Tableau[i] = solitaire.Pile{Cards: row.cards, FaceDown: row.faceDown}
		}
	case !r.marked && r.dealRows():
	case r.ruled && !r.marked:
		return r.hangPiles()
	default:
		return fmt.Errorf("it has %d tableau piles, and %s has %d: write a pile a line, bottom card first, "+
			"and a colon alone for an empty one", len(r.rows), r.variant.Title(), piles)
	}
	return nil
}

// dealRows lays out the rows if they have the shape of an opening on the table.
func (r *boardReader) dealRows() bool {
	opening, depth := r.variant.Deal(0).Tableau, 0
	for _, pile := range opening {
		depth = max(depth, len(pile.Cards))
	}
	for i, row := range r.rows {
		cards := row.cards
		for _, pile := range opening {
			if i < len(pile.Cards) && len(cards) == 0 {
				return false
			} else if i < len(pile.Cards) {
				pile.Cards[i], cards = cards[0], cards[1:]
			}
		}
		if len(cards) > 0 {
			return false
		}
	}
	if len(r.rows) == depth {
		r.Tableau = opening
	}
	return len(r.rows) == depth
}

func (r *boardReader) hangPiles() error {
	for depth, row := range r.rows {
		for i, c := range row.cards {
			if row.columns == nil || row.columns[i] >= len(r.Tableau) || len(r.Tableau[row.columns[i]].Cards) != depth {
				return &LineError{row.number, errors.New("its cards do not stand below those of the line before: " +
					"keep Freecell Solver's spacing, or write a pile a line")}
			}
			pile := &r.Tableau[row.columns[i]]
			pile.Cards = append(pile.Cards, c)
		}
	}
	return nil
}
