package notation

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"

	"fairdeal/solitaire"
)

// A Finder looks up the variant that a file names, as solitaire.Find does.
type Finder func(game, variant string) (*solitaire.Variant, error)

var errNoGame = errors.New("it does not name its game: add --game and --variant, or --rules")

// Position reads a deal or a game in progress: the API's JSON, Solvitaire's, or a board as text. The variant, if it is
// not nil, and each setting take the place of those that the file names.
func Position(text string, v *solitaire.Variant, find Finder, given Settings) (*solitaire.Position, error) {
	s, v, err := snapshot(text, v, find, given)
	if err != nil {
		return nil, err
	}
	return s.PositionIn(v)
}

// View reads the same, where ?? may stand for the cards that are unseen.
func View(text string, v *solitaire.Variant, find Finder, given Settings) (solitaire.View, error) {
	s, v, err := snapshot(text, v, find, given)
	if err != nil {
		return solitaire.View{}, err
	}
	return s.ViewIn(v)
}

func snapshot(text string, v *solitaire.Variant, find Finder, given Settings) (s solitaire.Snapshot, _ *solitaire.Variant, err error) {
	var own Settings
	switch {
	case !strings.HasPrefix(strings.TrimSpace(text), "{"):
		s, err = readBoard(lines(text), v)
	case isSolvitairesDeal(text):
		s, err = readSolvitairesDeal(text, v)
	default:
		s, err = readSnapshot(text)
	}
	if err == nil && gjson.Valid(text) {
		err = own.read(gjson.Parse(text), 0)
	}
	if err == nil && v == nil && s.Game == "" {
		err = errNoGame
	} else if err == nil && v == nil {
		v, err = find(s.Game, s.Variant)
	}
	if err != nil {
		return s, nil, err
	}
	rules, err := given.Over(own).Rules(v)
	if err == nil && gjson.Valid(text) {
		err = readPasses(gjson.Parse(text), rules, &s)
	}
	if err == nil {
		s.Game, s.Variant, s.HouseRules = "", "", rules.House()
	}
	return s, v, err
}

// readPasses takes "passes" for the pass that the game is on, where it cannot mean the limit.
func readPasses(file gjson.Result, rules solitaire.Rules, s *solitaire.Snapshot) error {
	for _, path := range []string{"passes", "pass", "position.passes", "position.pass", "layout.passes", "layout.pass"} {
		switch passes := file.Get(path); {
		case passes.Type == gjson.Null:
		case passes.Type != gjson.Number || s.StockPasses != 0 && s.StockPasses != int(passes.Int()) ||
			rules.Spec().MaxPasses == 0 && rules.Spec().Stock > 0 && !file.Get("format").Exists():
			return fmt.Errorf("%q could be the pass that the game is on, or the limit: write stock_passes or max_passes", path)
		default:
			s.StockPasses = int(passes.Int())
		}
	}
	return nil
}

// A positionFile is a position or a layout, or else a replay's result or a deal that holds one.
type positionFile struct {
	solitaire.Snapshot
	HouseRules       json.RawMessage `json:"house_rules"` // which Settings reads
	Position, Layout *positionFile
}

func readSnapshot(text string) (solitaire.Snapshot, error) {
	var file positionFile
	text, err := respell(text, "stock_passes", "face_down", "runs_removed", "base_rank")
	if err := cmp.Or(err, decodeJSON(text, &file)); err != nil {
		return solitaire.Snapshot{}, err
	}
	s := cmp.Or(file.Position, file.Layout, &file).Snapshot
	if s.Tableau == nil && s.Slots == nil {
		return s, errors.New(`the JSON has no "tableau" or "slots": give a deal, a layout, a position or a replay's result`)
	}
	s.Game, s.Variant, s.StockPasses = cmp.Or(s.Game, file.Game), cmp.Or(s.Variant, file.Variant), cmp.Or(s.StockPasses, file.StockPasses)
	return s, nil
}
