package notation

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"fairdeal/internal/puzzle/queens"
)

// QueensBoard reads a Queens board: a list of rows in JSON, or rows of text in which a letter, a number or a word names
// each cell's region. It numbers the regions as they first appear, and returns the file's names for them in upper case.
func QueensBoard(text string) (board queens.Board, names []string, err error) {
	read := textRows
	if start := strings.TrimSpace(text); strings.HasPrefix(start, "{") {
		read = jsonRows
	} else if strings.HasPrefix(start, "[") && json.Valid([]byte(text)) {
		read, text = jsonRows, `{"regions":`+text+"}"
	}
	rows, err := read(text)
	switch {
	case err != nil:
		return nil, nil, err
	case len(rows) == 0:
		return nil, nil, errors.New(`it has no board: give rows of letters or numbers, or JSON with "regions"`)
	case len(rows) > queens.MaxSide:
		return nil, nil, fmt.Errorf("it has %d rows: give one board, of at most %d", len(rows), queens.MaxSide)
	}
	for _, row := range rows {
		if len(row.cells) != len(rows) {
			return nil, nil, fmt.Errorf("%s: it has %d cells, and the board has %d rows: give a square board, with nothing else but a title",
				row.place, len(row.cells), len(rows))
		}
		regions := make([]int, len(rows))
		for i, cell := range row.cells {
			name := strings.ToUpper(cell)
			if !regionName().MatchString(name) {
				return nil, nil, fmt.Errorf("%s: %.20q names no region: give each cell a letter, a number or a short word", row.place, cell)
			} else if !slices.Contains(names, name) {
				names = append(names, name)
			}
			regions[i] = slices.Index(names, name)
		}
		board = append(board, regions)
	}
	if len(names) != len(rows) {
		return nil, nil, fmt.Errorf("a board of %d rows needs as many regions, and this has %d (%.100s): check each cell's region",
			len(rows), len(names), strings.Join(names, " "))
	}
	return board, names, nil
}

// A gridRow is a row as it was written, with its place for errors.
type gridRow struct {
	place string
	cells []string
}

var (
	// regionName allows symbols, as boards are shared in coloured squares.
	regionName = pattern(`^[\pL\pN\p{So}][\pL\pN_-]{0,19}$`)
	// cellDivider is a list's or a table's. Each empty cell of a table is left to show.
	cellDivider = pattern(`[\s\pZ]*[,;|][\s\pZ]*|[\s\pZ]+`)
	// tableMarks are the quotes and brackets of CSV and of source code, and the mark that follows some coloured squares.
	tableMarks = strings.NewReplacer(`"`, "", "'", "", "“", "", "”", "", "‘", "", "’", "", "[", "", "]", "", "\ufe0f", "")
	// ruledLine is drawn between a table's rows.
	ruledLine = pattern(`^[-=+:|\s]*$`)
	// wholeNumber is a number as a spreadsheet may pad it.
	wholeNumber = pattern(`^0*(\d+)(\.0+)?$`)
)

// splitRow takes a row with no dividers to have a character for each cell.
func splitRow(text string) []string {
	text = strings.TrimFunc(tableMarks.Replace(text), func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;|", r) })
	cells := cellDivider().Split(text, -1)
	if len(cells) == 1 {
		return strings.Split(text, "")
	}
	for i, cell := range cells {
		cells[i] = wholeNumber().ReplaceAllString(cell, "$1")
	}
	return cells
}

func textRows(text string) (rows []gridRow, _ error) {
	all := lines(text)
	for _, l := range all {
		if cells := splitRow(l.text); len(cells) > 0 && !ruledLine().MatchString(l.text) {
			rows = append(rows, gridRow{fmt.Sprintf("line %d", l.number), cells})
		}
	}
	if rows = withoutTitles(rows); len(rows) > 0 && len(rows) < min(3, len(rows[len(rows)-1].cells)) {
		if folded := foldLine(all[len(all)-1].text); folded != nil {
			return folded, nil
		}
	}
	return rows, nil
}

// foldLine reads a whole board from one line: rows with some mark between them, or just a square number of cells.
func foldLine(text string) (rows []gridRow) {
	var cells []string
	for part := range strings.SplitSeq(text, "/") {
		cells = append(cells, splitRow(part)...)
	}
	var folded [][]string
	if size := int(math.Sqrt(float64(len(cells)))); len(cells) > 1 && utf8.RuneCountInString(cells[0]) == len(cells) {
		for _, row := range cells {
			folded = append(folded, strings.Split(row, ""))
		}
	} else if size > 1 && size*size == len(cells) {
		folded = slices.Collect(slices.Chunk(cells, size))
	}
	for i, row := range folded {
		rows = append(rows, gridRow{fmt.Sprintf("row %d", i+1), row})
	}
	return rows
}

// withoutTitles drops the lines above a square board, whose last row tells its size. It drops none if they are as
// many as the rows, or if one is mostly made of the board's regions, as a row too many would be. The size is a title.
func withoutTitles(rows []gridRow) []gridRow {
	if len(rows) == 0 {
		return nil
	}
	size := len(rows[len(rows)-1].cells)
	start, names := len(rows)-size, map[string]bool{}
	if start < 0 || start >= size {
		return rows
	}
	for _, row := range rows[start:] {
		for _, cell := range row.cells {
			names[strings.ToUpper(cell)] = true
		}
	}
	for _, title := range rows[:start] {
		words := slices.DeleteFunc(slices.Clone(title.cells), func(cell string) bool { return names[strings.ToUpper(cell)] })
		if 2*len(words) < len(title.cells) && strings.Join(title.cells, "") != strconv.Itoa(size) {
			return rows
		}
	}
	return rows[start:]
}

var boardNames = []string{"regions", "colorregions", "board", "grid"}

// jsonRows takes the list that has one of boardNames, or else the only list in the file.
func jsonRows(text string) (rows []gridRow, _ error) {
	var file map[string]any
	if err := decodeJSON(text, &file); err != nil {
		return nil, err
	}
	lists := map[string][]any{}
	for name, value := range file {
		if list, isList := value.([]any); isList {
			lists[strings.ToLower(name)] = list
		}
	}
	names := slices.Sorted(maps.Keys(lists))
	if known := slices.IndexFunc(boardNames, func(name string) bool { return lists[name] != nil }); known >= 0 {
		names = boardNames[known : known+1]
	} else if len(names) != 1 {
		return nil, nil
	}
	for i, written := range lists[names[0]] {
		row := gridRow{place: fmt.Sprintf("%.20s[%d]", names[0], i)}
		switch written := written.(type) {
		case string:
			row.cells = splitRow(written)
		case []any:
			for _, cell := range written {
				switch cell.(type) {
				case string, float64:
					row.cells = append(row.cells, strings.TrimSpace(fmt.Sprint(cell)))
				default:
					return nil, fmt.Errorf("%s: a cell is neither a number nor a string: give each cell's region", row.place)
				}
			}
		default:
			return nil, fmt.Errorf("%s is not a row: give a list of cells for each row, or a string", row.place)
		}
		rows = append(rows, row)
	}
	return rows, nil
}
