package notation

import (
	"slices"

	"fairdeal/card"
	"fairdeal/solitaire"
)

// interpret settles what standard notation does not show: how many cards go to an empty pile, which moves the
// writer's game made by itself, and whether it packed the cells. The first reading that wins is taken, or else
// the first that gets furthest.
func interpret(written []shorthand, start *solitaire.Position) reading {
	best := bestReading(reading{position: start.Clone()}, written, nil)
	try := func(first reading, written []shorthand, isAutomatic autoplay) {
		if best.won {
			return
		} else if other := bestReading(first, written, isAutomatic); other.won || other.read > best.read {
			best = other
		}
	}
	try(reading{position: start.Clone()}, unpackCells(written, start), nil)
	for _, isAutomatic := range []autoplay{noneCouldLieOnIt, noneNeedsIt, anyThatFits} {
		// Some games wait for the first move before they play by themselves.
		waiting, prompt := reading{position: start.Clone()}, reading{position: start.Clone()}
		prompt.autoplay(isAutomatic)
		try(waiting, written, isAutomatic)
		try(prompt, written, isAutomatic)
	}
	return best
}

// A reading is one way to take the first moves of a line.
type reading struct {
	position *solitaire.Position
	moves    []solitaire.Move // ending with the illegal one, if it stopped at one
	read     int
	won      bool
	// wonByItself is set if an automatic move ended the game. The writer's game may have left that move to the player.
	wonByItself bool
}

// The search begins no reading past either bound. A wrong guess shows within a few moves, so real lines need a
// handful.
const (
	maxReadings  = 200
	maxMovesRead = 25_000
)

func bestReading(first reading, written []shorthand, isAutomatic autoplay) (best reading) {
	untried := []reading{first}
	for tries, movesRead := 0, 0; len(untried) > 0 && movesRead < maxMovesRead && !best.won; tries++ {
		r := untried[len(untried)-1]
		untried = untried[:len(untried)-1]
		for ; r.read < len(written) && !r.wonByItself; movesRead++ {
			counts := possibleCounts(r.position, written[r.read])
			for _, count := range counts[:len(counts)-1] {
				if tries+1+len(untried) < maxReadings {
					other := reading{position: r.position.Clone(), moves: slices.Clone(r.moves), read: r.read}
					other.play(written[r.read], count, isAutomatic)
					untried = append(untried, other)
				}
			}
			if !r.play(written[r.read], counts[len(counts)-1], isAutomatic) {
				break
			}
		}
		if r.won = r.wonByItself || r.read == len(written) && r.position.Won(); r.won || tries == 0 || r.read > best.read {
			best = r
		}
	}
	return best
}

// possibleCounts lists the numbers of cards that a move could mean, the likeliest last.
func possibleCounts(p *solitaire.Position, move shorthand) (counts []uint8) {
	if move.Count != 0 || move.From.Area != solitaire.InTableau || move.To.Area != solitaire.InTableau {
		return []uint8{max(move.Count, 1)}
	}
	// Onto a card, only the run that starts one rank lower can go. To an empty pile, any up to the longest can.
	least, most := 1, int(card.King)
	if onto := p.Top(move.To); onto != card.None {
		least = max(int(onto.Rank())-int(p.Top(move.From).Rank()), 1)
		most = least
	}
	for move.Count = uint8(least); int(move.Count) <= most && p.Clone().Play(move) == nil; move.Count++ {
		counts = append(counts, move.Count)
	}
	if counts == nil {
		return []uint8{1} // the replay will say what is wrong with it
	}
	return counts
}

func (r *reading) play(move shorthand, count uint8, isAutomatic autoplay) bool {
	move.Count = count
	if r.moves = append(r.moves, move); r.position.Play(move) != nil {
		return false
	}
	r.read++
	r.autoplay(isAutomatic)
	return true
}

func (r *reading) autoplay(isAutomatic autoplay) {
	for more := isAutomatic != nil; more; {
		more = r.sendOneHome(isAutomatic)
	}
}

func (r *reading) sendOneHome(isAutomatic autoplay) bool {
	p := r.position
	try := func(from solitaire.Place, c card.Card) bool {
		move := solitaire.Single(from, solitaire.Home)
		if c == card.None || !isAutomatic(c, p.Foundations()[0]) || p.Play(move) != nil {
			return false
		}
		r.moves, r.wonByItself = append(r.moves, move), p.Won()
		return true
	}
	for i, c := range p.Cells() {
		if try(solitaire.Cell(i), c) {
			return true
		}
	}
	for i := range p.Rules().Piles() {
		if try(solitaire.Tableau(i), p.Top(solitaire.Tableau(i))) {
			return true
		}
	}
	return false
}

// An autoplay says whether a game sends a card home by itself, given the foundations' heights.
type autoplay func(c card.Card, heights solitaire.Heights) bool

// noneCouldLieOnIt is Microsoft's rule.
func noneCouldLieOnIt(c card.Card, heights solitaire.Heights) bool {
	return c.Rank() <= 2 || lowest(heights, !c.Red())+1 >= c.Rank()
}

// noneNeedsIt is the bolder rule of FreeCell Pro and others.
func noneNeedsIt(c card.Card, heights solitaire.Heights) bool {
	return noneCouldLieOnIt(c, heights) || lowest(heights, !c.Red())+2 >= c.Rank() && lowest(heights, c.Red())+3 >= c.Rank()
}

// anyThatFits is the rule of programs that send every card home as soon as it can go.
func anyThatFits(card.Card, solitaire.Heights) bool { return true }

func lowest(heights solitaire.Heights, red bool) card.Rank {
	if red {
		return min(heights[card.Diamonds], heights[card.Hearts])
	}
	return min(heights[card.Clubs], heights[card.Spades])
}
