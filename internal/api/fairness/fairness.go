// Package fairness has the JSON routes of the fairness function: solutions, ledgers and dice.
package fairness

import (
	"slices"

	"fairdeal/internal/api"
	"fairdeal/internal/api/input"
)

// Routes returns the routes.
func Routes() []api.Route {
	const tag = "Fairness"
	return append([]api.Route{
		api.Operation(api.Op{
			ID: "getSolution", Path: "/v1/solutions/{game}/{variant}/{seed}", Tag: tag, Summary: "A proven deal's winning line",
			Description: "Today's dailies, of every level and house rule, keep their lines back until the day ends. That only stops casual eyes: " +
				"anyone can run a solver. With a difficulty or a house rule, it is the shorter of the stored lines that hold.",
			Lifetime: api.UntilMidnight, Errors: slices.Concat(input.DealErrors, []api.Code{api.SolutionWithheld, api.NoSolution}),
		}, solution),
		api.Operation(api.Op{
			ID: "getShuffleLedger", Path: "/v1/fairness/{game}/{variant}/{seed}", Tag: tag, Summary: "Every random value behind a deal",
			Lifetime: api.ADay, Errors: input.DealErrors,
		}, shuffleLedger),
		api.Operation(api.Op{
			ID: "getTodaysDerivation", Path: "/v1/fairness/daily/{game}/{variant}", Tag: tag, Summary: "How today's daily was picked",
			Lifetime: api.UntilMidnight, Errors: input.ChoiceErrors,
		}, func(r *api.Request, in *input.ChoicePath) (Derivation, error) {
			return derivation(r, new(in.Today(r)))
		}),
		api.Operation(api.Op{
			ID: "getDerivation", Path: "/v1/fairness/daily/{game}/{variant}/{date}", Tag: tag, Summary: "How a date's daily was picked",
			Lifetime: api.ADay, Errors: slices.Concat(input.ChoiceErrors, input.DateErrors),
		}, derivation),
	}, diceRoutes()...)
}
