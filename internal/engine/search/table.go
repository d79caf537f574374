package search

import "unsafe"

// A Table maps 64-bit keys to values exactly, by open addressing. Call Reset before using it.
type Table[V any] struct {
	slots, spare []entry[V]
	count        int
	shift        uint8
}

type entry[V any] struct {
	key   uint64
	value V
	used  bool
}

// Reset empties the table.
func (t *Table[V]) Reset() {
	*t = Table[V]{slots: zeroed(t.slots, firstSlots), spare: t.spare, shift: shiftFor(firstSlots)}
}

// Entry returns the key's value, which it first sets to zero if the key is new. The pointer holds
// until the next call.
func (t *Table[V]) Entry(key uint64) (value *V, isNew bool) {
	slot := t.find(key)
	if slot.used {
		return &slot.value, false
	}
	if t.count++; 2*t.count > len(t.slots) {
		t.grow()
		slot = t.find(key)
	}
	slot.key, slot.used = key, true
	return &slot.value, true
}

// Bytes is the memory that the table takes, or is about to.
func (t *Table[V]) Bytes() int {
	return peakBytes(t.count, len(t.slots), int(unsafe.Sizeof(entry[V]{})))
}

// Get returns the key's value, or zero if it has none.
func (t *Table[V]) Get(key uint64) V { return t.find(key).value }

func (t *Table[V]) find(key uint64) *entry[V] {
	for i := home(key, t.shift); ; i = (i + 1) & (len(t.slots) - 1) {
		if slot := &t.slots[i]; slot.key == key || !slot.used {
			return slot
		}
	}
}

func (t *Table[V]) grow() {
	t.slots, t.spare = zeroed(t.spare, 2*len(t.slots)), t.slots
	t.shift--
	for _, old := range t.spare {
		if old.used {
			*t.find(old.key) = old
		}
	}
}
