package library

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"math/bits"
	"sync"
	"sync/atomic"

	"fairdeal/seed"
	"fairdeal/solitaire"
)

// SeedSize is the size of one entry of a seed file: an unsigned little-endian integer.
const SeedSize = 8

// MaxCount is the most seeds that a library may hold. It keeps a proof file's offsets within 32
// bits, and a seed file within what a Lambda function can answer with.
const MaxCount = 500_000

// A Library is one corpus version of one variant.
type Library struct {
	Record
	Variant *solitaire.Variant
	Source  Source

	ratingsSource  Source
	seeds, ratings func() ([]byte, error)
	index          func() seedIndex
	positions      func() ([]int32, error) // of a planned version's leaves
	searches       atomic.Int64
	selections     sync.Map // each filter's Selection, and each date's ChosenDailies
}

func newLibrary(v *solitaire.Variant, record Record, source Source) *Library {
	lib := &Library{Record: record, Variant: v, Source: source, ratingsSource: source}
	lib.seeds, lib.ratings = sync.OnceValues(lib.load), sync.OnceValues(lib.loadRatings)
	lib.positions = sync.OnceValues(lib.planned)
	lib.index = sync.OnceValue(func() seedIndex {
		data, _ := lib.seeds() // find has seen any error
		return newSeedIndex(data)
	})
	return lib
}

// orNoLibrary marks a failure to load a file.
func orNoLibrary(data []byte, err error) ([]byte, error) {
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrNoLibrary, err)
	}
	return data, nil
}

// Bytes returns the seed file, which the caller must not change. Errors wrap ErrNoLibrary.
func (l *Library) Bytes() ([]byte, error) { return orNoLibrary(l.seeds()) }

func (l *Library) load() ([]byte, error) {
	data, err := fs.ReadFile(l.Source.Seeds, l.File)
	if err == nil {
		err = l.checkSeeds(data)
	}
	if err != nil {
		return nil, l.Source.fault(l.File, err)
	}
	if l.Source.Proofs != nil {
		// A file that was emptied or cut short lacks its last proof. Hashing it all would slow a cold start.
		if _, err := l.proofFile().line(l.Count-1, l.Count); err != nil {
			return nil, fmt.Errorf("%w; a library is refused without its proofs", err)
		}
	}
	return data, nil
}

var errChanged = errors.New("its SHA-256 is not the manifest's: restore the file")

func (l *Library) checkSeeds(data []byte) error {
	switch {
	case len(data) == 0:
		return errors.New("it is empty: restore the file")
	case len(data)%SeedSize != 0:
		return fmt.Errorf("its size, %d bytes, is no multiple of %d: restore the file", len(data), SeedSize)
	case len(data)/SeedSize != l.Count:
		return fmt.Errorf("it holds %d seeds, and the manifest says %d: restore the file", len(data)/SeedSize, l.Count)
	}
	for i := range l.Count {
		if seedAt(data, i) > seed.Max {
			return fmt.Errorf("the seed at position %d has its top bit set: restore the file", i)
		}
	}
	if fingerprint(data) != l.SHA256 {
		return errChanged
	}
	return nil
}

func seedAt(data []byte, index int) seed.Seed {
	return seed.Seed(binary.LittleEndian.Uint64(data[index*SeedSize:]))
}

// AppendSeed appends one entry of a seed file.
func AppendSeed(data []byte, s seed.Seed) []byte {
	return binary.LittleEndian.AppendUint64(data, uint64(s))
}

// An Entry is one proven deal.
type Entry struct {
	Library *Library
	Index   int
	Seed    seed.Seed
}

// Entry returns the deal at a position from 0 to Count-1.
func (l *Library) Entry(index int) (Entry, error) {
	data, err := l.Bytes()
	if err != nil {
		return Entry{}, err
	}
	return Entry{l, index, seedAt(data, index)}, nil
}

// scansBeforeIndex covers any one request, which spares a cold start the building of the index.
const scansBeforeIndex = 4

func (l *Library) find(s seed.Seed) (Entry, bool, error) {
	data, err := l.Bytes()
	if err != nil {
		return Entry{}, false, err
	}
	position := l.Count - 1
	if l.searches.Add(1) > scansBeforeIndex {
		position = int(*l.index().slot(data, s)) - 1
	}
	for position >= 0 && seedAt(data, position) != s {
		position--
	}
	return Entry{l, position, s}, position >= 0, nil
}

// A seedIndex is an open-addressed table of positions, counted from 1. Seeds are hashes already, so their
// low bits pick the slot, and it takes a small part of the time of a map to build.
type seedIndex []int32

func newSeedIndex(data []byte) seedIndex {
	count := len(data) / SeedSize
	index := make(seedIndex, 1<<bits.Len(uint(count+count/2)))
	for i := range count {
		*index.slot(data, seedAt(data, i)) = int32(i + 1)
	}
	return index
}

// slot returns the slot that holds a seed, or the free one where it belongs.
func (x seedIndex) slot(data []byte, s seed.Seed) *int32 {
	for i := int(s); ; i++ {
		if slot := &x[i&(len(x)-1)]; *slot == 0 || seedAt(data, int(*slot)-1) == s {
			return slot
		}
	}
}

// Opening returns the deal's opening position.
func (e Entry) Opening() *solitaire.Position { return e.Library.Variant.Opening(e.Seed) }
