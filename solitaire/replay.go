package solitaire

import "fairdeal/locales"

// An Outcome is how a move list ended.
type Outcome string

// The outcomes.
const (
	Won        Outcome = "won"
	Incomplete Outcome = "incomplete"
	Illegal    Outcome = "illegal"
)

// A Report is the referee's finding on a move list.
type Report struct {
	Result               Outcome      `json:"result" doc:"won, incomplete or illegal."`
	MovesPlayed          int          `json:"moves_played"`
	StockPasses          int          `json:"stock_passes" doc:"1, and 1 more each time the waste is turned back; 0 in a game with no stock."`
	UsesFoundationReturn bool         `json:"uses_foundation_return"`
	Illegal              *IllegalMove `json:"illegal,omitempty"`
}

// An IllegalMove is the move at which a replay stopped.
type IllegalMove struct {
	Index  int    `json:"index" doc:"From 0."`
	Move   Move   `json:"move"`
	Reason string `json:"reason" doc:"In English."`
	locales.Message
}

// Replay plays moves until one is illegal, and leaves p where the last legal one put it.
func (p *Position) Replay(moves []Move) Report { return p.replay(moves, nil) }

// replay tells observe, if it is not nil, of each move that it has made.
func (p *Position) replay(moves []Move, observe func(Move)) Report {
	report := Report{Result: Incomplete}
	for i, move := range moves {
		if refusal := p.play(move); refusal != nil {
			report.Result, report.Illegal = Illegal, &IllegalMove{i, move, refusal.Error(), refusal.Message}
			break
		}
		if report.MovesPlayed++; observe != nil {
			observe(move)
		}
		report.UsesFoundationReturn = report.UsesFoundationReturn || move.From.Area == InFoundations
	}
	if report.Result != Illegal && p.Won() {
		report.Result = Won
	}
	report.StockPasses = p.StockPasses()
	return report
}
