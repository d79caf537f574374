package precompute

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"fairdeal/internal/library"
	"fairdeal/solitaire"
)

// checkLabel keeps a sealed version's label secret. Candidates do not depend on the variant, so any other library with
// that label, sealed or not, would give its deals away.
func (a Addition) checkLabel() error {
	if a.Sealed && !IsRandomLabel(a.Library.Label) {
		return refuse("%s was made with a label that could be guessed, and a sealed version's label is its secret: "+
			"run `fairdeal precompute` again without --label", a.Library.File)
	}
	for _, other := range a.Catalog.All() {
		if other.Label == a.Library.Label && (a.Sealed || other.Sealed()) {
			return refuse("corpus %d of %s has the same label, and a sealed version cannot share its secret: "+
				"run `fairdeal precompute` again without --label", other.Corpus, other.Variant)
		}
	}
	return nil
}

// checkSecrecy refuses to publish, for want of a flag, what looks meant to be secret. That could not be taken back.
func (a Addition) checkSecrecy(previous library.Record) error {
	const choose = "add --sealed, or --sealed=false to publish its label and all its deals at once"
	switch {
	case a.Sealed:
	case a.Library.Plan != nil:
		return refuse("%s was made with --days, to be sealed: add --sealed", a.Library.File)
	case a.Open:
	case a.Library.HoldsSecret():
		return refuse("%s has been sealed before: %s", a.Library.File, choose)
	case previous.Sealed():
		return refuse("corpus %d, which this would follow, is sealed: %s", previous.Corpus, choose)
	}
	return nil
}

// markSource keeps the directory that a sealed version came from, which has the same secret, from being served by mistake.
func (a Addition) markSource() error {
	if !a.Sealed || a.Library.HoldsSecret() {
		return nil
	}
	err := os.WriteFile(filepath.Join(a.Library.Source.Name, a.Library.File+library.SealedMark), nil, 0o644)
	if errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EROFS) { // a library may be added from where it cannot be marked
		return nil
	}
	return err
}

// writeSeal writes the tree of a record that names one, and returns the completed seal.
func writeSeal(dir string, v *solitaire.Variant, record library.Record, c contents) (seal library.Seal, err error) {
	if !record.Sealed() {
		return seal, nil
	}
	var tree []byte
	seal.TreeFile = record.Seal.TreeFile
	if tree, seal.Root, err = library.NewTree(v, record, c.seeds, c.ratings); err == nil {
		seal.TreeSHA256, err = writeFile(filepath.Join(dir, seal.TreeFile), writing(tree))
	}
	return seal, err
}
