// Package module runs the committed WebAssembly modules as a host in another language would, and holds their answers
// against the command's and the vectors.
package module

import (
	"compress/gzip"
	"encoding/json"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/imports/wasi_snapshot_preview1"

	"fairdeal/internal/classic"
	"fairdeal/internal/cli"
	"fairdeal/internal/engine/enginetest"
	"fairdeal/seed"
	"fairdeal/solitaire"
	"fairdeal/solver"
)

// budget keeps the test quick, and has the two also agree on where they give up.
const budget = 5_000

type object = map[string]any

// compiled lets tests share a module's machine code, which takes seconds to make.
var compiled = wazero.NewCompilationCache()

func instantiate(t *testing.T, name string) api.Module {
	paths, err := filepath.Glob("../../internal/pages/coach/files/" + name + "-*.wasm.gz")
	require.NoError(t, err)
	require.Len(t, paths, 1, "run make generate")
	file, err := os.Open(paths[0])
	require.NoError(t, err)
	defer file.Close() //nolint:errcheck // it is only read
	reader, err := gzip.NewReader(file)
	require.NoError(t, err)
	wasm, err := io.ReadAll(reader)
	require.NoError(t, err)

	runtime := wazero.NewRuntimeWithConfig(t.Context(), wazero.NewRuntimeConfig().WithCompilationCache(compiled))
	t.Cleanup(func() { _ = runtime.Close(t.Context()) })
	wasi_snapshot_preview1.MustInstantiate(t.Context(), runtime)
	module, err := runtime.InstantiateWithConfig(t.Context(), wasm, wazero.NewModuleConfig().WithStartFunctions("_initialize").WithStderr(os.Stderr))
	require.NoError(t, err)
	return module
}

func call(t *testing.T, module api.Module, request object) (answer object) {
	invoke := func(name string, args ...uint64) uint32 {
		results, err := module.ExportedFunction(name).Call(t.Context(), args...)
		require.NoError(t, err)
		return api.DecodeU32(results[0])
	}
	text, err := json.Marshal(request)
	require.NoError(t, err)
	require.True(t, module.Memory().Write(invoke("request", uint64(len(text))), text))
	size := invoke("call")
	text, ok := module.Memory().Read(invoke("response"), size)
	require.True(t, ok)
	require.NoError(t, json.Unmarshal(text, &answer))
	require.Nil(t, answer["error"])
	return answer
}

func command(t *testing.T, input string, args ...string) (answer object) {
	var out, messages strings.Builder
	status := cli.Run(t.Context(), append(args, "--json"), cli.World{In: strings.NewReader(input), Out: &out, Err: &messages, Now: time.Now})
	require.Zero(t, status, messages.String())
	require.NoError(t, json.Unmarshal([]byte(out.String()), &answer))
	return answer
}

// same compares some fields. The command leaves out a list that is empty.
func same(t *testing.T, command, module object, about string, fields ...string) {
	for _, field := range fields {
		if list, isList := module[field].([]any); !isList || len(list) > 0 || command[field] != nil {
			require.Equal(t, command[field], module[field], "%s of %s", field, about)
		}
	}
}

// A game follows a win for part of the way, and then makes some moves at random.
type game struct {
	start, end *solitaire.Position
	moves      []solitaire.Move
}

// games plays some of its deals under a house rule, if the variant has any.
func games(t *testing.T, v *solitaire.Variant, count int) (all []game) {
	random, s := rand.New(rand.NewPCG(1, 1)), solver.New()
	for i := 0; len(all) < count; i++ {
		start := enginetest.Opening(v.Rules(), "module", i)
		houses := []solitaire.HouseRules{{MaxPasses: new(2)}, {FoundationReturns: new(false)}, {FreeCells: new(3)}}
		if tighter, err := start.With(houses[i%len(houses)]); err == nil && i%2 == 0 {
			start = tighter
		}
		win, err := s.Solve(t.Context(), start, solver.Options{States: 20 * budget})
		require.NoError(t, err)
		for range min(len(win.Line), 4) {
			g := game{start, start.Clone(), win.Line[:1+random.IntN(len(win.Line)-1)]}
			g.end.Replay(g.moves)
			g.moves = append(g.moves[:len(g.moves):len(g.moves)], enginetest.Stray(g.end, random, random.IntN(6))...)
			all = append(all, g)
		}
	}
	return all[:count]
}

func TestTheModuleAnswersAsTheCommandDoes(t *testing.T) {
	module, states := instantiate(t, "solvers"), strconv.Itoa(budget)
	verdicts := map[any]int{}
	for _, v := range solitaire.Variants() {
		t.Run(v.String(), func(t *testing.T) {
			count := 8 // the variants that have no solver of their own share two
			if slices.Contains(solitaire.Variants()[:10], v) {
				count = 48
			}
			for i, g := range games(t, v, count) {
				// Shortening takes many times as long as the search, so it is tried on a sample.
				position, shorten := enginetest.Spell(g.end), i%10 == 0
				want := command(t, position, "solve", "--layout", "-", "--state-budget", states, "--shorten="+strconv.FormatBool(shorten))
				got := call(t, module, object{"call": "solve", "position": g.end.Snapshot(), "state_budget": budget, "shorten": shorten})
				same(t, want, got, position, "verdict", "moves", "limit", "states")
				if verdicts[got["verdict"]]++; i%50 != 1 {
					continue
				}
				moves := filepath.Join(t.TempDir(), "moves.txt")
				require.NoError(t, os.WriteFile(moves, solitaire.AppendMoves(nil, g.moves), 0o644))
				want = command(t, enginetest.Spell(g.start), "review", "--layout", "-", "--moves", moves, "--state-budget", states)
				got = call(t, module, object{"call": "review", "position": g.start.Snapshot(), "moves": g.moves, "state_budget": budget})
				same(t, want, got, position, "verdict", "moves", "last_winnable", "losing_move", "lost_from_start")
			}
		})
	}
	assert.Len(t, verdicts, 3, "the positions must have every verdict: %v", verdicts)

	t.Run("winnable", func(t *testing.T) {
		from := seed.Of("module").String()
		want := command(t, "", "winnable", "--game", "freecell", "--free-cells", "1", "--proven", from)
		got := call(t, module, object{"call": "winnable", "game": "freecell", "house_rules": object{"free_cells": 1}, "from": from})
		same(t, want, got, from, "seed", "tries")
	})

	most, capped := module.Memory().Definition().Max()
	assert.True(t, capped && most<<16 < 128<<20, "the memory may grow to %d pages", most)
}

func TestALargeSearchLeavesItsMemoryToTheNext(t *testing.T) {
	module := instantiate(t, "solvers")
	code, err := seed.Parse("24NC0849XSHKN")
	require.NoError(t, err)
	fill := func() float64 {
		answer := call(t, module, object{"call": "solve", "position": classic.Spider2Suit.Opening(code).Snapshot()})
		require.Equal(t, "memory", answer["limit"])
		return float64(module.Memory().Size()) / (1 << 20)
	}
	first, second := fill(), fill()
	assert.Less(t, second-first, 20.0, "the memory grew from %.0f to %.0f MiB", first, second)
}
