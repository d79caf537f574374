package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	esbuild "github.com/evanw/esbuild/pkg/api"

	"fairdeal/locales"
)

// goOnly are the catalogue's files that no script imports. The service writes the last two into its pages.
var goOnly = []string{"language", "pages", "site", "site-puzzles"}

const loadersModule = `// Code generated from locales/. DO NOT EDIT.

/** @type {Record<string, (() => Promise<{default: import("../engine/types.js").Catalogue}>) | undefined>} */
export default {
%s};
`

func translations() []locales.Language { return locales.Languages()[1:] }

func messagesSource(l locales.Language) string { return dataDir + "/locales/" + string(l) + ".js" }
func servedMessages(l locales.Language) string { return "messages-" + string(l) + ".js" }

// addCatalogue adds a module for each file of the catalogue, one for each language that joins the package's files,
// and one that loads a translation on demand.
func addCatalogue(files map[string][]byte) error {
	for _, language := range locales.Languages() {
		var imports, parts []string
		paths, _ := filepath.Glob("locales/" + string(language) + "/*.json") // only a bad pattern is an error
		for _, path := range paths {
			name := strings.TrimSuffix(filepath.Base(path), ".json")
			if slices.Contains(goOnly, name) {
				continue
			}
			text, err := os.ReadFile(path)
			if err != nil {
				return err
			}
			module := fmt.Sprintf("%s/%s.js", language, name)
			files["locales/"+module] = fmt.Appendf(nil, dataModule, filepath.ToSlash(path), "", "../../../", "Catalogue", bytes.TrimSpace(text))
			imports, parts = append(imports, fmt.Sprintf("import %s from \"./%s\";\n", name, module)), append(parts, "..."+name)
		}
		files["locales/"+string(language)+".js"] = fmt.Appendf(nil, dataModule, "locales/"+language, strings.Join(imports, ""), "../../", "Catalogue", "{ "+strings.Join(parts, ", ")+" }")
	}
	var loaders []byte
	for _, language := range translations() {
		loaders = fmt.Appendf(loaders, "  %s: () => import(\"./locales/%[1]s.js\"),\n", language)
	}
	files["translations.js"] = fmt.Appendf(nil, loadersModule, loaders)
	return nil
}

func bundleMessages(l locales.Language) ([]byte, error) {
	options := minified
	options.Charset, options.LineLimit = esbuild.CharsetUTF8, 200
	return bundle(messagesSource(l), options)
}
