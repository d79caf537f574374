package main

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"strings"

	esbuild "github.com/evanw/esbuild/pkg/api"
)

const (
	engineSource  = "js/src/fairdeal.js"
	tableSource   = "js/src/table/table.js"
	tutorSource   = "js/src/table/tutor/tutor.js"
	puzzlesSource = "js/src/puzzles/puzzles.js"
)

const engineBanner = `// fairdeal.js: codes, shuffles, layouts, rules, the daily's formula and dice, for rules version 1.
// It is a second implementation, apart from the service's own, and runs in browsers and in Node. It is one
// file with no imports, so that a game can copy it. MIT licence.
//
//     const game = new Game(name, variant, deal(name, variant, "0049875TJ66MY"));
//     game.play(game.legalMoves()[0]);
//
// Code generated from the project's js/src, which has its comments and types. DO NOT EDIT.
`

// bundleEngine keeps the layout, and the names of functions and constants, since the verifier invites its visitors to
// read the code that checks their deal. Only local names are shortened, which saves a kilobyte once gzipped.
func bundleEngine() ([]byte, error) {
	// Squeezing drops the comments, of which esbuild would keep a few at random.
	squeezed, err := bundle(engineSource, esbuild.BuildOptions{MinifyWhitespace: true})
	if err != nil {
		return nil, err
	}
	// Without its exports the code is a script, whose outer names esbuild leaves alone.
	script, exports, _ := strings.Cut(string(squeezed), "export{")
	result := esbuild.Transform(script, esbuild.TransformOptions{Banner: engineBanner, MinifyIdentifiers: true})
	return append(result.Code, "export{"+exports...), errorOf(result.Errors)
}

// minified is for the bundles that nobody is invited to read.
var minified = esbuild.BuildOptions{MinifyWhitespace: true, MinifySyntax: true, MinifyIdentifiers: true}

// bundle makes one file, by default an ES module, of an entry point and all that it imports.
func bundle(entry string, options esbuild.BuildOptions) ([]byte, error) {
	root, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	options.AbsWorkingDir, options.EntryPoints = root, []string{entry}
	options.Bundle, options.Format, options.Target = true, cmp.Or(options.Format, esbuild.FormatESModule), esbuild.ES2022
	result := esbuild.Build(options)
	if err := errorOf(result.Errors); err != nil {
		return nil, err
	}
	return result.OutputFiles[0].Contents, nil
}

// redirect puts other files in the place of some imported ones, which are named by their paths in the project.
func redirect(imports map[string]esbuild.OnResolveResult) []esbuild.Plugin {
	return []esbuild.Plugin{{Name: "redirect", Setup: func(build esbuild.PluginBuild) {
		build.OnResolve(esbuild.OnResolveOptions{Filter: `^\.`}, func(args esbuild.OnResolveArgs) (esbuild.OnResolveResult, error) {
			path, err := filepath.Rel(build.InitialOptions.AbsWorkingDir, filepath.Join(args.ResolveDir, args.Path))
			if args.Kind == esbuild.ResolveEntryPoint {
				return esbuild.OnResolveResult{}, nil
			}
			return imports[filepath.ToSlash(path)], err
		})
	}}}
}

func external(address string) esbuild.OnResolveResult {
	return esbuild.OnResolveResult{Path: address, External: true}
}

func errorOf(messages []esbuild.Message) error {
	if len(messages) == 0 {
		return nil
	}
	return errors.New(strings.Join(esbuild.FormatMessages(messages, esbuild.FormatMessagesOptions{Kind: esbuild.ErrorMessage}), ""))
}
