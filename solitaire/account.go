package solitaire

// An Account is a Report, with where the moves led and what they scored.
type Account struct {
	Report
	HouseRules HouseRules `json:"house_rules" doc:"Those that tightened the game."`
	CardsHome  *int       `json:"cards_home,omitempty" doc:"In games with foundations."`
	Scores     Scores     `json:"scores,omitzero" doc:"In Klondike and Spider."`
	Position   Snapshot   `json:"position" doc:"After the last legal move."`
}

// Scores holds those that a game has. docs/rules.md states them.
type Scores struct {
	Standard *int `json:"standard,omitempty" doc:"Absent in a replay from a game in progress, since it depends on the past."`
	Vegas    *int `json:"vegas,omitempty" doc:"Klondike: 5 for each card home, less 1 for each card in the game."`
}

// Account replays moves as Replay does, and tells more.
func (p *Position) Account(moves []Move) Account {
	var standard *int
	var observe func(Move)
	if keeper := newScorekeeper(p); keeper != nil {
		standard, observe = &keeper.score, keeper.observe
	}
	a := Account{Report: p.replay(moves, observe), HouseRules: p.rules.House(), Scores: Scores{Standard: standard}}
	a.Position = p.Snapshot()
	if p.rules.HasFoundations() {
		a.CardsHome = new(p.cardsHome)
	}
	if p.rules.kind == KindKlondike {
		a.Scores.Vegas = new(5*p.cardsHome - deckSize*p.rules.Decks())
	}
	return a
}

// A scorekeeper follows a game from its opening, for the standard score.
type scorekeeper struct {
	game  *Position
	score int
	// As they were before the latest move.
	faceDown, recycles, runs int
}

// newScorekeeper returns nil if the game has no standard score.
func newScorekeeper(p *Position) *scorekeeper {
	if p.rules.kind != KindKlondike && p.rules.kind != KindSpider || !p.IsOpening() {
		return nil
	}
	k := &scorekeeper{game: p, faceDown: p.faceDown()}
	if p.rules.kind == KindSpider {
		k.score = 500
	}
	return k
}

// observe scores a move that has just been made.
func (k *scorekeeper) observe(m Move) {
	p := k.game
	if p.rules.kind == KindSpider {
		k.score += 100*(p.runsRemoved-k.runs) - 1
		k.runs = p.runsRemoved
		return
	}
	faceDown := p.faceDown()
	k.score = max(k.score+k.klondikePoints(m)+5*(k.faceDown-faceDown), 0)
	k.faceDown, k.recycles = faceDown, p.recycles
}

func (k *scorekeeper) klondikePoints(m Move) int {
	switch recycled := k.game.recycles > k.recycles; {
	case recycled && k.game.rules.turn == 1:
		return -100
	case recycled && k.game.recycles >= 3:
		return -20
	case m.To == Home:
		return 10
	case m.From == Waste:
		return 5
	case m.From.Area == InFoundations:
		return -15
	}
	return 0
}

func (p *Position) faceDown() (cards int) {
	for i := range p.tableau {
		cards += p.tableau[i].FaceDown
	}
	return cards
}
