package pages

import (
	"cmp"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"fairdeal/internal/api"
	"fairdeal/internal/date"
	"fairdeal/internal/english"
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
	if linked := readLink(r, form.Get("code")); linked.Has("game") {
		v, unknown := r.Catalog.Variant(linked.Get("game"), linked.Get("variant"))
		if isMicrosofts := linked.Get("game")+"/"+linked.Get("variant") == notation.MicrosoftPath; isMicrosofts {
			v, unknown = solitaire.MicrosoftVariant(), nil
		}
		// The form's rules hold for a code, where the link has none of its own. With a date they would name another deal.
		if kept, _ := rulesFor(v, form); unknown == nil && linked.Get("date") == "" && !linked.Has("scoring") {
			maps.Copy(kept, linked)
			linked = kept
		}
		return linked, pageOf(linked), nil
	}
	query = maps.Clone(form)
	maps.Copy(query, url.Values{"game": {game}, "variant": {variant}, "seed": {notation.Unwrap(form.Get("code"))}})

	code, err := notation.Code(query.Get("seed"))
	chosen, unknown := r.Catalog.Variant(game, variant)
	if err != nil || unknown != nil {
		if chosen == solitaire.MicrosoftVariant() {
			elsewhere = microsoftPage(query)
		}
		return query, elsewhere, nil // read says what is wrong
	}
	proven, err := provenFor(r, chosen, code)
	if proven == nil {
		_, elsewhere = puzzleDaily(code, r.Today)
	} else if proven != chosen {
		kept, dropped := rulesFor(proven, form)
		f.Suggestion = &suggestion{"That code is a proven deal of " + proven.Title() + ", so that game is checked.", []link{checkAs(chosen, code, form)}}
		if dropped != nil {
			f.Suggestion.Text += " It cannot be played with " + english.List(dropped) + ", so that is left out."
		}
		maps.Copy(kept, url.Values{"game": {proven.Game()}, "variant": {proven.Name()}, "seed": {code.String()}})
		query = kept
	}
	return query, elsewhere, err
}

// rulesFor returns those of a query's house rules that a variant can have, and the others in words.
func rulesFor(v *solitaire.Variant, query url.Values) (kept url.Values, dropped []string) {
	kept = url.Values{}
	for _, rule := range solitaire.AllHouseRules() {
		if value := query.Get(rule.Name); v != nil && slices.Contains(rule.Choices(v), value) {
			kept.Set(rule.Name, value)
		} else if value != "" {
			dropped = append(dropped, inEnglish.rule(rule.Name, value))
		}
	}
	return kept, dropped
}

// checkAs leads to the checks of a code as another game, under as many of a query's house rules as that can have.
func checkAs(v *solitaire.Variant, code seed.Seed, query url.Values) link {
	kept, _ := rulesFor(v, query)
	return link{"Check it as " + v.Title(), strings.TrimSuffix(paths.VerifyDeal(v, code)+"&"+kept.Encode(), "&")}
}

var dateInPath = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\b\d{4}[-/]\d\d?[-/]\d\d?\b`) })

// readLink finds a link in some text, and returns its query, with the game and the code or date of its path. Pages and
// routes all name those in the same ways, so it needs no list of them. Any host will do, since none is visited.
func readLink(r *api.Request, text string) url.Values {
	var address string
	for word := range strings.FieldsSeq(text) {
		if word = notation.Unwrap(word); strings.Count(word, "/") > strings.Count(address, "/") {
			address, _, _ = strings.Cut(word, "#")
		}
	}
	path, rawQuery, _ := strings.Cut("/"+strings.ToLower(address), "?")
	query, _ := url.ParseQuery(rawQuery) // what can be read of it is enough
	name := func(game, variant string) { query["game"], query["variant"] = []string{game}, []string{variant} }
	for _, v := range r.Catalog.Variants().Dailies() {
		if strings.Contains(path, v.Page()) {
			name(v.Game(), v.Name())
		}
	}
	segments := append(strings.Split(path, "/"), "", "")
	for i, segment := range segments[:len(segments)-2] {
		if _, err := r.Catalog.Variant(segment, segments[i+1]); err == nil && segments[i+1] != "" || segment+"/"+segments[i+1] == notation.MicrosoftPath {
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
		query.Set("date", cmp.Or(strings.ReplaceAll(dateInPath().FindString(path), "/", "-"), r.Today.String()))
	}
	return query
}

// pageOf returns the page of the Microsoft deal or the puzzle that a link names, or "" if it names neither.
func pageOf(query url.Values) string {
	if query.Get("game")+"/"+query.Get("variant") == notation.MicrosoftPath {
		return microsoftPage(query)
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

// microsoftPage returns the page of the numbered deal that is a query's seed, or "" if that is no such number.
func microsoftPage(query url.Values) string {
	number, err := notation.MicrosoftDeal(query.Get("seed"))
	if err != nil {
		return ""
	}
	ref := resource.MicrosoftRef(number)
	kept, _ := rulesFor(ref.Variant, query)
	return withQuery(ref.Links(library.Plain(ref.Variant), false).Page, kept)
}

func suggestMicrosoft(text string) *suggestion {
	address := microsoftPage(url.Values{"seed": {text}})
	if address == "" {
		return nil
	}
	return &suggestion{notation.MicrosoftTitle + " has numbered deals, which do not come from this shuffle.", []link{{"Open deal " + text, address}}}
}

// provenFor returns the variant in whose libraries a code is, or nil. The chosen one comes first.
func provenFor(r *api.Request, chosen *solitaire.Variant, code seed.Seed) (*solitaire.Variant, error) {
	for _, v := range append([]*solitaire.Variant{chosen}, r.Catalog.Variants()...) {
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
				return p.Title + " daily of " + inEnglish.date(day), paths.Archive(p.Path, day)
			}
		}
	}
	return "", ""
}

// suggestForCode returns nil for a code that is proven for its variant.
func suggestForCode(r *api.Request, v *solitaire.Variant, code seed.Seed, query url.Values) (*suggestion, error) {
	proven, err := provenFor(r, v, code)
	if proven == v || err != nil {
		return nil, err
	} else if proven != nil {
		return &suggestion{"That code is a proven deal of another game.", []link{checkAs(proven, code, query)}}, nil
	}
	if title, address := puzzleDaily(code, r.Today); address != "" {
		return &suggestion{"That is a puzzle's code.", []link{{"Open the " + title, address}}}, nil
	}
	if !v.HasDaily() {
		return &suggestion{Text: v.Title() + " has no list of proven deals, so any code is as good as another. Its shuffle is checked, and no win is claimed"}, nil
	}
	unknown := &suggestion{Text: "That code is in no game's library. Any 13 symbols deal some cards, so check the game, and each symbol of the code. If it is a puzzle's, open it as"}
	for _, p := range paths.Puzzles {
		unknown.Links = append(unknown.Links, link{p.Title, paths.Board(p.Name, code)})
	}
	return unknown, nil
}
