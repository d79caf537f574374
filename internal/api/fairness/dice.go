package fairness

import (
	"net/http"
	"strings"

	"fairdeal/internal/api"
	"fairdeal/internal/dice"
)

// PhrasePath is the input of a route with {phrase}.
type PhrasePath struct {
	Phrase string `path:"phrase" example:"apple-river-sunset" doc:"Up to 200 characters. Letter case, spaces and dashes are forgiven."`
}

type ledgerInput struct {
	PhrasePath
	From            int  `query:"from" default:"1" doc:"A game roll, up to 1,000,000."`
	Count           int  `query:"count" default:"100" example:"3" doc:"Up to 10,000."`
	UnseededOpening bool `query:"unseeded_opening" doc:"The first roll did not come from the phrase, so game roll N + 1 is seeded roll N."`
}

// A RollsBody is a game's rolls, from its first.
type RollsBody struct {
	Rolls           [][]int `json:"rolls" doc:"Up to 10,000 pairs, each in either order."`
	UnseededOpening bool    `json:"unseeded_opening,omitempty" doc:"The first pair is then listed, but not compared."`
}

type checkInput struct {
	PhrasePath
	Body RollsBody
}

// A NewPhrase is three words from the system's randomness.
type NewPhrase struct {
	Phrase dice.Phrase `json:"phrase"`
}

func diceRoutes() []api.Route {
	const tag = "Backgammon dice"
	return []api.Route{
		api.Operation(api.Op{
			ID: "getDiceLedger", Path: "/v1/dice/{phrase}", Tag: tag, Summary: "The rolls of a phrase",
			Description: strings.Join(dice.Caveats, " "), Lifetime: api.ADay,
		}, func(_ *api.Request, in *ledgerInput) (ledger dice.Ledger, err error) {
			phrase, err := dice.ParsePhrase(in.Phrase)
			if err == nil {
				ledger, err = phrase.Ledger(in.From, in.Count, in.UnseededOpening)
			}
			return ledger, api.InvalidRequest.Blame(err)
		}),
		api.Operation(api.Op{
			ID: "checkDice", Method: http.MethodPost, Path: "/v1/dice/{phrase}/check", Tag: tag,
			Summary: "Check a game's rolls against a phrase", Example: `{"rolls": [[3, 1], [6, 6]]}`,
		}, func(_ *api.Request, in *checkInput) (verdict dice.Verdict, err error) {
			phrase, err := dice.ParsePhrase(in.Phrase)
			if err == nil {
				verdict, err = phrase.Check(in.Body.Rolls, in.Body.UnseededOpening)
			}
			return verdict, api.InvalidRequest.Blame(err)
		}),
		api.Operation(api.Op{
			ID: "newPhrase", Method: http.MethodPost, Path: "/v1/dice", Tag: tag, Summary: "A new phrase",
		}, func(*api.Request, *struct{}) (NewPhrase, error) { return NewPhrase{dice.NewPhrase()}, nil }),
	}
}
