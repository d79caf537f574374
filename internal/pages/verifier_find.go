package pages

import (
	"cmp"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"fairdeal/internal/api"
	"fairdeal/internal/classic"
	"fairdeal/internal/date"
	"fairdeal/internal/library"
	"fairdeal/internal/notation"
	"fairdeal/internal/paths"
	"fairdeal/internal/puzzle"
	"fairdeal/internal/resource"
	"fairdeal/seed"
	"fairdeal/solitaire"
)

// A suggestion says what else a person may have meant.
type suggestion struct {
	Text  string
	Links []link
}

// interpret turns what a person put in the form into the query of a link to the verifier. If it names something that
// has no checks here, it returns that thing's page instead.
func (f *verifierForm) interpret(r *api.Request, form url.Values) (query url.Values, elsewhere string, err error) {
	game, variant, _ := strings.Cut(form.Get("game"), "/")
	if linked := readLink(form.Get("code"), r.Today); linked.Has("game") {
		return linked, pageOf(linked), nil
	}
	query = maps.Clone(form)
	maps.Copy(query, url.Values{"game": {game}, "variant": {variant}, "seed": {notation.Unwrap(form.Get("code"))}})

	code, err := notation.Code(query.Get("seed"))
	chosen, unknown := solitaire.Find(game, variant)
	if err != nil || unknown != nil {
		if deal := microsoftPage(query.Get("seed")); chosen == classic.FreeCell {
			elsewhere = deal
		}
		return query, elsewhere, nil // read says what is wrong
	}
	proven, err := provenFor(r, chosen, code)
	if proven == nil {
		_, elsewhere = puzzleDaily(code, r.Today)
	} else if proven != chosen {
		f.Suggestion = &suggestion{
			"That code is a proven deal of " + proven.Title() + ", so that game is checked.",
			[]link{{"Check it as " + chosen.Title(), paths.VerifyDeal(chosen, code)}},
		}
		query = url.Values{"game": {proven.Game()}, "variant": {proven.Name()}, "seed": {code.String()}}
	}
	return query, elsewhere, err
}

var dateInPath = regexp.MustCompile(`\b\d{4}[-/]\d\d?[-/]\d\d?\b`)

// readLink finds a link in some text, and returns its query, with the game and the code or date of its path. Pages and
// routes all name those in the same ways, so it needs no list of them. Any host will do, since none is visited.
func readLink(text string, today date.Date) url.Values {
	var address string
	for word := range strings.FieldsSeq(text) {
		if word = notation.Unwrap(word); strings.Count(word, "/") > strings.Count(address, "/") {
			address, _, _ = strings.Cut(word, "#")
		}
	}
	path, rawQuery, _ := strings.Cut("/"+strings.ToLower(address), "?")
	query, _ := url.ParseQuery(rawQuery) // what can be read of it is enough
	name := func(game, variant string) { query["game"], query["variant"] = []string{game}, []string{variant} }
	for _, p := range paths.DailyPages {
		if strings.Contains(path, p.Path) {
			name(p.Variant.Game(), p.Variant.Name())
		}
	}
	segments := append(strings.Split(path, "/"), "", "")
	for i, segment := range segments[:len(segments)-2] {
		if _, err := solitaire.Find(segment, segments[i+1]); err == nil || segment+"/"+segments[i+1] == resource.MicrosoftPath {
			name(segment, segments[i+1])
			query.Set("seed", segments[i+2])
		} else if slices.ContainsFunc(paths.Puzzles, func(p paths.Puzzle) bool { return p.Name == segment }) {
			name(segment, "")
			query.Set("seed", segments[i+1])
			if slices.Contains(segments, "v1") && !query.Has("rules_version") {
				query.Set("rules_version", strconv.Itoa(puzzle.Original)) // the API's default, which is not every page's
			}
		}
	}
	if slices.Contains(segments, "daily") {
		query.Del("seed")
		query.Set("date", cmp.Or(strings.ReplaceAll(dateInPath.FindString(path), "/", "-"), today.String()))
	}
	return query
}

// pageOf returns the page of the Microsoft deal or the puzzle that a link names, or "" if it names neither.
func pageOf(query url.Values) string {
	if query.Get("game")+"/"+query.Get("variant") == resource.MicrosoftPath {
		return microsoftPage(query.Get("seed"))
	}
	for _, p := range paths.Puzzles {
		if p.Name != query.Get("game") {
			continue
		}
		address := p.Path
		if day, err := date.Parse(query.Get("date")); err == nil {
			address = paths.Archive(p.Path, day)
		} else if code, err := seed.Parse(query.Get("seed")); err == nil {
			address = paths.Board(p.Name, code)
		}
		options := maps.Clone(query)
		maps.DeleteFunc(options, func(name string, _ []string) bool {
			return slices.Contains([]string{"game", "variant", "seed", "date"}, name)
		})
		return withQuery(address, options)
	}
	return ""
}

// microsoftPage returns the page of a numbered deal, or "" if the text is no such number.
func microsoftPage(text string) string {
	number, err := solitaire.ParseMicrosoftDeal(strings.ReplaceAll(text, ",", ""))
	if err != nil {
		return ""
	}
	return resource.Ref{Variant: classic.FreeCell, Microsoft: number}.Links(library.Plain(classic.FreeCell), false).Page
}

func suggestMicrosoft(text string) *suggestion {
	address := microsoftPage(text)
	if address == "" {
		return nil
	}
	return &suggestion{"Microsoft's FreeCell has numbered deals, which do not come from this shuffle.", []link{{"Open deal " + text, address}}}
}

// provenFor returns the variant in whose libraries a code is, or nil. The chosen one comes first.
func provenFor(r *api.Request, chosen *solitaire.Variant, code seed.Seed) (*solitaire.Variant, error) {
	for _, v := range append([]*solitaire.Variant{chosen}, solitaire.Variants()...) {
		if _, found, err := r.Catalog.Find(v, code, r.Today); found {
			return v, nil
		} else if err != nil && v == chosen { // another game's damaged library must not stop this one's checks
			return nil, err
		}
	}
	return nil, nil
}

// puzzleDaily returns the title and the page of the puzzle's daily that has a code, if one has had it.
func puzzleDaily(code seed.Seed, today date.Date) (title, address string) {
	for day := today; day >= date.FirstDaily; day-- {
		for _, p := range paths.Puzzles {
			if puzzle.DailySeed(p.Name, day) == code {
				return p.Title + " daily of " + day.Start().Format(longDate), paths.Archive(p.Path, day)
			}
		}
	}
	return "", ""
}

// suggestForCode returns nil for a code that is proven for its variant.
func suggestForCode(r *api.Request, v *solitaire.Variant, code seed.Seed) (*suggestion, error) {
	proven, err := provenFor(r, v, code)
	if proven == v || err != nil {
		return nil, err
	} else if proven != nil {
		return &suggestion{"That code is a proven deal of another game.", []link{{"Check it as " + proven.Title(), paths.VerifyDeal(proven, code)}}}, nil
	}
	if title, address := puzzleDaily(code, r.Today); address != "" {
		return &suggestion{"That is a puzzle's code.", []link{{"Open the " + title, address}}}, nil
	}
	unknown := &suggestion{Text: "That code is in no game's library. Any 13 symbols deal some cards, so check the game, and each symbol of the code. If it is a puzzle's, open it as"}
	for _, p := range paths.Puzzles {
		unknown.Links = append(unknown.Links, link{p.Title, paths.Board(p.Name, code)})
	}
	return unknown, nil
}
