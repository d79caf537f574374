package main

import (
	"path/filepath"

	esbuild "github.com/evanw/esbuild/pkg/api"
)

const tableBanner = `// table.js defines <fairdeal-table>. It imports fairdeal.js from beside itself. MIT licence.
// Code generated from the project's js/src/table, which has its comments and types. DO NOT EDIT.`

// bundleTable builds the table that the service serves. It shares the served engine, and finds the served coach
// when it needs one, so a new build of either leaves it as it is.
func bundleTable() ([]byte, error) {
	loader, err := filepath.Abs("js/src/table/load-served-coach.js")
	if err != nil {
		return nil, err
	}
	imports := map[string]esbuild.OnResolveResult{engineSource: external("./fairdeal.js"), "js/src/table/load-coach.js": {Path: loader}}
	for _, language := range translations() {
		imports[messagesSource(language)] = external("./" + servedMessages(language))
	}
	return bundle(tableSource, esbuild.BuildOptions{
		MinifyWhitespace: true, MinifySyntax: true, MinifyIdentifiers: true, LineLimit: 200,
		Banner:  map[string]string{"js": tableBanner},
		Plugins: redirect(imports),
	})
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
