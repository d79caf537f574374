//go:build fit

package coach

import (
	"cmp"
	"flag"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"fairdeal/internal/coach/spider"
	"fairdeal/internal/engine/search"
	"fairdeal/seed"
	"fairdeal/solitaire"
)

var (
	variantFlag     = flag.String("variant", "", "the variant to fit, as GAME-VARIANT")
	fromFlag        = flag.String("from", "", "the network to go on from (default: the variant's own, if it has one)")
	dirFlag         = flag.String("dir", "nets", "the directory of the networks")
	gamesFlag       = flag.Int("games", 20_000, "the games to play")
	unitsFlag       = flag.Int("units", blockUnits, "the fewest hidden units")
	widthFlag       = flag.Int("width", 40, "the positions to score for each plan")
	rateFlag        = flag.Float64("rate", 3e-4, "the first rate of learning, which falls to a tenth")
	lambdaFlag      = flag.Float64("lambda", 0.6, "the weight that a lesson gives to what comes after the next choice")
	reuseFlag       = flag.Float64("reuse", 1.5, "how often a lesson is learnt")
	consolationFlag = flag.Int("consolation", -1, "the thousandths of a win that the best of losses is worth (default: as before)")
	boostFlag       = flag.Float64("boost", 4, "the most by which a rare feature learns faster")
	greedFlag       = flag.Int("greed", -1, "the log-odds that plans get for all of a game's progress (default: as before)")
	generalFlag     = flag.Bool("general", false, "in a game like Spider, fit the general network, which serves its house rules")
	labelFlag       = flag.String("fit-label", "fit", "the label of the deals")
)

func flaggedVariant(t *testing.T) (v *solitaire.Variant, path string) {
	at := slices.IndexFunc(solitaire.Variants(), func(v *solitaire.Variant) bool { return v.String() == *variantFlag })
	require.GreaterOrEqual(t, at, 0, "name a variant")
	if v = solitaire.Variants()[at]; spider.Supports(v.Rules()) && !*generalFlag {
		return v, filepath.Join(*dirFlag, *variantFlag+spiderExtension)
	}
	return v, filepath.Join(*dirFlag, *variantFlag+networkExtension)
}

func readFile[T any](t *testing.T, path string, parse func([]byte) (T, error)) T {
	file, err := os.ReadFile(path)
	require.NoError(t, err)
	parsed, err := parse(file)
	require.NoError(t, err)
	return parsed
}

// TestFit trains a variant's network or Spider model by self-play, with TD(λ), and rewrites its file.
func TestFit(t *testing.T) {
	if v, path := flaggedVariant(t); filepath.Ext(path) == spiderExtension {
		fitSpider(t, v, path)
	} else {
		fitNetwork(t, v, path)
	}
}

func fitNetwork(t *testing.T, v *solitaire.Variant, path string) {
	random := rand.New(rand.NewPCG(1, 1))
	s, was := newStudent(*unitsFlag, random), calibration{consolation: 300, greed: 8}
	if _, err := os.Stat(path); err == nil || *fromFlag != "" {
		n := readFile(t, cmp.Or(*fromFlag, path), parseNetwork)
		s, was = studentOf(n, *unitsFlag, random), n.calibration
	}
	// Lessons are drawn from many recent games, since those of one game are much alike.
	const memory, reports = 30_000, 10
	p, recent := newPlayer(v.Rules(), new(network)), make([]lesson, 0, memory)
	p.net.consolation, p.net.greed = given(*consolationFlag, was.consolation), given(*greedFlag, was.greed)
	wins, total, oldest, owed := 0, 0.0, 0, 0.0
	for game := range *gamesFlag {
		if game%200 == 0 || game < 2000 && game%20 == 0 {
			s.refresh(p.net)
		}
		lessons, outcome := selfPlay(p, v.Opening(seed.Candidate(*labelFlag, game)), random)
		for _, l := range lessons {
			if len(recent) < memory {
				recent = append(recent, l)
			} else {
				recent[oldest], oldest = l, (oldest+1)%memory
			}
		}
		rate := *rateFlag * math.Pow(0.1, math.Pow(float64(game)/float64(*gamesFlag), 2))
		for owed += *reuseFlag * float64(len(lessons)); owed >= 1; owed-- {
			s.learn(&recent[random.IntN(len(recent))], float32(rate))
		}
		if total += float64(outcome) / float64(certain); outcome == certain {
			wins++
		}
		if block := *gamesFlag / reports; (game+1)%block == 0 {
			t.Logf("%s after %d games: %.2f%% won, mean value %.4f", v, game+1, 100*float64(wins)/float64(block), total/float64(block))
			wins, total = 0, 0
			s.refresh(p.net)
			require.NoError(t, os.WriteFile(path, s.file(p.net.calibration), 0o644))
		}
	}
}

func given(flagged int, otherwise int32) int32 {
	if flagged < 0 {
		return otherwise
	}
	return int32(flagged)
}

// selfPlay plays a deal. A position's target mixes the value of the next choice with that one's own target.
func selfPlay(p *player, opening *solitaire.Position, random *rand.Rand) (lessons []lesson, outcome value) {
	type choice struct {
		lessons int // that came before it
		value   value
	}
	var choices []choice
	note := func(event search.Event) {
		lessons = append(lessons, lesson{features: p.AppendFeatures(append(make([]uint16, 0, 160), always)), head: p.head(event)})
	}
	p.load(opening)
	for {
		var over bool
		if outcome, over = p.advance(*widthFlag); over {
			break
		}
		best, forced := p.plans[0].node, p.spent <= 2*scoreWork
		if !forced {
			p.walkTo(0)
			note(search.Quiet)
			choices = append(choices, choice{len(lessons), valueOf(p.nodes[best].score)})
		}
		if p.walkTo(best); !forced || random.IntN(4) == 0 {
			note(p.nodes[best].event)
		}
	}
	target := float64(outcome)
	for i := range slices.Backward(lessons) {
		if last := len(choices) - 1; last >= 0 && choices[last].lessons > i {
			target, choices = *lambdaFlag*target+(1-*lambdaFlag)*float64(choices[last].value), choices[:last]
		}
		lessons[i].target = float32(target) / float32(certain)
	}
	return lessons, outcome
}
