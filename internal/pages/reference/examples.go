package reference

import (
	"bytes"
	"encoding/json"
	"errors"
	"net/http"
	"regexp"
	"strings"

	"fairdeal/internal/api"
	"fairdeal/internal/notation"
	"fairdeal/seed"
	"fairdeal/solitaire"
)

// A call is an example of a request, and its answer in JSON.
type call struct{ Method, URL, Body, Answer string }

var (
	flatList  = regexp.MustCompile(`\[[^\[\]{}]*\]`)
	lineBreak = regexp.MustCompile(`\n\s*`)
)

// Indented lays the answer out for reading, with each list of plain values on one line.
func (c call) Indented() string {
	var indented bytes.Buffer
	if json.Indent(&indented, []byte(c.Answer), "", "  ") != nil {
		return c.Answer
	}
	return flatList.ReplaceAllStringFunc(indented.String(), func(list string) string {
		return strings.ReplaceAll(lineBreak.ReplaceAllString(list, ""), ",", ", ")
	})
}

// A guide is what the reference says before its routes. Its answers come from the code that gives the real ones.
type guide struct {
	Variants         []*solitaire.Variant
	Microsoft        string
	Refused, Illegal call
}

func newGuide(variants solitaire.Catalogue) (guide, error) {
	const line = "draw t1-t1"
	v := variants[0]
	deals := "/v1/deals/" + v.Game() + "/" + v.Name() + "/"
	_, badCode := seed.Parse("12345")
	problem, problemErr := json.Marshal(api.ProblemOf(badCode))
	code := seed.Candidate("fairdeal/corpus/1/"+v.String(), 0)
	moves, movesErr := solitaire.ParseMoves(strings.Fields(line))
	report, reportErr := json.Marshal(v.Opening(code).Replay(moves))
	return guide{
		Variants: variants, Microsoft: notation.MicrosoftPath,
		Refused: call{http.MethodGet, deals + "12345", "", string(problem)},
		Illegal: call{http.MethodPost, deals + code.String() + "/replay", `{"moves": "` + line + `"}`, string(report)},
	}, errors.Join(problemErr, movesErr, reportErr)
}
