package pages

import (
	"crypto/sha256"
	"fmt"
	"strings"

	"fairdeal/internal/api"
	"fairdeal/internal/dice"
	"fairdeal/internal/paths"
	"fairdeal/vectors"
)

var diceView = &view{names: []string{"dice"}}

func dicePage(*api.Request) (page, error) {
	type source struct{ Name, Role, Text, SHA256 string }
	content := struct {
		Caveats  []string
		Sources  []source
		Words    int
		WordList string // in the page itself, so that no request hints at a phrase
		Vectors  string
	}{Caveats: dice.Caveats, Words: len(dice.Words()), WordList: strings.Join(dice.Words(), " "), Vectors: vectors.Dice}
	for _, s := range dice.Sources() {
		content.Sources = append(content.Sources, source{s.Name, s.Role, string(s.Bytes), fmt.Sprintf("%x", sha256.Sum256(s.Bytes))})
	}
	return page{
		Title: "Check the dice", Description: "Your browser works out every roll of a backgammon game from its three-word phrase.",
		Path: paths.Dice, Script: "dice.js", Style: "dice.css", Content: content, lifetime: api.UntilMidnight,
	}, nil
}
