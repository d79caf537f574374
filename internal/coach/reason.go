package coach

import (
	"slices"

	"fairdeal/card"
	"fairdeal/internal/engine/search"
	"fairdeal/locales"
	"fairdeal/solitaire"
)

// A Reason says what a plan is for.
type Reason struct {
	locales.Message
	Text string `json:"text"` // in English
}

type args = locales.Args

// A telling is a plan played on a guess. A reason names only cards that move or are built on, and those are all known.
type telling struct {
	start, before, end *solitaire.Position // before is the position before the last move
	last               solitaire.Move
	plays              []play // the moves that are not draws
}

type play struct {
	solitaire.Move
	card, partner string
}

// ReasonOfWin is the reason for a line that wins from a view.
func ReasonOfWin(view solitaire.View, line []solitaire.Move) Reason {
	return reasonFor(view, choice{moves: line, wins: true})
}

func reasonFor(view solitaire.View, found choice) Reason {
	code, values := tell(anyGuess(view), found)
	if values == nil {
		values = args{}
	}
	m := locales.Message{Code: "reason." + code, Args: values}
	return Reason{m, m.String()}
}

func tell(start *solitaire.Position, found choice) (string, args) {
	switch {
	case start.Won():
		return "won", nil
	case found.wins:
		return "wins", args{"count": len(found.moves)}
	case len(found.moves) == 0 && found.verdict != search.Unwinnable:
		return "none_found", nil
	case len(found.moves) == 0 && start.CountUnseen() == 0:
		return "lost", nil
	case len(found.moves) == 0:
		return "stuck", nil
	case found.verdict == search.Unwinnable:
		return "play_on", nil
	}
	t := telling{start: start, end: start.Clone()}
	for _, t.last = range found.moves {
		if t.before = t.end.Clone(); t.last != solitaire.Draw {
			described := t.end.Describe(t.last).Args
			moved, _ := described["card"].(string)
			partner, _ := described["partner"].(string)
			t.plays = append(t.plays, play{t.last, moved, partner})
		}
		t.end.Replay([]solitaire.Move{t.last})
	}
	switch {
	case !start.Rules().Spec().Builds() && t.plays != nil:
		return t.clearing()
	case t.last == solitaire.Draw && start.Rules().Spec().DealsOntoPiles:
		return t.dealing()
	case t.last == solitaire.Draw:
		return t.drawing()
	}
	code, values := t.showing()
	if len(t.plays) == 1 {
		return code, values
	}
	return "prepared", args{"aim": locales.Message{Code: "reason." + code, Args: values}, "how": t.how()}
}

// mostNamed is the longest list of cards that is easy to take in.
const mostNamed = 4

func (t *telling) clearing() (string, args) {
	ending := "_to_show"
	if t.last == solitaire.Draw {
		ending = "_then_draw"
	}
	if t.start.Rules().Spec().Goal == solitaire.ToWaste {
		return "discard" + ending, args{"card": t.plays[0].card, "count": len(t.plays)}
	}
	var cards []string
	for _, p := range t.plays {
		cards = append(cards, p.card, p.partner)
	}
	if cards = slices.DeleteFunc(cards, func(c string) bool { return c == "" }); len(cards) > mostNamed {
		return "remove_many" + ending, args{"card": cards[0], "count": len(cards)}
	}
	return "remove" + ending, args{"cards": cards}
}

func (t *telling) dealing() (string, args) {
	switch {
	case t.plays == nil:
		return "deal", nil
	case t.before.RunsRemoved() > t.start.RunsRemoved():
		return "finish_then_deal", nil
	case !t.start.Rules().Spec().DealOverSpaces && slices.ContainsFunc(t.start.Tableau(), func(p solitaire.Pile) bool { return len(p.Cards) == 0 }):
		return "fill_then_deal", nil
	}
	return "tidy_then_deal", args{"card": t.plays[0].card, "count": len(t.plays)}
}

// looksFirst reports whether the coach goes through the whole stock before it chooses anything.
func looksFirst(s *solitaire.Spec) bool { return s.Builds() && s.HasWaste() && s.MaxPasses == 0 }

func (t *telling) drawing() (string, args) {
	looks := looksFirst(t.start.Rules().Spec())
	fromWaste := slices.IndexFunc(t.plays, func(p play) bool { return p.From == solitaire.Waste })
	switch {
	case looks && t.plays == nil:
		return "look", nil
	case looks:
		return "safe_then_look", args{"card": t.plays[0].card}
	case t.plays == nil && len(t.start.LegalMoves()) == 1:
		return "only_draw", nil
	case t.plays == nil:
		return "wait_and_draw", nil
	case fromWaste >= 0:
		return "waste_then_draw", args{"card": t.plays[fromWaste].card}
	}
	return "tidy_then_draw", args{"card": t.plays[0].card, "count": len(t.plays)}
}

func (t *telling) showing() (string, args) {
	values := args{"card": t.plays[len(t.plays)-1].card}
	switch {
	case t.end.RunsRemoved() > t.before.RunsRemoved():
		return "finish_run", values
	case t.last.From.Area == solitaire.InReserve:
		return "reserve", values
	case len(t.end.Reserve()) < len(t.before.Reserve()):
		return "refill", values
	}
	from, deeper := int(t.last.From.Index), 0
	down := t.before.Pile(from).FaceDown
	for i, pile := range t.before.Tableau() {
		if i != from && pile.FaceDown >= down {
			deeper++
		}
	}
	switch values["pile"] = from + 1; {
	case down == 1:
		return "turn_up_last", values
	case deeper == 0:
		return "turn_up_deepest", values
	}
	return "turn_up", values
}

// fewMoves is the most that can be put down to getting one card moved.
const fewMoves = 8

// suitedPairs counts the face-up cards that lie on the next higher one of their suit.
func suitedPairs(p *solitaire.Position) (pairs int) {
	for _, pile := range p.Tableau() {
		for at := pile.FaceDown + 1; at < len(pile.Cards); at++ {
			if c := pile.Cards[at]; pile.Cards[at-1] == card.New(c.Rank()+1, c.Suit()) {
				pairs++
			}
		}
	}
	return pairs
}

// how says what the moves before the last do for it.
func (t *telling) how() locales.Message {
	say := func(code string, values args) locales.Message {
		return locales.Message{Code: "how." + code, Args: values}
	}
	earlier, moved, host := t.plays[:len(t.plays)-1], t.plays[len(t.plays)-1].card, t.before.Top(t.last.To)
	// The last card that was laid on the target is the host, if it moved at all.
	laid := play{}
	for _, p := range earlier {
		if p.To == t.last.To {
			laid = p
		}
	}
	switch toPile, wasOn := t.last.To.Area == solitaire.InTableau, t.start.Top(t.last.To); {
	case t.before.RunsRemoved() > t.start.RunsRemoved() && t.before.RunsRemoved() == t.end.RunsRemoved():
		return say("finish", args{})
	case len(earlier) > fewMoves && t.start.Rules().Spec().Goal == solitaire.ToRuns && suitedPairs(t.before) > suitedPairs(t.start):
		return say("sort", args{"count": len(earlier)})
	case toPile && host == card.None && wasOn != card.None:
		return say("space", args{"pile": int(t.last.To.Index) + 1})
	case toPile && laid.card == host.String() && laid.From == solitaire.Waste:
		return say("host_from_stock", args{"host": laid.card})
	case toPile && laid.card == host.String() && laid.From.Area == solitaire.InFoundations:
		return say("host_from_foundation", args{"host": laid.card})
	case toPile && host != wasOn && host != card.None:
		return say("host", args{"host": host.String()})
	case t.last.To == solitaire.Home && slices.ContainsFunc(earlier, func(p play) bool { return p.To == solitaire.Home && p.card[1] == moved[1] }):
		return say("foundation", args{})
	case slices.ContainsFunc(earlier, func(p play) bool { return p.From == t.last.From }):
		return say("uncover", args{})
	}
	return say("others", args{"count": len(earlier)})
}
