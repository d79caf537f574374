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

// A solvitaireDeal is a position as the solver Solvitaire reads it, or prints it with --deal-only. Every pile is listed
// bottom first, the stock and the foundations too.
type solvitaireDeal struct {
	Piles                                     []solvitaireCards `json:"tableau piles"`
	Cells, Reserve, Stock, Waste, Foundations solvitaireCards
	Hole                                      solvitaireCard
}

// solvitaireCards are one list, or as it prints them, a list for each place and "" for an empty one.
type solvitaireCards []solvitaireCard

func (cards *solvitaireCards) UnmarshalJSON(text []byte) error {
	if *cards = (solvitaireCards{}); string(text) == `""` {
		return nil
	}
	return json.Unmarshal([]byte(gjson.GetBytes(text, "@flatten").Raw), (*[]solvitaireCard)(cards))
}

// A solvitaireCard is face down if its suit is in lower case, and is an empty cell if it has no name.
type solvitaireCard struct {
	card.Card
	faceDown bool
}

func (c *solvitaireCard) UnmarshalText(name []byte) error {
	if len(name) == 0 {
		return nil
	} else if string(name) == "##" { // as it prints a card that is face down
		*c = solvitaireCard{card.Unseen, true}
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
	if file.Foundations == nil && !v.HasBaseRank() {
		s.Foundations = dealt.Foundations
	}
	sendHome(&s, v, slices.DeleteFunc(plainCards(file.Foundations), func(c card.Card) bool { return c == card.None }))
	return s, nil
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
