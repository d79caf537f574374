package main

import (
	"os"
	"path/filepath"

	esbuild "github.com/evanw/esbuild/pkg/api"
)

const cardPageSource = "js/site/cards/cards-page.js"

const tableBanner = `// table.js defines <fairdeal-table>. It imports fairdeal.js from beside itself. MIT licence.
// Code generated from the project's js/src/table, which has its comments and types. DO NOT EDIT.`

// bundleTable builds the table that the service serves. It shares the served engine, so a new build of that leaves it as it is.
func bundleTable() ([]byte, error) {
	options := minified
	options.Banner = map[string]string{"js": tableBanner}
	return bundleServed(tableSource, options, engineSource)
}

// bundleServed builds a script for the service. It finds the served coach and messages when it needs them, and imports
// the given entry points of the package from beside itself.
func bundleServed(source string, options esbuild.BuildOptions, shared ...string) ([]byte, error) {
	root, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	loader, ownGame := filepath.Join(root, "js/src/table/load-served-coach.js"), filepath.Join(root, "js/site/cards/own-game.js")
	imports := map[string]esbuild.OnResolveResult{"js/src/table/load-coach.js": {Path: loader}}
	if source == cardPageSource {
		imports[dataDir+"/games.js"] = esbuild.OnResolveResult{Path: ownGame}
	}
	for _, language := range translations() {
		imports[messagesSource(language)] = external("./" + servedMessages(language))
	}
	parts, _ := filepath.Glob("js/site/*/*-part.js") // only a bad pattern is an error
	for _, entry := range append(parts, shared...) {
		imports[filepath.ToSlash(entry)] = external("./" + filepath.Base(entry))
	}
	options.LineLimit, options.Plugins = 200, redirect(imports)
	return bundle(source, options)
}

// bundleCommonJSTable builds the table for Node's require, which a server that renders pages may use.
func bundleCommonJSTable() ([]byte, error) {
	return bundle(tableSource, esbuild.BuildOptions{
		Format: esbuild.FormatCommonJS,
		Plugins: redirect(map[string]esbuild.OnResolveResult{
			engineSource:              external("./fairdeal.js"),
			"js/src/coach/browser.js": external("./coach/node.js"),
		}),
	})
}
