package building

import (
	"math/bits"

	"fairdeal/internal/engine/search"
)

// A frontier holds the nodes that are yet to be expanded, in a queue for each stage of the stock. The queues take turns,
// from the earliest stage to the last and round again. A card that is dealt makes a position look worse, so with a single
// queue the search would tidy one stage for ever and never reach the next.
type frontier struct {
	queues [64]search.Queue[int32] // by the stages that remain
	filled uint64                  // a bit for each queue that may hold a node
	stage  int
	pops   int // that are left of this stage's turn
	turn   int
}

// A turn is a number of expansions. It is long after a deal, and in the last stage, where the game is won.
const shortTurn, longTurn = 12, 200

func (f *frontier) reset(deals bool) {
	for i := range f.queues {
		f.queues[i].Reset()
	}
	if f.filled, f.stage, f.pops, f.turn = 0, 0, 0, shortTurn; deals {
		f.turn = longTurn
	}
}

func (f *frontier) push(stage, cost int, node int32) {
	f.queues[stage&63].Push(cost, node)
	f.filled |= 1 << (stage & 63)
}

func (f *frontier) pop() (node int32, ok bool) {
	for f.filled != 0 {
		if f.pops == 0 {
			f.nextTurn()
		}
		if node, ok = f.queues[f.stage].Pop(); ok {
			f.pops--
			return node, true
		}
		f.filled, f.pops = f.filled&^(1<<f.stage), 0
	}
	return 0, false
}

func (f *frontier) nextTurn() {
	later := f.filled & (1<<f.stage - 1)
	if later == 0 {
		later = f.filled
	}
	if f.stage, f.pops = bits.Len64(later)-1, f.turn; f.stage == 0 {
		f.pops = longTurn
	}
}

func (f *frontier) bytes() (sum int) {
	for i := range f.queues {
		sum += f.queues[i].Bytes()
	}
	return sum
}

// stagesLeft counts what remains of a stock that is gone through once: its deals, or its cards by fours.
func (b *board) stagesLeft() int {
	switch {
	case b.DealsOntoPiles:
		return (len(b.deals) - b.dealt + b.count - 1) / b.count
	case b.MaxPasses == 1:
		return (b.talon.size - b.talon.cursor + 3) / 4
	}
	return 0
}
