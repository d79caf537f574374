package main

import (
	"path/filepath"
	"regexp"

	esbuild "github.com/evanw/esbuild/pkg/api"
)

const (
	tableSource = "js/src/table/table.js"
	tablePath   = "internal/pages/assets/table.js"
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
	return bundle(tableSource, esbuild.BuildOptions{
		MinifyWhitespace: true, MinifySyntax: true, MinifyIdentifiers: true, LineLimit: 200,
		Banner: map[string]string{"js": tableBanner},
		Plugins: redirect(map[string]esbuild.OnResolveResult{
			"../fairdeal.js":  {Path: "./fairdeal.js", External: true},
			"./load-coach.js": {Path: loader},
		}),
	})
}

// bundleCommonJSTable builds the table for Node's require, which a server that renders pages may use.
func bundleCommonJSTable() ([]byte, error) {
	return bundle(tableSource, esbuild.BuildOptions{
		Format: esbuild.FormatCommonJS,
		Plugins: redirect(map[string]esbuild.OnResolveResult{
			"../fairdeal.js":      {Path: "./fairdeal.js", External: true},
			"../coach/browser.js": {Path: "./coach/node.js", External: true},
		}),
	})
}

// redirect resolves some imports, named as the source writes them, to other files.
func redirect(imports map[string]esbuild.OnResolveResult) []esbuild.Plugin {
	return []esbuild.Plugin{{Name: "redirect", Setup: func(build esbuild.PluginBuild) {
		for written, result := range imports {
			build.OnResolve(esbuild.OnResolveOptions{Filter: "^" + regexp.QuoteMeta(written) + "$"},
				func(esbuild.OnResolveArgs) (esbuild.OnResolveResult, error) { return result, nil })
		}
	}}}
}
