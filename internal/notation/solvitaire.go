package notation

import (
	"cmp"
	"encoding/json"
	"slices"
	"unicode"

	"fairdeal/card"
	"fairdeal/internal/classic"
	"fairdeal/solitaire"
)

// A solvitaireFile is a position as the solver Solvitaire reads it. Every pile is listed bottom first, the stock
// and the foundations too.
type solvitaireFile struct {
	Piles        [][]solvitaireCard `json:"tableau piles"`
	Foundations  [][]card.Card
	Cells        []solvitaireCard
	Stock, Waste []card.Card
}

// A solvitaireCard is face down if its suit is in lower case, and is an empty cell if it has no name.
type solvitaireCard struct {
	card.Card
	faceDown bool
}

func (c *solvitaireCard) UnmarshalText(name []byte) error {
	if len(name) == 0 {
		return nil
	}
	c.faceDown = unicode.IsLower(rune(name[len(name)-1]))
	return c.Card.UnmarshalText(name)
}

func isSolvitaires(text string) bool {
	var file struct {
		Piles json.RawMessage `json:"tableau piles"`
	}
	return json.Unmarshal([]byte(text), &file) == nil && file.Piles != nil
}

// readSolvitaires takes eight piles and no stock for FreeCell, since the file names no game.
func readSolvitaires(text string, v *solitaire.Variant) (s solitaire.Snapshot, err error) {
	var file solvitaireFile
	if err := decodeJSON(text, &file); err != nil {
		return s, err
	}
	if len(file.Piles) == freeCellPiles && len(file.Stock) == 0 {
		v, s.Game = cmp.Or(v, classic.FreeCell), classic.FreeCell.Game()
	}
	hides := v != nil && v != classic.FreeCell
	s.Tableau = make([]solitaire.Pile, len(file.Piles))
	for i, cards := range file.Piles {
		pile := &s.Tableau[i]
		for depth, c := range cards {
			if pile.Cards = append(pile.Cards, c.Card); hides && c.faceDown {
				pile.FaceDown = depth + 1
			}
		}
	}
	for _, c := range file.Cells {
		s.Cells = append(s.Cells, &c.Card)
	}
	for _, cards := range file.Foundations {
		if len(cards) > 0 {
			s.Foundations = append(s.Foundations, slices.Max(cards))
		}
	}
	s.Stock, s.Waste = file.Stock, file.Waste
	slices.Reverse(s.Stock)
	return s, nil
}
