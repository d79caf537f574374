package notation

import (
	"cmp"
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"

	"fairdeal/solitaire"
)

var notInAName = pattern(`[^a-z0-9]+`)

// Game reads a game file, or a file of Solvitaire's rules. Such a file names no game, so the game is named after its path.
func Game(text, path string) (solitaire.Catalogue, error) {
	var members map[string]any
	if json.Unmarshal([]byte(text), &members) != nil || !isSolvitairesRules(members) {
		return solitaire.ParseGame([]byte(text))
	}
	name := notInAName().ReplaceAllString(strings.ToLower(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))), "-")
	file, err := readSolvitairesRules(text, cmp.Or(strings.Trim(name[:min(len(name), 40)], "-"), "solvitaire"))
	if err != nil {
		return nil, err
	}
	variants, err := solitaire.ParseGame(file)
	if err != nil {
		return nil, fmt.Errorf("as a game file, it is %s, in which %w", file, err)
	}
	return variants, nil
}
