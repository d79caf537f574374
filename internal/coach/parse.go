package coach

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math"

	"fairdeal/internal/engine/search"
)

// This file reads what was fitted. Each file is a series of signed varints.

var errDamaged = errors.New("a file of weights is damaged")

type numbers struct {
	*bytes.Reader
	err error
}

func (r *numbers) next(most int32) int32 {
	v, err := binary.ReadVarint(r)
	if err != nil || v < -int64(most) || v > int64(most) {
		v, r.err = 0, errDamaged
	}
	return int32(v)
}

func (r *numbers) calibration() (c calibration) {
	c.consolation, c.greed, c.checked = r.next(1000), r.next(100), r.next(allTenths)
	for i := range c.chances {
		c.chances[i] = r.next(1000)
	}
	return c
}

// parseNetwork reads the number of blocks, the calibration, the outputs, and then for each feature that has any weights, its
// number and those.
func parseNetwork(file []byte) (*network, error) {
	r, n := numbers{Reader: bytes.NewReader(file)}, new(network)
	for range r.next(8) {
		n.blocks = append(n.blocks, new([search.Features]row))
	}
	n.calibration = r.calibration()
	units := len(n.blocks) * blockUnits
	for head := range n.outputs {
		for range units + 1 {
			n.outputs[head] = append(n.outputs[head], r.next(math.MaxInt16))
		}
	}
	for r.Len() > 0 && r.err == nil {
		feature := max(r.next(search.Features-1), 0)
		for unit := range units {
			n.blocks[unit/blockUnits][feature].add(unit%blockUnits, r.next(math.MaxInt16))
		}
	}
	return n, r.err
}
