package pages

import (
	"cmp"
	"maps"
	"net/url"

	"fairdeal/internal/api"
	"fairdeal/internal/api/input"
	"fairdeal/internal/notation"
	"fairdeal/internal/paths"
)

// An opener is the form that deals a friend's code. Its fields name the game and the rules of the page that it is on.
type opener struct{ Fields url.Values }

func (g cardGame) Opener() opener {
	fields := g.Choice.rulesAlone().query()
	fields.Set("game", g.Game+"/"+g.Variant)
	return opener{fields}
}

func (s shownPuzzle) Opener() opener {
	fields := url.Values{"game": {s.Name}}
	maps.Copy(fields, s.query)
	return opener{fields}
}

// openCode leads from that form to the game. It reads a code or a link as the verifier's form does.
func openCode(r *api.Request) (page, error) {
	query, elsewhere, err := new(verifierForm).interpret(r, r.HTTP.URL.Query())
	if query.Del("code"); err != nil || elsewhere != "" {
		return page{movedTo: elsewhere}, err
	}
	code, badCode := notation.Code(query.Get("seed"))
	if badCode == nil {
		query.Set("seed", code.String())
	} else if query.Get("date") == "" {
		return page{}, badCode
	}
	if board := pageOf(query); board != "" {
		return page{movedTo: board}, nil
	}
	v, err := r.Catalog.Variant(query.Get("game"), query.Get("variant"))
	if err != nil {
		return page{}, err
	}
	rules, _ := rulesFor(v, query)
	if v.HasVegas() && query.Has("scoring") {
		rules.Set("scoring", query.Get("scoring"))
	}
	if badCode == nil {
		return page{movedTo: withQuery("/deals/"+v.Game()+"/"+v.Name()+"/"+code.String(), rules)}, nil
	}
	day, err := input.DatePath{Date: query.Get("date")}.Day(r.Today)
	if query.Has("difficulty") {
		rules.Set("difficulty", query.Get("difficulty"))
	}
	return page{movedTo: withQuery(paths.Archive(cmp.Or(v.Page(), "/"+v.Game()+"/daily"), day), rules)}, err
}
