package solitaire

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/valyala/fastjson"

	"fairdeal/card"
	"fairdeal/internal/field"
)

// variantWords are those that a variant may say again for itself. docs/game-files.md explains each.
var variantWords = []string{
	"title", "family", "summary", "daily", "page", "sitemap", "pile_rows",
	"goal", "decks", "suits", "piles", "slots", "face_down", "kings_to_bottom", "free_cells", "cells_filled",
	"reserve", "reserve_stacked", "reserve_fills_spaces", "foundation_start", "waste_start", "stock",
	"draw", "max_passes", "deal_over_spaces", "build", "up_or_down", "wrap", "move", "space", "foundation_returns", "score", "vegas",
}

const maxVariants = 32

// ParseGame reads a game file, in UTF-8, and returns its variants. The error names the field and the cause.
func ParseGame(file []byte) (Catalogue, error) {
	if len(file) > MaxFileSize {
		return nil, fmt.Errorf("the game file has more than %d KiB", MaxFileSize>>10)
	}
	file = bytes.TrimPrefix(file, []byte("\ufeff"))
	value, err := fastjson.ParseBytes(file) // which limits the depth, but lets some faults pass
	if err == nil {
		err = fastjson.ValidateBytes(file)
	}
	if err != nil {
		_, tail, _ := strings.Cut(err.Error(), "tail: ")
		return nil, fmt.Errorf("the game file is not JSON: look for a missing or spare comma, bracket or quote just before %.40s", tail)
	}
	root := field.Root("file", value)
	variants, err := field.Decode(root, readGame)
	if err != nil {
		return nil, err
	}
	return variants, nil
}

func readGame(file field.Field) (variants Catalogue) {
	file.Only(slices.Concat([]string{"game", "variants"}, variantWords)...)
	names, listed := []string{DefaultVariant}, file.Get("variants")
	if listed.Given() {
		if names = listed.Keys(); len(names) == 0 || len(names) > maxVariants {
			listed.MustBe(fmt.Sprint("an object of 1 to ", maxVariants, " variants"))
		}
	}
	game := field.Parsed(file.Get("game"), checkName)
	for _, name := range names {
		if file.Fault() != nil {
			return nil
		}
		r := reader{file, listed.Get(name)}
		if listed.Given() {
			_, err := checkName(name)
			listed.Fail(err)
			r.variant.Only(variantWords...)
		}
		v := &Variant{game: game, name: name, file: string(file.JSON())}
		v.variant = v
		r.readLabels(v)
		r.readPlay(v)
		r.readDeal(v)
		r.readScore(v)
		variants = append(variants, v)
	}
	return variants
}

func isName(text string) bool {
	return text != "" && len(text) <= 40 && text[0] != '-' && strings.Trim(text, "abcdefghijklmnopqrstuvwxyz0123456789-") == ""
}

func checkName(text string) (string, error) {
	if !isName(text) {
		return "", fmt.Errorf("%.50q cannot be part of an address: use up to 40 small letters, digits and hyphens", text)
	}
	return text, nil
}

func checkPage(path string) (string, error) {
	middle, ends := strings.CutSuffix(path, "/daily")
	if segments := strings.Split(middle, "/"); !ends || segments[0] != "" || len(segments) < 2 || len(segments) > 3 ||
		slices.ContainsFunc(segments[1:], func(s string) bool { return !isName(s) }) {
		return "", fmt.Errorf("%.50q is not a daily's address: write /NAME/daily or /NAME/NAME/daily", path)
	}
	return path, nil
}

// A reader reads one variant's words. Where the variant does not have a word, the file's own holds.
type reader struct{ file, variant field.Field }

func (r reader) get(word string) field.Field {
	if own := r.variant.Get(word); own.Given() {
		return own
	}
	return r.file.Get(word)
}

// when returns a word that means something only under a condition, and refuses it otherwise.
func (r reader) when(holds bool, word, needs string) field.Field {
	f := r.get(word)
	if f.Given() && !holds {
		f.Fail(errors.New("it needs " + needs))
	}
	return f
}

func flag(f field.Field, absent bool) bool { return field.WithDefault(f, field.Field.Bool, absent) }

func whole(f field.Field, least, most, absent int) int {
	return field.WithDefault(f, func(f field.Field) int { return f.Whole(least, most) }, absent)
}

func text(f field.Field, most int) string {
	value := field.WithDefault(f, field.Field.Text, "")
	if len(value) > most || strings.ContainsFunc(value, func(r rune) bool { return r < ' ' || r == 0x7f }) {
		f.MustBe(fmt.Sprint("one line of at most ", most, " bytes"))
	}
	return strings.ToValidUTF8(value, "\ufffd")
}

func word[T ~uint8](f field.Field, names []string) (value T) {
	if f.Given() {
		f.Fail(parseName(names, f.Text(), &value))
	}
	return value
}

// says reports whether a word that is usually a number or a list has its one special value.
func says(f field.Field, special string) bool {
	if f.IsText() && !strings.EqualFold(f.Text(), special) {
		f.Fail(fmt.Errorf("%.30q is unknown: the only word that it takes is %q, and a number has no quotes", f.Text(), special))
	}
	return f.IsText()
}

func (r reader) readLabels(v *Variant) {
	v.gameTitle = cmp.Or(text(r.file.Get("title"), 80), v.game)
	v.title, v.page = v.gameTitle, "/"+v.game+"/daily"
	if v.name != DefaultVariant {
		v.title, v.page = v.gameTitle+", "+v.name, "/"+v.game+"/"+v.name+"/daily"
	}
	v.title = cmp.Or(text(r.variant.Get("title"), 80), v.title)
	v.family, v.summary = text(r.get("family"), 80), text(r.get("summary"), 1000)
	v.daily, v.sitemap = flag(r.get("daily"), true), flag(r.get("sitemap"), false)
	if page := r.when(v.daily, "page", "a daily"); page.Given() {
		v.page = field.Parsed(page, checkPage)
	} else if !v.daily {
		v.page = ""
	}
}

func (r reader) readPlay(v *Variant) {
	s := &v.spec
	s.Goal = word[Goal](r.get("goal"), goalNames)
	s.Decks = whole(r.get("decks"), 1, 2, 1)
	if s.Suits = whole(r.when(s.Goal == ToRuns, "suits", `the goal "runs"`), 1, card.Suits, card.Suits); s.Suits == 3 {
		r.get("suits").MustBe("1, 2 or 4")
	}

	const builds, notPairs = `the goal "foundations" or "runs"`, `a goal other than "pairs"`
	s.Build = word[Build](r.when(s.Builds(), "build", builds), buildNames)
	s.Move = word[Grouping](r.when(s.Builds(), "move", builds), groupingNames)
	s.Space = word[Space](r.when(s.Builds(), "space", builds), spaceNames)
	s.UpOrDown = flag(r.when(s.Builds(), "up_or_down", builds), false)
	if !s.Builds() {
		s.Build, s.Space = NoBuild, NoCard
	}
	s.Wrap = flag(r.when(s.Goal != ToPairs, "wrap", notPairs), false)
	s.FoundationReturns = flag(r.when(s.Goal == ToFoundations, "foundation_returns", `the goal "foundations"`), false)

	s.FreeCells = whole(r.when(s.Goal != ToPairs, "free_cells", notPairs), 0, MaxFreeCells, 0)
	s.Reserve = whole(r.get("reserve"), 0, MaxReserve, 0)
	s.ReserveStacked = flag(r.when(s.Reserve > 0, "reserve_stacked", "a reserve"), false)
	s.ReserveFillsSpaces = flag(r.when(s.ReserveStacked && s.Builds(), "reserve_fills_spaces", "a stacked reserve, and "+builds), false)
	r.readStock(s)
}

func (r reader) readStock(s *Spec) {
	if s.Stock = whole(r.get("stock"), 0, 2*deckSize, 0); s.Stock > 0 {
		s.Draw, s.MaxPasses = 1, 1
	}
	draw := r.when(s.Stock > 0 && s.Builds(), "draw", `a stock, and the goal "foundations" or "runs"`)
	if s.DealsOntoPiles = says(draw, "piles"); !s.DealsOntoPiles {
		s.Draw = whole(draw, 1, MaxDraw, s.Draw)
	}
	s.DealOverSpaces = flag(r.when(s.DealsOntoPiles, "deal_over_spaces", `the draw "piles"`), s.DealsOntoPiles)
	if passes := r.when(s.Recycles(), "max_passes", "a waste that can be turned back into a stock"); says(passes, "unlimited") {
		s.MaxPasses = 0
	} else {
		s.MaxPasses = whole(passes, 1, MaxPassLimit, s.MaxPasses)
	}
}

func (r reader) readScore(v *Variant) {
	v.vegas = flag(r.when(v.HasFoundations() && v.spec.HasWaste(), "vegas", "foundations and a waste"), false)
	if !r.get("score").Given() {
		return
	}
	p := &scoring{floor: math.MinInt}
	words := []struct {
		name string
		into *int
	}{
		{"start", &p.start}, {"floor", &p.floor}, {"move", &p.move}, {"draw", &p.draw}, {"recycle", &p.recycle},
		{"free_recycles", &p.freeRecycles}, {"waste_to_pile", &p.wasteToPile}, {"to_foundation", &p.toFoundation},
		{"from_foundation", &p.fromFoundation}, {"turn_up", &p.turnUp}, {"run", &p.run}, {"cleared", &p.cleared},
		{"streak", &p.streak}, {"peak", &p.peak}, {"win", &p.win}, {"stock_left", &p.stockLeft},
	}
	const most = 10_000
	for _, score := range []field.Field{r.file.Get("score"), r.variant.Get("score")} {
		var names []string
		for _, w := range words {
			names, *w.into = append(names, w.name), whole(score.Get(w.name), -most, most, *w.into)
		}
		if score.Given() {
			score.Only(names...)
		}
	}
	v.scoring = p
}
