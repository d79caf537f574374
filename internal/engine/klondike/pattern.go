package klondike

import "math/bits"

// facts is a set of the things that must each happen once in a win: a card leaves its column or the talon,
// and a foundation takes a card.
type facts struct {
	lifted, taken uint64 // by index in deal.buried, and in deal.talon
	first, second set    // are home, as in a bag
}

func homeFacts(home bag) facts { return facts{first: home.first, second: home.second} }

func (a facts) with(b facts) facts {
	return facts{a.lifted | b.lifted, a.taken | b.taken, a.first | b.first, a.second | b.second}
}

func (a facts) without(b facts) facts {
	return facts{a.lifted &^ b.lifted, a.taken &^ b.taken, a.first &^ b.first, a.second &^ b.second}
}

func (a facts) among(b facts) facts {
	return facts{a.lifted & b.lifted, a.taken & b.taken, a.first & b.first, a.second & b.second}
}

func (a facts) empty() bool { return a.lifted|a.taken|uint64(a.first|a.second) == 0 }

func (a facts) len() int { return count(a.lifted) + count(a.taken) + a.first.Len() + a.second.Len() }

// A fact is the index of one of the 256 bits of facts.
type fact uint8

// one returns a fact of a set that is not empty.
func (a facts) one() fact {
	switch {
	case a.taken != 0:
		return fact(64 + bits.Len64(a.taken) - 1)
	case a.lifted != 0:
		return fact(lowest(a.lifted))
	case a.second != 0:
		return fact(192 + a.second.Highest())
	}
	return fact(128 + a.first.Highest())
}

// all yields each fact.
func (a facts) all(yield func(fact) bool) {
	for !a.empty() && yield(a.one()) {
		a = a.without(a.one().alone())
	}
}

func (f fact) alone() facts {
	switch bit := only(uint8(f)); f >> 6 {
	case 0:
		return facts{lifted: bit}
	case 1:
		return facts{taken: bit}
	case 2:
		return facts{first: set(bit)}
	default:
		return facts{second: set(bit)}
	}
}

// A moment is how far the draws have come under a limit on passes: the pass, and then cursor.drawn. It never
// goes back. With no limit it is always 0.
type moment uint16

func momentAt(pass int, drawn uint8) moment { return moment(pass<<6) | moment(drawn) }

func (m moment) pass() int    { return int(m >> 6) }
func (m moment) drawn() uint8 { return uint8(m & 63) }

// A pattern stands for all the states in which some facts hold and others do not.
type pattern struct {
	done, undone facts
	// unseen holds cards of the talon that this pass will not show, unless a card is played first.
	unseen uint64
	since  moment // the earliest
}

func (p *pattern) narrow(q *pattern) {
	p.done, p.undone = p.done.with(q.done), p.undone.with(q.undone)
	p.unseen, p.since = p.unseen|q.unseen, max(p.since, q.since)
}

func (p *pattern) matches(k *sketch) bool {
	return p.undone.among(k.done).empty() && p.done.without(k.done).empty() && p.since <= k.now && p.unseen&k.inPass == 0
}
