package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"fairdeal/games"
)

// dataDir holds the game files and the catalogue of messages as ES modules, which every runtime and bundler can import.
const dataDir = "js/src/built"

const dataModule = `// Code generated from %s. DO NOT EDIT.

/** @type {import("../engine/types.js").%s} */
const data = %s;

export default data;
`

// dataModules returns a module of the built-in games, and one for each file of the catalogue.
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
	files := map[string][]byte{"games.js": fmt.Appendf(nil, dataModule, "games/", "GameFile[]", "/* @__PURE__ */ JSON.parse(`"+string(text)+"`)")}

	paths, _ := filepath.Glob("locales/en/*.json") // only a bad pattern is an error
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		files[strings.TrimSuffix(filepath.Base(path), ".json")+".js"] = fmt.Appendf(nil, dataModule, filepath.ToSlash(path), "Catalogue", strings.TrimSpace(string(text)))
	}
	return files, nil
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
