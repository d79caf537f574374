package library

import (
	"bytes"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"strconv"

	"golang.org/x/mod/sumdb/tlog"

	"fairdeal/internal/date"
	"fairdeal/seed"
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

// leaf returns the text that stands for an entry in the tree. Without its nonce, a hash on the path of today's leaf
// could be matched against guesses at tomorrow's code.
func (r Record) leaf(index int, s seed.Seed) string {
	nonce := hmac.New(sha256.New, []byte(r.Label))
	nonce.Write([]byte(strconv.Itoa(index)))
	return fmt.Sprintf("fairdeal/sealed/1:%s-%s:%s:%s:%x", r.Game, r.Variant, r.Cutover+date.Date(index), s, nonce.Sum(nil))
}

// NewTree returns the tree file of a record's seed file, and its root in hex.
func NewTree(r Record, seeds []byte) (tree []byte, root string, err error) {
	count := len(seeds) / SeedSize
	tree = make([]byte, 0, tlog.StoredHashCount(int64(count))*tlog.HashSize)
	for i := range count {
		hashes, err := tlog.StoredHashes(int64(i), []byte(r.leaf(i, seedAt(seeds, i))), treeReader{bytes.NewReader(tree)})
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
	Count int      `json:"count"`
	Index int      `json:"index"`
	Leaf  string   `json:"leaf" doc:"fairdeal/sealed/1:{game}-{variant}:{date}:{CODE}:{nonce}, with the date on which the deal was first the daily."`
	Path  []string `json:"path" doc:"Hashes in hex, from the leaf up."`
}

// Inclusion returns the path of an entry of a sealed library, having checked it.
func (e Entry) Inclusion() (Inclusion, error) {
	l := e.Library
	proof := Inclusion{l.Seal.Root, l.Count, e.Index, l.leaf(e.Index, e.Seed), []string{}}
	err := l.treeFile().with(func(file io.ReaderAt) error {
		path, err := tlog.ProveRecord(int64(l.Count), int64(e.Index), treeReader{file})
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

// verifySeal checks that the stored tree and root follow from the seeds, the label and the cutover.
func (l *Library) verifySeal(seeds []byte) error {
	if err := l.treeFile().check(); err != nil {
		return err
	}
	tree, root, err := NewTree(l.Record, seeds)
	if err == nil && (root != l.Seal.Root || fingerprint(tree) != l.Seal.TreeSHA256) {
		err = errors.New("it and its root are not those of the library's deals and dates")
	}
	return l.treeFile().fault(err)
}

// Secret reports whether a library is sealed and not yet over: neither has its last deal had its day, nor has a later
// version cut over. Until then its label, its files and its coming entries must not be shown.
func (c *Catalog) Secret(lib *Library, today date.Date) bool {
	later := c.versions[lib.Variant.Rules()][lib.Corpus:]
	return lib.Sealed() && today < lib.Cutover+date.Date(lib.Count) && (len(later) == 0 || today < later[0].Cutover)
}
