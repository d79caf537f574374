package main

import (
	"encoding/json"
	"fmt"

	"fairdeal/games"
)

// dataDir holds the game files and the catalogue of messages as ES modules, which every runtime and bundler can import.
const dataDir = "js/src/built"

const dataModule = `// Code generated from %s. DO NOT EDIT.
%s
/** @type {import("%sengine/types.js").%s} */
const data = %s;

export default data;
`

// dataModules returns a module of the built-in games, and those of the catalogue.
func dataModules() (map[string][]byte, error) {
	var all []map[string]any
	for _, name := range games.Names() {
		var game map[string]any
		text, err := games.File(name)
		if err == nil {
			err = json.Unmarshal(text, &game)
		}
		if err != nil {
			return nil, err
		}
		dropPageWords(game)
		all = append(all, game)
	}
	text, err := json.Marshal(all)
	if err != nil {
		return nil, err
	}
	// esbuild leaves a string on one line, where it would give each number of a list a line of its own.
	files := map[string][]byte{"games.js": fmt.Appendf(nil, dataModule, "games/", "", "../", "GameFile[]", "/* @__PURE__ */ JSON.parse(`"+string(text)+"`)")}
	return files, addCatalogue(files)
}

// dropPageWords leaves out of a game, and of its variants, what only the service's pages need.
func dropPageWords(words map[string]any) {
	for _, word := range []string{"family", "summary", "daily", "page", "sitemap"} {
		delete(words, word)
	}
	variants, _ := words["variants"].(map[string]any)
	for _, variant := range variants {
		own, _ := variant.(map[string]any)
		dropPageWords(own)
	}
}
