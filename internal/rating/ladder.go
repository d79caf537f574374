package rating

import (
	"fairdeal/internal/player"
	"fairdeal/internal/player/freecell"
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

// newGame sets up a variant's own players.
var newGame = map[string]func(*solitaire.Position) player.Game{
	"klondike": klondike.NewGame, "yukon": klondike.NewGame, "freecell": freecell.NewGame, "spider": spider.NewGame,
	"pyramid": pyramid.NewGame, "tripeaks": tripeaks.NewGame,
}

// A record is how one player fared at a deal.
type record struct {
	games, wins int
	shortfall   int // of all the games: 0 for a win, and from half of Max to Max for a loss, by the work left
}

type records [len(ladder)]record

// climb has each player of the ladder play an opening many times, each time with no memory of the last.
func climb(opening *solitaire.Position, random player.Random) (all records) {
	v := opening.Rules().Variant()
	game := newGame[v.Game()](opening)
	for rung, p := range ladder {
		r := &all[rung]
		for r.games = 0; r.games < scales[v].games[rung]; r.games++ {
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
