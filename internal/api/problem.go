package api

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"time"

	"fairdeal/internal/library"
	"fairdeal/seed"
	"fairdeal/solitaire"
)

// A Code names a kind of error, for programs. Codes never change.
type Code string

// The codes.
const (
	InvalidSeed         Code = "invalid_seed"
	InvalidDate         Code = "invalid_date"
	InvalidRequest      Code = "invalid_request"
	SolutionWithheld    Code = "solution_withheld"
	LibrarySealed       Code = "library_sealed"
	BeforeShip          Code = "before_ship"
	FutureDate          Code = "future_date"
	UnknownGame         Code = "unknown_game"
	UnknownVariant      Code = "unknown_variant"
	NoLibraryForVariant Code = "no_library_for_variant"
	EmptySelection      Code = "empty_selection"
	NoSolution          Code = "no_solution"
	NotFound            Code = "not_found"
	MethodNotAllowed    Code = "method_not_allowed"
	TooLarge            Code = "too_large"
	Internal            Code = "internal"
	NoLibrary           Code = "no_library"
)

// A Kind is all that follows from a code.
type Kind struct {
	Code     Code
	Status   int
	Lifetime Lifetime
	Meaning  string
	cause    error // the error of another package that means this
}

// Kinds lists every code.
var Kinds = []Kind{
	{InvalidSeed, 400, Never, "The seed is not a code of 13 symbols up to 7ZZZZZZZZZZZZ.", nil},
	{InvalidDate, 400, Never, "The date is not a day of the calendar, written YYYY-MM-DD.", nil},
	{InvalidRequest, 400, Never, "Another parameter, the body or a move is unreadable or past a limit.", nil},
	{SolutionWithheld, 403, UntilMidnight, "The deal is one of today's dailies; ask again at available_at.", nil},
	{LibrarySealed, 403, UntilMidnight, "The corpus version is sealed, and its files are secret until it is over.", nil},
	{BeforeShip, 404, Never, "The date is before the first daily.", library.ErrBeforeShip},
	{FutureDate, 404, UntilMidnight, "The date is after today, in UTC.", library.ErrFutureDate},
	{UnknownGame, 404, Never, "There is no such game.", solitaire.ErrUnknownGame},
	{UnknownVariant, 404, Never, "The game has no such variant.", solitaire.ErrUnknownVariant},
	{NoLibraryForVariant, 404, Never, "The variant has no proven deals, and so no daily.", library.ErrVariantHasNone},
	{EmptySelection, 404, UntilMidnight, "No rated deal has that difficulty and holds under those house rules.", library.ErrEmptySelection},
	{NoSolution, 404, UntilMidnight, "No line is stored for the deal, or none that wins under the house rules.", nil},
	{NotFound, 404, Never, "Nothing is at this path.", nil},
	{MethodNotAllowed, 405, Never, "The path takes another method, which the Allow header names.", nil},
	{TooLarge, 413, Never, "The body is larger than 1 MiB.", nil},
	{Internal, 500, Never, "The service failed; its log says why.", nil},
	{NoLibrary, 503, Never, "A library is missing or damaged. No unproven deal is served in its place.", library.ErrNoLibrary},
}

func (c Code) kind() Kind {
	for _, kind := range Kinds {
		if kind.Code == c {
			return kind
		}
	}
	panic("api: no kind for code " + c)
}

// A Problem is an error as RFC 9457 writes it.
type Problem struct {
	Type        string    `json:"type" doc:"Always about:blank; the code tells errors apart."`
	Title       string    `json:"title"`
	Status      int       `json:"status"`
	Code        Code      `json:"code" doc:"Stable, for programs. More codes may come."`
	Detail      string    `json:"detail" doc:"The cause and the fix, for people."`
	AvailableAt time.Time `json:"available_at,omitzero" doc:"With solution_withheld: when the day ends."`

	cause error
}

func (p *Problem) Error() string { return p.Detail }
func (p *Problem) Unwrap() error { return p.cause }

// Errorf returns a problem whose detail the caller will see.
func (c Code) Errorf(format string, args ...any) *Problem {
	status := c.kind().Status
	return &Problem{Type: "about:blank", Title: http.StatusText(status), Status: status, Code: c, Detail: fmt.Sprintf(format, args...)}
}

// Blame makes an error about the caller's input into a problem. It returns nil for nil.
func (c Code) Blame(err error) error {
	if err == nil {
		return nil
	}
	problem := c.Errorf("%v", err)
	problem.cause = err
	return problem
}

// ProblemOf returns what the caller may be told of an error. The text of a fault of ours stays inside.
func ProblemOf(err error) *Problem {
	if problem, ok := errors.AsType[*Problem](err); ok {
		return problem
	}
	if _, ok := errors.AsType[*seed.CodeError](err); ok {
		return InvalidSeed.Errorf("%v", err)
	}
	for _, kind := range Kinds {
		switch {
		case kind.cause == nil || !errors.Is(err, kind.cause):
		case kind.Code == NoLibrary:
			return NoLibrary.Errorf("the library of proven deals is missing or damaged: try again later, and tell the operator")
		default:
			return kind.Code.Errorf("%v", err)
		}
	}
	return Internal.Errorf("the service failed: try again, and tell the operator if it goes on")
}

// Reply returns the problem as an answer with the given body, which pages write in HTML.
func (p *Problem) Reply(contentType string, body []byte) Reply {
	return Reply{Status: p.Status, ContentType: contentType, Body: body, Lifetime: p.Code.kind().Lifetime}
}

// The media types of the JSON API.
const (
	JSONType    = "application/json"
	ProblemType = "application/problem+json"
)

func (p *Problem) asJSON() Reply {
	body, _ := json.Marshal(p) // strings and a time cannot fail
	return p.Reply(ProblemType, append(body, '\n'))
}
