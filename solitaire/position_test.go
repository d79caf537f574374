package solitaire_test

import (
	"encoding/json"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/card"
	"fairdeal/internal/classic"
	"fairdeal/internal/library"
	"fairdeal/seed"
	"fairdeal/seeds/proofs"
	"fairdeal/solitaire"
)

// everyVariant lists those of each game file, the tutorial's too.
func everyVariant(t testing.TB) (all solitaire.Catalogue) {
	names, err := filepath.Glob("../games/*.json")
	require.NoError(t, err)
	all = solitaire.Variants()
	for _, name := range append(names, tutorialFile) {
		if game := strings.TrimSuffix(filepath.Base(name), ".json"); game != "index" && !slices.Contains(solitaire.Games(), game) {
			all = append(all, parseFile(t, name)...)
		}
	}
	return all
}

// everyRules lists each variant, alone and under two random sets of house rules.
func everyRules(t testing.TB) (all []solitaire.Rules) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, v := range everyVariant(t) {
		all = append(all, v.Rules(), randomHouseRules(t, v, random), randomHouseRules(t, v, random))
	}
	return all
}

func randomHouseRules(t testing.TB, v *solitaire.Variant, random *rand.Rand) solitaire.Rules {
	var house solitaire.HouseRules
	for _, rule := range solitaire.AllHouseRules() {
		if choices := rule.Choices(v); choices != nil && random.IntN(3) == 0 {
			require.NoError(t, house.Set(rule.Name, choices[random.IntN(min(len(choices), 6))]))
		}
	}
	rules, err := v.With(house)
	require.NoError(t, err)
	return rules
}

func storedWin(t *testing.T, v *solitaire.Variant, index int) (library.Entry, []solitaire.Move) {
	catalog, err := library.Open(proofs.Source())
	require.NoError(t, err)
	entry, err := catalog.Versions(v)[0].Entry(index)
	require.NoError(t, err)
	proof, err := entry.Proof()
	require.NoError(t, err)
	return entry, proof.Moves
}

// walk visits the positions of some games. Each follows a stored proof for a while, as far as the house rules let it, to
// reach what random play would not, and goes on at random.
func walk(t *testing.T, rules solitaire.Rules, visit func(*solitaire.Position)) {
	random := rand.New(rand.NewPCG(1, 1))
	for game := range 3 {
		p := rules.Opening(seed.Seed(game))
		if rules.Variant().HasDaily() && rules.Variant().BuiltIn() {
			entry, proof := storedWin(t, rules.Variant(), game)
			p = rules.Opening(entry.Seed)
			p.Replay(proof[:len(proof)*game/2])
		}
		for step := range 60 * rules.Spec().Decks {
			legal := p.LegalMoves()
			if step%10 == 0 || len(legal) == 0 {
				visit(p)
			}
			if len(legal) == 0 {
				break
			}
			require.NoError(t, p.Play(legal[random.IntN(len(legal))]))
		}
	}
}

// bruteForce tries every move between the places that the position has, and a few that it lacks.
func bruteForce(p *solitaire.Position) (legal []solitaire.Move) {
	var places []solitaire.Place
	for i := range len(p.Tableau()) + 1 {
		places = append(places, solitaire.Tableau(i))
	}
	for i := range p.Slots() {
		places = append(places, solitaire.Slot(i))
	}
	for i := range len(p.Cells()) + 1 {
		places = append(places, solitaire.Cell(i))
	}
	for i := range len(p.Reserve()) + 1 {
		places = append(places, solitaire.Reserve(i))
	}
	places = append(places, solitaire.Stock, solitaire.Waste, solitaire.Home, solitaire.Foundation(card.Diamonds), solitaire.Foundation(card.Hearts), solitaire.Foundation(card.Spades))
	seen, scratch := map[solitaire.Move]bool{}, p.Clone()
	try := func(m solitaire.Move) {
		mirrored := p.Rules().Spec().Goal == solitaire.ToPairs && seen[solitaire.Single(m.To, m.From)]
		if !seen[m] && !mirrored && scratch.Play(m) == nil {
			legal, seen[m], scratch = append(legal, m), true, p.Clone()
		}
	}
	try(solitaire.Draw)
	for _, from := range places {
		for _, to := range places {
			try(solitaire.Single(from, to))
		}
	}
	for from, pile := range p.Tableau() {
		for to := range p.Tableau() {
			for count := range len(pile.Cards) + 2 {
				try(solitaire.Run(from, to, count))
			}
		}
	}
	return legal
}

func TestLegalMovesAreThoseThatBruteForceFinds(t *testing.T) {
	for _, rules := range everyRules(t) {
		walk(t, rules, func(p *solitaire.Position) {
			require.ElementsMatch(t, bruteForce(p), p.LegalMoves(), "%s: %+v", rules, p)
		})
	}
}

func read(text string) (*solitaire.Position, error) {
	var s solitaire.Snapshot
	if err := json.Unmarshal([]byte(text), &s); err != nil {
		return nil, err
	}
	return s.Position()
}

func write(t testing.TB, p *solitaire.Position) string {
	text, err := json.Marshal(p.Snapshot())
	require.NoError(t, err)
	return string(text)
}

func TestAPositionMakesARoundTripThroughJSON(t *testing.T) {
	for _, rules := range everyRules(t) {
		walk(t, rules, func(p *solitaire.Position) {
			var s solitaire.Snapshot
			require.NoError(t, json.Unmarshal([]byte(write(t, p)), &s))
			again, err := s.PositionIn(rules.Variant())
			require.NoError(t, err, write(t, p))
			require.Equal(t, write(t, p), write(t, again))
			require.Equal(t, []any{rules, p.Won(), p.CardsHome(), p.LegalMoves()}, []any{again.Rules(), again.Won(), again.CardsHome(), again.LegalMoves()})
		})
	}
}

func TestAWrongPositionIsRefusedWithItsCause(t *testing.T) {
	for _, c := range []struct {
		variant *solitaire.Variant
		want    string
		spoil   func(*solitaire.Snapshot)
	}{
		{classic.KlondikeTurn1, "missing: ", func(s *solitaire.Snapshot) { s.Stock = s.Stock[1:] }},
		{classic.KlondikeTurn1, "too often: AS", func(s *solitaire.Snapshot) { s.Foundations = []card.Card{card.New(card.Ace, card.Spades)} }},
		{classic.KlondikeTurn1, "list spades too often", func(s *solitaire.Snapshot) { s.Foundations = []card.Card{7, 11} }},
		{classic.KlondikeTurn1, "pile 7 are no run", func(s *solitaire.Snapshot) { s.Tableau[6].FaceDown = 0 }},
		{classic.KlondikeTurn1, "pile 2 has no card face up", func(s *solitaire.Snapshot) { s.Tableau[1].FaceDown = 2 }},
		{classic.KlondikeTurn1, "-1 cards face down", func(s *solitaire.Snapshot) { s.Tableau[1].FaceDown = -1 }},
		{classic.KlondikeTurn1, "22 cards face down", func(s *solitaire.Snapshot) {
			s.Tableau[0], s.Stock = solitaire.Pile{Cards: append(s.Tableau[0].Cards, s.Stock[0]), FaceDown: 1}, s.Stock[1:]
		}},
		{classic.KlondikeTurn1, "no card", func(s *solitaire.Snapshot) { s.Stock[3] = 200 }},
		{classic.KlondikeTurn1, "6 tableau piles", func(s *solitaire.Snapshot) { s.Tableau = s.Tableau[1:] }},
		{classic.KlondikeTurn1, "25 cards in the stock and the waste", func(s *solitaire.Snapshot) { s.Waste, s.Tableau[0].Cards = s.Tableau[0].Cards, nil }},
		{classic.KlondikeTurn3, "on pass 4, but max_passes is 3", func(s *solitaire.Snapshot) { s.StockPasses, s.HouseRules.MaxPasses = 4, new(3) }},
		{classic.KlondikeTurn3, "free_cells is no rule", func(s *solitaire.Snapshot) { s.HouseRules.FreeCells = new(3) }},
		{classic.KlondikeTurn3, "unknown variant", func(s *solitaire.Snapshot) { s.Variant = "" }},
		{classic.Yukon, "1 cards in the waste, but Yukon has none", func(s *solitaire.Snapshot) { s.Waste, s.Tableau[0].Cards = s.Tableau[0].Cards, nil }},
		{classic.FreeCell, "in cell 3, but free_cells is 2", func(s *solitaire.Snapshot) {
			s.Cells[2], s.Tableau[0].Cards, s.HouseRules.FreeCells = &s.Tableau[0].Cards[0], s.Tableau[0].Cards[1:], new(2)
		}},
		{classic.Spider2Suit, "with runs_removed at 1", func(s *solitaire.Snapshot) { s.RunsRemoved = new(1) }},
		{classic.Spider2Suit, "the stock has 49 cards", func(s *solitaire.Snapshot) {
			s.Tableau[0].Cards, s.Stock = append(s.Tableau[0].Cards, s.Stock[0]), s.Stock[1:]
		}},
		{classic.Pyramid, "do not pair up", func(s *solitaire.Snapshot) { s.Stock = s.Stock[3:] }},
		{classic.Pyramid, "on pass 4, but max_passes is 3", func(s *solitaire.Snapshot) { s.StockPasses = 4 }},
		{classic.Pyramid, "does not say which it is on", func(s *solitaire.Snapshot) { s.Waste, s.Stock, s.StockPasses = s.Stock[:1], s.Stock[1:], 0 }},
		{classic.KlondikeTurn3, "only a view", func(s *solitaire.Snapshot) { s.Stock[0] = card.Unseen }},
		{classic.KlondikeTurn3, "start at the ace", func(s *solitaire.Snapshot) { s.BaseRank = card.Queen }},
		{classic.TriPeaks, "slot 1 is empty, though", func(s *solitaire.Snapshot) { s.Waste, s.Slots[0] = append(s.Waste, *s.Slots[0]), nil }},
		{classic.TriPeaks, "0 cards in the waste", func(s *solitaire.Snapshot) { s.Waste = nil }},
	} {
		s := c.variant.Opening(1).Snapshot()
		c.spoil(&s)
		_, err := s.Position()
		assert.ErrorContains(t, err, c.want)
	}
}

// FuzzPosition holds that whatever is accepted can be played on, and stays acceptable.
func FuzzPosition(f *testing.F) {
	for _, rules := range everyRules(f) {
		p := rules.Opening(1)
		for range 30 {
			p.Replay(p.LegalMoves())
		}
		f.Add(write(f, p))
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, err := read(text)
		if err != nil {
			return
		}
		for _, move := range p.LegalMoves() {
			next := p.Clone()
			require.True(t, strings.HasPrefix(p.Describe(move).Code, "move."))
			require.NoError(t, next.Play(move))
			_, err := next.Snapshot().Position()
			require.NoError(t, err)
		}
	})
}

func moves(t *testing.T, text string) []solitaire.Move {
	line, err := solitaire.ParseMoves(strings.Fields(text))
	require.NoError(t, err)
	return line
}

// endgame has KS QH JS on pile 1, KC on pile 2, and the other kings and a queen after them.
func endgame(t *testing.T, game, variant string) *solitaire.Position {
	empty := strings.Repeat(`,{"cards":[]}`, map[string]int{"klondike": 3, "freecell": 4}[game])
	p, err := read(`{"game":"` + game + `","variant":"` + variant + `","foundations":["QC","QD","JH","TS"],"tableau":[
		{"cards":["KS","QH","JS"]},{"cards":["KC"]},{"cards":["KD","QS"]},{"cards":["KH"]}` + empty + `]}`)
	require.NoError(t, err)
	return p
}

func TestTheLastRankDoesNotGoOnTheBaseRank(t *testing.T) {
	canfield, err := everyVariant(t).Find("canfield", "")
	require.NoError(t, err)
	code, err := seed.Parse("0049875TJ66MY")
	require.NoError(t, err)
	p := canfield.Opening(code)
	require.Equal(t, card.Queen, p.BaseRank())
	assert.True(t, p.Fits(card.New(card.King, card.Hearts), card.New(card.Ace, card.Spades)))
	assert.False(t, p.Fits(card.New(card.Jack, card.Hearts), card.New(card.Queen, card.Spades)))
}

func TestMovesInAPlayersWords(t *testing.T) {
	p := endgame(t, "klondike", "turn-1")
	for move, want := range map[string]string{
		"t1-f": "the jack of spades to its foundation", "t3-t4": "the queen of spades onto the king of hearts",
		"t1-t5x3": "the king of spades with the 2 cards on it to an empty pile",
		"t3-t5x2": "the king of diamonds with the card on it to an empty pile",
		"t1-t2":   "the jack of spades cannot go on the king of clubs: piles build down, one rank at a time",
		"fd-t2":   "the queen of diamonds from its foundation onto the king of clubs",
	} {
		assert.Equal(t, want, p.Describe(moves(t, move)[0]).String())
	}
	assert.Equal(t, "a deal from the stock", classic.Spider1Suit.Opening(1).Describe(solitaire.Draw).String())
	assert.Equal(t, "the 6 of spades to a free cell", solitaire.MicrosoftDeal(1).Opening().Describe(moves(t, "t1-c1")[0]).String())
}
