package solitaire

import (
	"fairdeal/card"
	"fairdeal/locales"
)

// Describe names a move from this position in a player's words: "the 7 of hearts onto the 8 of spades". For an illegal
// move it returns the refusal.
func (p *Position) Describe(m Move) locales.Message {
	after := p.Clone()
	if refusal := after.play(m); refusal != nil {
		return refusal.Message
	}
	code, values := p.describe(m, after)
	return locales.Message{Code: "move." + code, Args: values}
}

func (p *Position) describe(m Move, after *Position) (string, args) {
	moved, target := p.Top(m.From), p.Top(m.To)
	switch s := &p.rules.spec; {
	case m.isDraw() && s.DealsOntoPiles:
		return "deal", args{}
	case m.isDraw() && len(p.stock) == 0:
		return "recycle", args{}
	case m.isDraw():
		return "draw", args{}
	case s.Goal == ToPairs && m.To == Home:
		return "alone", args{"card": moved.String()}
	case s.Goal == ToPairs:
		return "pair", args{"card": moved.String(), "partner": target.String()}
	case m.To == Home:
		return "to_foundation", args{"card": moved.String()}
	case m.To.Area == InCells:
		return "to_cell", args{"card": moved.String()}
	}
	kind, values := "", args{}
	if m.From.Area == InFoundations {
		kind, moved = "return_", after.Top(m.To)
	} else if m.Count > 1 {
		cards := p.tableau[m.From.Index].Cards
		kind, moved, values["count"] = "group_", cards[len(cards)-int(m.Count)], int(m.Count)-1
	}
	if values["card"] = moved.String(); target == card.None {
		return kind + "to_space", values
	}
	values["onto"] = target.String()
	return kind + "onto", values
}

// Explain states the rules for a player, a sentence or two to a message.
func (r Rules) Explain() (messages []locales.Message) {
	s := &r.spec
	say := func(when bool, code string) {
		if when {
			messages = append(messages, locales.Message{Code: "rule." + code, Args: args{}})
		}
	}
	count := func(when bool, code string, n int) {
		if say(when, code); when {
			messages[len(messages)-1].Args["count"] = n
		}
	}
	say(r.HasBaseRank(), "goal.foundations_from_base")
	count(s.Goal == ToRuns, "goal.runs", card.Suits*s.Decks)
	say(messages == nil, "goal."+s.Goal.String())

	stacks := s.Builds() && s.Build != NoBuild
	say(s.Builds(), "build."+s.Build.String())
	say(stacks && s.UpOrDown, "up_or_down")
	say(s.Wrap && (stacks || s.Goal == ToWaste), "wrap")
	say(!s.Wrap && s.Goal == ToWaste, "no_wrap")
	say(stacks, "move."+s.Move.String())
	say(s.Builds(), "space."+s.Space.String())
	count(s.FreeCells > 0, "cells", s.FreeCells)

	say(s.Reserve > 0 && !s.ReserveStacked, "reserve.open")
	say(s.ReserveStacked, "reserve.stacked")
	say(s.ReserveFillsSpaces, "reserve.fills_spaces")

	turns := s.Stock > 0 && !s.DealsOntoPiles
	say(s.DealsOntoPiles && s.DealOverSpaces, "deal")
	say(s.DealsOntoPiles && !s.DealOverSpaces, "deal.not_over_spaces")
	count(turns, "draw", s.Draw)
	say(turns && s.Builds(), "waste_in_play")
	say(turns && s.Goal == ToPairs, "stock_in_play")
	count(turns && s.MaxPasses > 0, "passes", s.MaxPasses)
	say(turns && s.MaxPasses == 0, "passes.unlimited")

	say(s.FoundationReturns, "returns")
	say(s.Goal == ToFoundations && !s.FoundationReturns, "no_returns")
	return messages
}
