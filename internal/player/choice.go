package player

import (
	"math"
	"math/bits"

	"fairdeal/solitaire"
)

type decision uint8

const (
	stops   decision = iota // nothing was offered
	moves                   // with Choice.move
	commits                 // to a draw that is never undone
)

// A Choice picks one of the moves that are offered: the one whose merit, with noise added, is highest.
type Choice struct {
	random   *Random
	noise    int
	appeal   int // of the best offer so far
	decision decision
	move     solitaire.Move
}

func (c *Choice) clear() { c.appeal, c.decision = math.MinInt32, stops }

// Offer puts a move before the player.
func (c *Choice) Offer(m solitaire.Move, merit int) {
	if c.prefers(merit) {
		c.decision, c.move = moves, m
	}
}

// OfferDeal offers a draw that ends the round, as one that deals onto the piles does.
func (c *Choice) OfferDeal(merit int) {
	if c.prefers(merit) {
		c.decision = commits
	}
}

// Insist makes the choice for the player, where a move is too plain to miss. No offer may follow it.
func (c *Choice) Insist(m solitaire.Move) { c.decision, c.move = moves, m }

func (c *Choice) prefers(merit int) bool {
	// Each leading zero is half as likely as the last, and the low bits spread the noise between those steps.
	r := c.random.next()
	appeal := merit<<8 + c.noise*(bits.LeadingZeros64(r)<<8|int(r&0xff))
	if appeal <= c.appeal {
		return false
	}
	c.appeal = appeal
	return true
}
