package library

import (
	"bytes"
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"

	"golang.org/x/mod/sumdb/tlog"

	"fairdeal/internal/date"
	"fairdeal/seed"
	"fairdeal/solitaire"
)

// A Seal commits a corpus version to its deals and their dates without showing them. It is the root of an RFC 6962
// Merkle tree, whose other hashes are stored so that a request need not work them all out.
type Seal struct {
	Root       string `json:"root"`
	TreeFile   string `json:"tree_file"`
	TreeSHA256 string `json:"tree_sha256"`
}

// Sealed reports whether the library was added sealed, whether or not it is over.
func (r Record) Sealed() bool { return r.Seal != Seal{} }

// leaves returns the position in the seed file of each leaf's deal. Without a plan, each deal has a leaf and a day.
func (r Record) leaves(v *solitaire.Variant, ratings []byte) ([]int32, error) {
	if r.Plan != nil {
		return r.Plan.assign(v, r.Cutover, ratings)
	}
	positions := make([]int32, r.Count)
	for i := range positions {
		positions[i] = int32(i)
	}
	return positions, nil
}

// A Slot is the daily for which a deal was sealed.
type Slot struct {
	Date       date.Date `json:"date"`
	Difficulty Level     `json:"difficulty,omitempty" doc:"Unless it is the plain daily."`
}

func (r Record) slotOf(leaf int) Slot {
	if r.Plan != nil {
		return Slot{r.Cutover + date.Date(leaf/tracks), Level(leaf % tracks)}
	}
	return Slot{Date: r.Cutover + date.Date(leaf)}
}

// leaf returns the text that stands for a daily in the tree. Without its nonce, a hash on the path of today's leaf
// could be matched against guesses at tomorrow's code.
func (r Record) leaf(index int, s seed.Seed) string {
	nonce, slot := hmac.New(sha256.New, []byte(r.Label)), r.slotOf(index)
	nonce.Write([]byte(strconv.Itoa(index)))
	if r.Plan != nil {
		return fmt.Sprintf("fairdeal/sealed/2:%s-%s:%s:%s:%s:%x", r.Game, r.Variant, slot.Date, cmp.Or(slot.Difficulty.String(), "plain"), s, nonce.Sum(nil))
	}
	return fmt.Sprintf("fairdeal/sealed/1:%s-%s:%s:%s:%x", r.Game, r.Variant, slot.Date, s, nonce.Sum(nil))
}

// leafCount is the size of a sealed version's tree.
func (r Record) leafCount() int {
	if r.Plan != nil {
		return r.Plan.Dailies()
	}
	return r.Count
}

// planned returns the positions of a planned version's leaves.
func (l *Library) planned() ([]int32, error) {
	ratings, err := l.RatingsBytes()
	if err != nil {
		return nil, err
	}
	positions, err := l.leaves(l.Variant, ratings)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrNoLibrary, l.Source.fault(l.File, err))
	}
	return positions, nil
}

// leafIndex returns the entry's place in its sealed library's tree, or -1 for a deal that its plan did not need.
func (e Entry) leafIndex() (int, error) {
	if e.Library.Plan == nil {
		return e.Index, nil
	}
	positions, err := e.Library.positions()
	return slices.Index(positions, int32(e.Index)), err
}

// SealedFor returns the daily that the entry was sealed as, or nil if there is none.
func (e Entry) SealedFor() (*Slot, error) {
	if !e.Library.Sealed() {
		return nil, nil
	}
	leaf, err := e.leafIndex()
	if leaf < 0 {
		return nil, err
	}
	return new(e.Library.slotOf(leaf)), nil
}

// NewTree returns the tree file of a record's seed file and ratings, and its root in hex.
func NewTree(v *solitaire.Variant, r Record, seeds, ratings []byte) (tree []byte, root string, err error) {
	positions, err := r.leaves(v, ratings)
	if err != nil {
		return nil, "", err
	}
	count := len(positions)
	tree = make([]byte, 0, tlog.StoredHashCount(int64(count))*tlog.HashSize)
	for i, position := range positions {
		hashes, err := tlog.StoredHashes(int64(i), []byte(r.leaf(i, seedAt(seeds, int(position)))), treeReader{bytes.NewReader(tree)})
		if err != nil {
			return nil, "", err
		}
		for _, hash := range hashes {
			tree = append(tree, hash[:]...)
		}
	}
	top, err := tlog.TreeHash(int64(count), treeReader{bytes.NewReader(tree)})
	return tree, hex.EncodeToString(top[:]), err
}

// A treeReader reads a tree file, which holds the hashes in the order that tlog stores them.
type treeReader struct{ file io.ReaderAt }

func (t treeReader) ReadHashes(indexes []int64) ([]tlog.Hash, error) {
	hashes := make([]tlog.Hash, len(indexes))
	for i, index := range indexes {
		if n, _ := t.file.ReadAt(hashes[i][:], index*tlog.HashSize); n < tlog.HashSize {
			return nil, errDamaged
		}
	}
	return hashes, nil
}

func (l *Library) treeFile() bulkFile { return bulkFile{l.Source, l.Seal.TreeFile, l.Seal.TreeSHA256} }

// An Inclusion shows that a deal and its date were fixed when a root was published.
type Inclusion struct {
	Root  string   `json:"root" doc:"The RFC 6962 Merkle root of the version's leaves, in hex."`
	Count int      `json:"count" doc:"Of the leaves: one for each deal, or with a plan six for each day."`
	Index int      `json:"index"`
	Leaf  string   `json:"leaf" doc:"fairdeal/sealed/1:{game}-{variant}:{date}:{CODE}:{nonce}, with the date on which the deal was first the daily. With a plan it is fairdeal/sealed/2, and the level or plain follows the date."`
	Path  []string `json:"path" doc:"Hashes in hex, from the leaf up."`
}

// Inclusion returns the path of an entry of a sealed library, having checked it.
func (e Entry) Inclusion() (Inclusion, error) {
	l := e.Library
	index, err := e.leafIndex()
	if err != nil {
		return Inclusion{}, err
	}
	proof := Inclusion{l.Seal.Root, l.leafCount(), index, l.leaf(index, e.Seed), []string{}}
	err = l.treeFile().with(func(file io.ReaderAt) error {
		path, err := tlog.ProveRecord(int64(proof.Count), int64(index), treeReader{file})
		if err != nil {
			return err
		}
		for _, hash := range path {
			proof.Path = append(proof.Path, hex.EncodeToString(hash[:]))
		}
		return proof.Check()
	})
	return proof, err
}

// Check says why the path does not lead from the leaf to the root.
func (p Inclusion) Check() error {
	root, err := parseHash(p.Root)
	path := make(tlog.RecordProof, len(p.Path))
	for i := 0; i < len(path) && err == nil; i++ {
		path[i], err = parseHash(p.Path[i])
	}
	if err == nil && tlog.CheckRecord(path, int64(p.Count), root, int64(p.Index), tlog.RecordHash([]byte(p.Leaf))) != nil {
		return fmt.Errorf("the path of leaf %d does not lead to the root", p.Index)
	}
	return err
}

func parseHash(text string) (tlog.Hash, error) {
	hash, err := hex.DecodeString(text)
	if err != nil || len(hash) != tlog.HashSize {
		return tlog.Hash{}, fmt.Errorf("%.70q is not a SHA-256 hash in hex", text)
	}
	return tlog.Hash(hash), nil
}

// verifySeal checks that the stored tree and root follow from the seeds, the label, the cutover and any plan.
func (l *Library) verifySeal(seeds []byte) error {
	if err := l.treeFile().check(); err != nil {
		return err
	}
	ratings, _ := l.ratings() // Verify has read them, if there are any
	tree, root, err := NewTree(l.Variant, l.Record, seeds, ratings)
	if err == nil && (root != l.Seal.Root || fingerprint(tree) != l.Seal.TreeSHA256) {
		err = errors.New("it and its root are not those of the library's deals and dates")
	}
	return l.treeFile().fault(err)
}
