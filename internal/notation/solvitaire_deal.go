package notation

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"unicode"

	"github.com/tidwall/gjson"

	"fairdeal/card"
	"fairdeal/solitaire"
)

// A solvitaireDeal is a position as the solver Solvitaire reads it. Every pile is listed bottom first, the stock
// and the foundations too.
type solvitaireDeal struct {
	Piles                        [][]solvitaireCard `json:"tableau piles"`
	Cells, Reserve, Stock, Waste []solvitaireCard
	Foundations                  json.RawMessage // one list of all their cards, or a list for each
	Hole                         solvitaireCard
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
	rank, suit := string(name[:len(name)-1]), name[len(name)-1]
	c.faceDown = unicode.IsLower(rune(suit))
	return c.Card.UnmarshalText(append([]byte(cmp.Or(map[string]string{"1": "A", "11": "J", "12": "Q", "13": "K"}[rank], rank)), suit))
}

func plainCards(written []solvitaireCard) (cards []card.Card) {
	for _, c := range written {
		cards = append(cards, c.Card)
	}
	return cards
}

func isSolvitairesDeal(text string) bool {
	return slices.ContainsFunc(gjson.Get(text, "@keys").Array(), func(key gjson.Result) bool { return strings.EqualFold(key.Str, "tableau piles") })
}

// readSolvitairesDeal takes eight piles and no stock for FreeCell, since the file names no game.
func readSolvitairesDeal(text string, v *solitaire.Variant) (s solitaire.Snapshot, err error) {
	var file solvitaireDeal
	if err := decodeJSON(text, &file); err != nil {
		return s, err
	}
	if freeCell := solitaire.MicrosoftVariant(); v == nil && len(file.Piles) == freeCell.Piles() && len(file.Stock) == 0 {
		v, s.Game = freeCell, freeCell.Game()
	} else if v == nil {
		return s, errNoGame
	}
	dealt := v.Deal(0)
	hides := slices.ContainsFunc(dealt.Tableau, func(p solitaire.Pile) bool { return p.FaceDown > 0 })
	for _, cards := range file.Piles {
		pile := solitaire.Pile{Cards: plainCards(cards)}
		for depth, c := range cards {
			if hides && c.faceDown {
				pile.FaceDown = depth + 1
			}
		}
		s.Tableau = append(s.Tableau, pile)
	}
	s.Cells, s.Reserve = places(plainCards(file.Cells)), places(plainCards(file.Reserve))
	s.Stock, s.Waste = plainCards(file.Stock), plainCards(file.Waste)
	slices.Reverse(s.Stock)
	if v.Spec().Goal == solitaire.ToWaste { // the hole's card may be left out where the rules name it
		s.Waste = []card.Card{cmp.Or(file.Hole.Card, dealt.Waste[0])}
	}
	if !v.Spec().ReserveStacked {
		s.Reserve = append(s.Reserve, make([]*card.Card, max(v.Spec().Reserve-len(s.Reserve), 0))...)
	}
	var home []solvitaireCard
	if file.Foundations == nil && !v.HasBaseRank() {
		s.Foundations = dealt.Foundations
	} else if file.Foundations != nil {
		err = decodeJSON(gjson.GetBytes(file.Foundations, "@flatten").Raw, &home)
	}
	sendHome(&s, v, plainCards(home))
	return s, err
}

// sendHome builds the foundations from a list of all their cards, of which the first is of the base rank.
func sendHome(s *solitaire.Snapshot, v *solitaire.Variant, cards []card.Card) {
	for _, c := range cards {
		if v.HasBaseRank() && s.BaseRank == 0 {
			s.BaseRank = c.Rank()
		}
		below := card.New((c.Rank()+card.King-2)%card.King+1, c.Suit())
		if on := slices.Index(s.Foundations, below); on >= 0 && c.Rank() != cmp.Or(s.BaseRank, card.Ace) {
			s.Foundations[on] = c
		} else {
			s.Foundations = append(s.Foundations, c)
		}
	}
	if v.Spec().Goal == solitaire.ToRuns {
		s.RunsRemoved, s.Foundations = new(len(s.Foundations)), nil
	}
}
