package main

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	esbuild "github.com/evanw/esbuild/pkg/api"
)

// assemblePackage fills an empty folder with the npm package, but for its declarations, which take tsc.
func assemblePackage(dir string) error {
	if err := os.CopyFS(dir, os.DirFS("js")); err != nil {
		return err
	}
	if err := os.RemoveAll(filepath.Join(dir, "site")); err != nil {
		return err
	}
	files, err := libraryModules()
	if err != nil {
		return err
	}
	if files["LICENSE"], err = os.ReadFile("LICENSE"); err != nil {
		return err
	}
	built, err := currentModules()
	if err != nil {
		return err
	}
	for name, wasm := range built {
		files["src/coach/"+name] = wasm
	}
	files["cjs/package.json"] = []byte(`{ "type": "commonjs", "sideEffects": false }` + "\n")
	for _, entry := range []string{"fairdeal.js", "puzzles/puzzles.js"} {
		if files["cjs/"+entry], err = bundle("js/src/"+entry, esbuild.BuildOptions{Format: esbuild.FormatCommonJS}); err != nil {
			return err
		}
	}
	// These share the engine, so that a Game of theirs is the engine's own.
	sharing := esbuild.BuildOptions{Format: esbuild.FormatCommonJS, Plugins: redirect(map[string]esbuild.OnResolveResult{engineSource: external("../fairdeal.js")})}
	for _, entry := range []string{"links/links.js", "statistics/statistics.js"} {
		if files["cjs/"+entry], err = bundle("js/src/"+entry, sharing); err != nil {
			return err
		}
	}
	if files["cjs/table.js"], err = bundleCommonJSTable(); err != nil {
		return err
	}
	// CommonJS has no import.meta. The coach finds its worker and its modules as if it stood beside them.
	if files["cjs/coach/node.js"], err = bundle("js/src/coach/node.js", esbuild.BuildOptions{
		Format: esbuild.FormatCommonJS, Platform: esbuild.PlatformNode, Define: map[string]string{"import.meta.url": "sourceURL"},
		Banner: map[string]string{"js": `"use strict";` + "\n" + `const sourceURL = new URL("../../src/coach/node.js", require("node:url").pathToFileURL(__filename));`},
	}); err != nil {
		return err
	}
	return writeFiles(dir, files)
}

const libraryModule = `// The proven deals of %s %s, for dailyCode and seedAt, and their ratings, for selectionOf.
const decode = (text) => Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));
const library = %s;

export default { ...library, file: decode("%s") };

// The mark lets a bundler leave this out of an app that does not import it.
export const ratings = /* @__PURE__ */ decode("%s");
`

const libraryDeclaration = `declare const library: import("../types/fairdeal.js").LoadedLibrary & { corpus: number; sha256: string };
export default library;
export declare const ratings: Uint8Array;
`

// libraryModules returns each variant's first library as an ES module, which any bundler takes with no setting.
func libraryModules() (map[string][]byte, error) {
	var manifest struct {
		Libraries []struct {
			listedLibrary
			File    string
			Ratings struct{ File string }
		}
	}
	text, err := os.ReadFile("seeds/manifest.json")
	if err == nil {
		err = json.Unmarshal(text, &manifest)
	}
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for _, lib := range manifest.Libraries {
		if lib.Corpus != 1 {
			continue
		}
		seeds, seedsErr := readBase64(lib.File)
		ratings, ratingsErr := readBase64(lib.Ratings.File)
		facts, err := json.Marshal(lib.listedLibrary)
		if err := errors.Join(seedsErr, ratingsErr, err); err != nil {
			return nil, err
		}
		stem := "libraries/" + lib.Game + "-" + lib.Variant
		files[stem+".js"] = fmt.Appendf(nil, libraryModule, lib.Game, lib.Variant, facts, seeds, ratings)
		files[stem+".d.ts"] = []byte(libraryDeclaration)
	}
	return files, nil
}

func readBase64(name string) (string, error) {
	data, err := os.ReadFile(filepath.Join("seeds", name))
	return base64.StdEncoding.EncodeToString(data), err
}

// A listedLibrary is as much of a manifest's entry as a daily depends on.
type listedLibrary struct {
	Game     string `json:"game"`
	Variant  string `json:"variant"`
	Corpus   int    `json:"corpus"`
	Cutover  string `json:"cutover"`
	Schedule string `json:"schedule"`
	Count    int    `json:"count"`
	SHA256   string `json:"sha256"`
}
