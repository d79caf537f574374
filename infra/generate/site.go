package main

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	esbuild "github.com/evanw/esbuild/pkg/api"
)

// assetsDir holds the files that the service serves under /assets/.
const assetsDir = "internal/pages/assets"

// oldestBrowsers are those that docs/pages.md promises. esbuild adds the prefixes that they need.
var oldestBrowsers = []esbuild.Engine{
	{Name: esbuild.EngineChrome, Version: "111"}, {Name: esbuild.EngineFirefox, Version: "121"},
	{Name: esbuild.EngineSafari, Version: "16.4"}, {Name: esbuild.EngineIOS, Version: "16.4"},
}

// assets returns the pages' files by name: the package's bundles, and from js/site each style sheet, each
// picture, the manifest, and a script for each page, each worker, and each part that a page fetches only when it needs it.
func assets() (map[string][]byte, error) {
	files := map[string][]byte{}
	var errs []error
	add := func(name string) func([]byte, error) {
		return func(content []byte, err error) { files[name], errs = content, append(errs, err) }
	}
	add("fairdeal.js")(bundleEngine())
	add("table.js")(bundleTable())
	add("tutor.js")(bundle(tutorSource, minified))
	add("puzzles.js")(bundle(puzzlesSource, minified))
	for _, language := range translations() {
		add(servedMessages(language))(bundleMessages(language))
	}

	sources, _ := filepath.Glob("js/site/*/*") // only a bad pattern is an error
	for _, source := range sources {
		switch name := filepath.Base(source); {
		case slices.Contains([]string{".svg", ".png", ".webmanifest"}, filepath.Ext(name)):
			add(name)(os.ReadFile(source))
		case strings.HasSuffix(name, ".css"):
			add(name)(bundle(source, esbuild.BuildOptions{MinifyWhitespace: true, Engines: oldestBrowsers, External: []string{"*.svg"}}))
		case strings.HasSuffix(name, "-page.js"), strings.HasSuffix(name, "-worker.js"), strings.HasSuffix(name, "-part.js"), name == "loading.js":
			add(strings.Replace(name, "-page", "", 1))(bundleScript(source))
		}
	}
	return files, errors.Join(errs...)
}

// bundleScript gives a game's page just the code that it uses, which is far less than the whole engine. The pages that
// check the service run the published engine, which a visitor can read.
func bundleScript(source string) ([]byte, error) {
	if folder := filepath.Base(filepath.Dir(source)); folder == "verifier" || folder == "dice" {
		return bundleServed(source, minified, engineSource, tableSource)
	}
	return bundleServed(source, minified)
}
