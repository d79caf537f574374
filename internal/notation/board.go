package notation

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"fairdeal/card"
	"fairdeal/internal/classic"
	"fairdeal/solitaire"
)

const freeCellPiles = 8

// A FreeCell board is a pile a line, after any lines for the foundations and the cells. Or it is a picture of the
// table, as Freecell Solver draws by default: cells and foundations on one line, and the piles hanging from a ruler.
var (
	foundationsLine = regexp.MustCompile(`(?i)^(?:foundations|founds?)\s*:(.*)$`)
	cellsLine       = regexp.MustCompile(`(?i)^(?:freecells|fc)\s*:(.*)$`)
	pictureTop      = regexp.MustCompile(`(?i)^([^:]*?)((?:\s*\b[cdhs]-\w+){4})$`)
	ruler           = regexp.MustCompile(`^--+(\s+--+)*$`)
	dividingLine    = regexp.MustCompile(`^[-=]{4,}$`)
	cardWord        = regexp.MustCompile(`[^\pZ\s,;]+`)
)

// columnWidth is the room that Freecell Solver gives a card, in a picture and in the cells.
const columnWidth = 4

// A row is the cards on a line of text.
type row struct {
	number  int
	cards   []card.Card
	columns []int // where each card stands; nil unless they all keep to Freecell Solver's columns
}

type boardReader struct {
	solitaire.Snapshot
	rows   []row
	ruled  bool // a ruler has shown that the rows are those of a picture
	marked bool // a colon has shown that a row is a pile
	seenOn map[card.Card]int
	// The first card that stood twice, and where it did so.
	doubled   card.Card
	doubledOn int
}

func readBoard(text []line) (solitaire.Snapshot, error) {
	r := boardReader{Snapshot: solitaire.Snapshot{Game: classic.FreeCell.Game()}, seenOn: map[card.Card]int{}}
	for _, l := range text {
		if err := r.read(l); err != nil {
			return r.Snapshot, &LineError{l.number, err}
		}
	}
	if r.doubled != card.None {
		return r.Snapshot, &LineError{r.doubledOn, fmt.Errorf("%s is doubled, having been on line %d: "+
			"change one to the card that is missing (%s)", r.doubled, r.seenOn[r.doubled], r.missing())}
	}
	err := r.layPiles()
	return r.Snapshot, err
}

func (r *boardReader) read(l line) error {
	if parts := foundationsLine.FindStringSubmatch(l.text); parts != nil {
		return r.readFoundations(l.number, parts[1])
	} else if parts := cellsLine.FindStringSubmatch(l.text); parts != nil {
		return r.readCells(l.number, parts[1])
	} else if parts := pictureTop.FindStringSubmatch(l.text); parts != nil {
		return cmp.Or(r.readFoundations(l.number, parts[2]), r.readCells(l.number, " "+l.indent+parts[1]))
	}
	switch {
	case dividingLine.MatchString(l.text):
	case ruler.MatchString(l.text):
		r.ruled = true
	default:
		text, marked := strings.CutPrefix(l.text, ":")
		row, err := r.readRow(l.number, " "+l.indent+text, false)
		r.rows, r.marked = append(r.rows, row), r.marked || marked
		return err
	}
	return nil
}

func isGap(word string) bool { return strings.Trim(word, "-*") == "" }

// readRow reads cards, and if it may, a dash or a star as an empty place.
func (r *boardReader) readRow(number int, text string, mayHaveGaps bool) (row, error) {
	row, aligned := row{number: number}, true
	for _, span := range cardWord.FindAllStringIndex(text, -1) {
		c, word := card.None, text[span[0]:span[1]]
		if !mayHaveGaps || !isGap(word) {
			var err error
			if c, err = card.Parse(word); err != nil {
				return row, err
			}
			r.see(c, number)
		}
		end := span[1]
		row.cards, row.columns = append(row.cards, c), append(row.columns, end/columnWidth-1)
		aligned = aligned && end%columnWidth == 0 && c != card.None
	}
	if !aligned {
		row.columns = nil
	}
	return row, nil
}

func (r *boardReader) see(c card.Card, number int) {
	if r.seenOn[c] == 0 {
		r.seenOn[c] = number
	} else if r.doubled == card.None {
		r.doubled, r.doubledOn = c, number
	}
}

func (r *boardReader) readFoundations(number int, text string) error {
	if len(r.rows) > 0 && r.Foundations != nil {
		return errors.New("a second board begins here: keep only one")
	}
	r.Foundations = append([]card.Card{}, r.Foundations...)
	for _, word := range cardWord.FindAllString(text, -1) {
		suit, rank, _ := strings.Cut(word, "-")
		if isGap(word) || len(suit) == 1 && rank == "0" {
			continue
		}
		top, err := card.Parse(rank + suit)
		if err != nil {
			return fmt.Errorf("%.20q is not a foundation: write each suit with its top rank, as in H-0 C-A D-5 S-T", word)
		}
		r.Foundations = append(r.Foundations, top)
		for rank := card.Ace; rank <= top.Rank(); rank++ {
			r.see(card.New(rank, top.Suit()), number)
		}
	}
	return nil
}

// readCells takes the cards in order, unless their columns show which cells between them are empty.
func (r *boardReader) readCells(number int, text string) error {
	row, err := r.readRow(number, text, true)
	for i, c := range row.cards {
		if row.columns != nil && slices.Max(row.columns) < classic.Cells {
			r.Cells = append(r.Cells, make([]*card.Card, max(row.columns[i]-len(r.Cells), 0))...)
		}
		if c != card.None || len(r.Cells) < classic.Cells {
			r.Cells = append(r.Cells, &c)
		}
	}
	return err
}

func (r *boardReader) missing() string {
	absent := slices.DeleteFunc(classic.FreeCell.FreshDeck(), func(c card.Card) bool { return r.seenOn[c] != 0 })
	return cmp.Or(card.Spell(absent), "none is, so remove it")
}

// isDealtInRows reports whether the rows have the shape of an opening on the table. Piles cannot have it, since
// they take eight lines.
func (r *boardReader) isDealtInRows() bool {
	return !r.marked && slices.EqualFunc(r.rows, []int{8, 8, 8, 8, 8, 8, 4}, func(row row, size int) bool { return len(row.cards) == size })
}

func (r *boardReader) layPiles() error {
	r.Tableau = make([]solitaire.Pile, freeCellPiles)
	switch {
	case len(r.seenOn) == 0:
		return errors.New("it holds no cards: write a pile a line, bottom card first")
	case r.isDealtInRows():
		for _, row := range r.rows {
			for i, c := range row.cards {
				r.Tableau[i].Cards = append(r.Tableau[i].Cards, c)
			}
		}
	case len(r.rows) == freeCellPiles && (r.marked || !r.ruled):
		for i, row := range r.rows {
			r.Tableau[i].Cards = row.cards
		}
	case r.ruled && !r.marked:
		return r.hangPiles()
	default:
		return fmt.Errorf("it has %d tableau piles, and FreeCell has %d: write a pile a line, bottom card first, "+
			"and a colon alone for an empty one", len(r.rows), freeCellPiles)
	}
	return nil
}

func (r *boardReader) hangPiles() error {
	for depth, row := range r.rows {
		for i, c := range row.cards {
			if row.columns == nil || row.columns[i] >= freeCellPiles || len(r.Tableau[row.columns[i]].Cards) != depth {
				return &LineError{row.number, errors.New("its cards do not stand below those of the line before: " +
					"keep Freecell Solver's spacing, or write a pile a line")}
			}
			pile := &r.Tableau[row.columns[i]]
			pile.Cards = append(pile.Cards, c)
		}
	}
	return nil
}

// Board writes a FreeCell position as Freecell Solver reads one. An opening needs only its piles.
func Board(p *solitaire.Position) string {
	var text strings.Builder
	mark := ""
	if !p.IsOpening() {
		text.WriteString("Foundations:")
		for _, top := range p.FoundationTops() {
			fmt.Fprintf(&text, " %s-%s", top.String()[1:], top.String()[:1])
		}
		fmt.Fprintf(&text, "\nFreecells: %s\n", strings.ReplaceAll(card.Spell(p.Cells()), "--", "-"))
		mark = ": "
	}
	for _, pile := range p.Tableau() {
		fmt.Fprintln(&text, strings.TrimSpace(mark+card.Spell(pile.Cards)))
	}
	return text.String()
}
