package notation

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"fairdeal/internal/classic"
	"fairdeal/solitaire"
)

// Position reads a deal or a game in progress: the API's JSON, Solvitaire's, or a FreeCell board as text. The
// variant, if it is not nil, and each house rule that is set take the place of those that the file names.
func Position(text string, v *solitaire.Variant, house solitaire.HouseRules) (*solitaire.Position, error) {
	s, err := readSnapshot(text, v)
	if err != nil {
		return nil, err
	}
	if v != nil {
		s.Game, s.Variant = v.Game(), v.Name()
	} else if s.Game == "" {
		return nil, errors.New("it does not name its game: add --game and --variant")
	}
	s.HouseRules = override(s.HouseRules, house)
	return s.Position()
}

func override(base, by solitaire.HouseRules) solitaire.HouseRules {
	return solitaire.HouseRules{
		MaxPasses:         cmp.Or(by.MaxPasses, base.MaxPasses),
		FoundationReturns: cmp.Or(by.FoundationReturns, base.FoundationReturns),
		FreeCells:         cmp.Or(by.FreeCells, base.FreeCells),
	}
}

func readSnapshot(text string, v *solitaire.Variant) (solitaire.Snapshot, error) {
	if !strings.HasPrefix(strings.TrimSpace(text), "{") {
		if v != nil && v != classic.FreeCell {
			return solitaire.Snapshot{}, fmt.Errorf("it is not JSON, and board text is for FreeCell alone: "+
				"give the layout of %s as `fairdeal deal --format json` writes it", v.Title())
		}
		return readBoard(lines(text))
	}
	if isSolvitaires(text) {
		return readSolvitaires(text, v)
	}
	var file positionFile
	if err := decodeJSON(text, &file); err != nil {
		return solitaire.Snapshot{}, err
	}
	inner := cmp.Or(file.Position, file.Layout, &file)
	if inner.Tableau == nil && inner.Slots == nil {
		return solitaire.Snapshot{}, errors.New(`the JSON has no "tableau" or "slots": give a deal, a layout, a position or a replay's result`)
	}
	s := inner.Snapshot
	s.Game, s.Variant = cmp.Or(s.Game, file.Game), cmp.Or(s.Variant, file.Variant)
	s.HouseRules = override(file.HouseRules.HouseRules, inner.HouseRules.HouseRules)
	return s, nil
}

// A positionFile is a position or a layout, or else a replay's result or a deal that holds one.
type positionFile struct {
	solitaire.Snapshot
	HouseRules       knownRules `json:"house_rules"`
	Position, Layout *positionFile
}

// knownRules refuses a rule that it does not know, since to pass over one would be to play another game.
type knownRules struct{ solitaire.HouseRules }

func (r *knownRules) UnmarshalJSON(data []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if decoder.Decode(&r.HouseRules) != nil {
		return fmt.Errorf("house_rules cannot be %.80s: it takes the whole numbers max_passes and free_cells, "+
			"and foundation_returns as true or false", singleSpaced(string(data)))
	}
	return nil
}

// wholeWithPoint is a field's whole number as a language with only one kind of number writes it: 3.0.
var wholeWithPoint = regexp.MustCompile(`("\s*:\s*\d+)\.0+(\s*[,}])`)

// decodeJSON is json.Unmarshal, with errors that name the line.
func decodeJSON(text string, into any) error {
	text = wholeWithPoint.ReplaceAllString(text, "$1$2")
	err := json.Unmarshal([]byte(text), into)
	at := func(offset int64, err error) error { return &LineError{1 + strings.Count(text[:offset], "\n"), err} }
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return at(syntax.Offset, fmt.Errorf("the JSON is broken (%w): mend it, or save it again", err))
	}
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		field := mistyped.Field[strings.LastIndex(mistyped.Field, ".")+1:]
		return at(mistyped.Offset, fmt.Errorf("%s cannot be a JSON %s: write it as the API does", cmp.Or(field, "the file"), mistyped.Value))
	}
	return err
}
