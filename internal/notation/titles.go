package notation

import (
	"slices"
	"strings"

	"fairdeal/internal/movelist"
	"fairdeal/solitaire"
)

var (
	// title begins what solvers and catalogues write round a solution.
	title = pattern(`(?i)^(game\b|deal\b.*\d|solution\b|this game is|total number of|this scan generated)`)
	// titleNumber is a number in a title, which standard notation would take for a move if it had two digits.
	titleNumber = pattern(`(?i)\b(game|deal|freecell|number|no\.?)[\s:]*\d+\b|\b\d+ (moves|states)\b`)
	// bareLabel is the one label that needs no colon.
	bareLabel = pattern(`(?i)^solution\s`)
	// A number sign begins no comment in "Game #617" or "#617:".
	signInTitle = pattern(`(?im)^([ \t]*(?:game|deal|solution)\b[^#\n]*)#(\d)`)
	signAsTitle = pattern(`(?m)^[ \t]*#(\d+:)`)
	// dashes are what editors put in place of a hyphen.
	dashes = strings.NewReplacer("\u2010", "-", "\u2011", "-", "\u2012", "-", "\u2013", "-", "\u2014", "-", "\u2212", "-")
)

// moveLines is lines, for a file of moves.
func moveLines(text string) []line {
	return lines(signAsTitle().ReplaceAllString(signInTitle().ReplaceAllString(dashes.Replace(text), "$1 number $2"), "deal $1"))
}

// moveWords returns the words of a line that must be moves. It passes over a title, and a label up to its
// colon, but never over text that holds a move in either notation.
func moveWords(text string) []string {
	text = singleSpaced(text)
	switch label, rest, labelled := strings.Cut(text, ":"); {
	case dividingLine().MatchString(text), title().MatchString(text) && !holdsMove(text):
		return nil
	case labelled && !holdsMove(label):
		return movelist.Split(rest)
	}
	return movelist.Split(bareLabel().ReplaceAllString(text, ""))
}

func holdsMove(text string) bool {
	words := movelist.Split(strings.ReplaceAll(titleNumber().ReplaceAllString(text, ""), ":", " "))
	return slices.ContainsFunc(words, func(word string) bool {
		_, err := solitaire.ParseMove(word)
		return err == nil || standardMove().MatchString(word)
	})
}
