package main

import (
	"encoding/json"
	"fmt"

	"fairdeal/games"
	"fairdeal/solitaire"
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
	files["pages.js"] = pagesModule()
	return files, addCatalogue(files)
}

// pagesModule has the game and variant of each daily page whose address does not name them.
func pagesModule() []byte {
	pages := map[string][]string{}
	for _, v := range solitaire.Variants().Dailies() {
		if v.Page() != "/"+v.Game()+"/daily" || v.Name() != "default" {
			pages[v.Page()] = []string{v.Game(), v.Name()}
		}
	}
	text, _ := json.Marshal(pages) // plain data cannot fail
	return fmt.Appendf(nil, "// Code generated from games/. DO NOT EDIT.\n\nexport default %s;\n", text)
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
