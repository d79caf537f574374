package rating

import (
	"fairdeal/internal/classic"
	"fairdeal/internal/player"
	"fairdeal/internal/player/freecell"
	"fairdeal/internal/player/general"
	"fairdeal/internal/player/klondike"
	"fairdeal/internal/player/pyramid"
	"fairdeal/internal/player/spider"
	"fairdeal/internal/player/tripeaks"
	"fairdeal/solitaire"
)

// ladder is the players, by rising effort. The weak ones tell easy deals apart, and the strong ones hard deals.
var ladder = [...]player.Player{
	{Noise: 60},            // careless
	{Noise: 15},            // careful
	{Noise: 25, Undos: 8},  // patient
	{Noise: 30, Undos: 64}, // stubborn
}

// A lineup is how a variant's deals are played.
type lineup struct {
	newGame func(*solitaire.Position) player.Game
	// games is how often each player of the ladder plays a deal: enough for two streams of random numbers to agree.
	games [len(ladder)]int
}

// lineups holds the variants that have players of their own.
var lineups = map[*solitaire.Variant]lineup{
	classic.KlondikeTurn1: {klondike.NewGame, [...]int{64, 32, 16, 8}},
	classic.KlondikeTurn3: {klondike.NewGame, [...]int{64, 32, 16, 8}},
	classic.FreeCell:      {freecell.NewGame, [...]int{64, 64, 32, 8}},
	classic.Spider1Suit:   {spider.NewGame, [...]int{96, 64, 8, 2}},
	classic.Spider2Suit:   {spider.NewGame, [...]int{48, 48, 24, 6}},
	classic.Spider4Suit:   {spider.NewGame, [...]int{32, 32, 32, 16}},
	classic.Yukon:         {klondike.NewGame, [...]int{64, 32, 16, 8}},
	classic.Pyramid:       {pyramid.NewGame, [...]int{128, 64, 32, 16}},
	classic.TriPeaks:      {tripeaks.NewGame, [...]int{128, 64, 32, 16}},
}

func lineupOf(v *solitaire.Variant) lineup {
	if own, ok := lineups[v]; ok {
		return own
	}
	if !v.Spec().Builds() { // such a game is quick, and turns more on single choices
		return lineup{general.NewGame, [...]int{128, 64, 32, 16}}
	}
	return lineup{general.NewGame, [...]int{32, 24, 12, 6}}
}

// A record is how one player fared at a deal.
type record struct {
	games, wins int
	shortfall   int // of all the games: 0 for a win, and from half of Max to Max for a loss, by the work left
}

type records [len(ladder)]record

// climb has each player of the ladder play an opening many times, each time with no memory of the last.
func climb(opening *solitaire.Position, random player.Random) (all records) {
	lineup := lineupOf(opening.Rules().Variant())
	game := lineup.newGame(opening)
	for rung, p := range ladder {
		r := &all[rung]
		for r.games = 0; r.games < lineup.games[rung]; r.games++ {
			if outcome := game(p, &random); outcome.Won() {
				r.wins++
			} else {
				r.shortfall += (Max + Max*min(outcome.Left, outcome.Of)/outcome.Of) / 2
			}
		}
	}
	return all
}

// rating is the mean shortfall of a game, with each player counting the same.
func (all records) rating() int {
	sum := 0
	for _, r := range all {
		sum += r.shortfall / r.games
	}
	return sum / len(all)
}
