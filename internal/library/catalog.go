// Package library reads and checks libraries of proven seeds: the seed files, their proofs, and the
// manifest that lists them. docs/formats.md states the formats, which are permanent.
//
// Opening a Catalog reads only manifests. A seed file is read when it is first needed, and a proof
// without touching the others, so a function starts at once. Everything is safe for concurrent use.
package library

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"fairdeal/internal/date"
	"fairdeal/seed"
	"fairdeal/solitaire"
)

var (
	// ErrNoLibrary marks a library that should be there, but is missing, empty or damaged.
	ErrNoLibrary = errors.New("no library")
	// ErrVariantHasNone marks a variant that never has a library.
	ErrVariantHasNone = errors.New("has no library of proven deals, and so no daily")
)

// CheckVariant refuses a variant that never has a library.
func CheckVariant(v *solitaire.Variant) error {
	if !v.HasDaily() {
		return fmt.Errorf("%s %w: choose another variant, or deal it by its code", v.Title(), ErrVariantHasNone)
	}
	return nil
}

// A Source is a directory of libraries.
type Source struct {
	Name   string // the directory, as errors name it
	Seeds  fs.FS  // the manifest and the seed files
	Proofs fs.FS  // the ProofsDir subdirectory; nil in a program that serves no proof
}

// Dir returns the libraries in a directory on disk.
func Dir(path string) Source {
	return Source{Name: path, Seeds: os.DirFS(path), Proofs: os.DirFS(filepath.Join(path, ProofsDir))}
}

// fault names the file that an error is about.
func (s Source) fault(file string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err // its path is only part of the name
	}
	return fmt.Errorf("%s: %w", filepath.Join(s.Name, file), err)
}

// A Catalog is every corpus version of every variant.
type Catalog struct {
	versions     map[solitaire.Rules][]*Library // oldest first
	own          solitaire.Catalogue            // the operator's games
	unread       map[string]func() *Catalog     // from OpenLazily: each built-in game's own
	replacements []*Library
	manifests    []byte
}

// Open reads each source's manifest. A later source adds corpus versions to those before it, and
// takes the place of one that has the same number.
func Open(sources ...Source) (*Catalog, error) {
	catalog := newCatalog()
	for _, source := range sources {
		if err := catalog.add(source); err != nil {
			return nil, source.fault(ManifestFile, err)
		}
	}
	return catalog, nil
}

func newCatalog() *Catalog { return &Catalog{versions: map[solitaire.Rules][]*Library{}} }

func (c *Catalog) add(source Source) error {
	text, err := fs.ReadFile(source.Seeds, ManifestFile)
	if err != nil {
		return err
	}
	c.manifests = append(c.manifests, text...)
	records, err := DecodeManifest(text)
	if err != nil {
		return err
	}
	for _, record := range records {
		if err := c.addRecord(record, source); err != nil {
			return err
		}
	}
	return nil
}

func (c *Catalog) addRecord(record Record, source Source) error {
	v, err := record.check()
	if err != nil {
		return err
	}
	return cmp.Or(c.addGame(record.Recipe), c.insert(newLibrary(v, record, source)))
}

// insert keeps a variant's versions numbered from 1, with rising cutovers. A gap would mean that
// some days had silently gone back to an older version.
func (c *Catalog) insert(lib *Library) error {
	versions := c.versions[lib.Variant.Rules()]
	switch place := lib.Corpus - 1; {
	case place > len(versions):
		return fmt.Errorf("it lists corpus %d of %s, but corpus %d is missing", lib.Corpus, lib.Variant, len(versions)+1)
	case place > 0 && lib.Cutover <= versions[place-1].Cutover:
		return fmt.Errorf("corpus %d of %s must cut over after %s", lib.Corpus, lib.Variant, versions[place-1].Cutover)
	case place < len(versions):
		old := versions[place]
		if !lib.Rated() && old.SHA256 == lib.SHA256 && old.ProofsSHA256 == lib.ProofsSHA256 {
			// A copy from before there were ratings must not take a level's dailies away.
			lib.Ratings, lib.ratingsSource = old.Ratings, old.ratingsSource
		}
		if old.SHA256 != lib.SHA256 || old.Cutover != lib.Cutover || old.Schedule != lib.Schedule ||
			old.Rated() && old.Ratings.SHA256 != lib.Ratings.SHA256 {
			c.replacements = append(c.replacements, lib)
		}
		versions[place] = lib
	default:
		c.versions[lib.Variant.Rules()] = append(versions, lib)
	}
	return nil
}

// Replacements returns the libraries that took the place of an earlier source's, and so changed its dailies.
func (c *Catalog) Replacements() []*Library { return c.replacements }

// ManifestSHA256 is the SHA-256 of the sources' manifests, one after another.
func (c *Catalog) ManifestSHA256() string { return fingerprint(c.manifests) }

// Versions returns a variant's corpus versions, oldest first, so that corpus n is at index n-1.
func (c *Catalog) Versions(v *solitaire.Variant) []*Library {
	if read, lazy := c.unread[v.Game()]; lazy && v.BuiltIn() {
		return read().Versions(v)
	}
	return c.versions[v.Rules()]
}

// All returns every library, by variant and then by corpus version.
func (c *Catalog) All() []*Library {
	var all []*Library
	for _, v := range c.Variants() {
		all = append(all, c.Versions(v)...)
	}
	return all
}

// InForce returns the newest corpus version whose cutover is on or before a date. It is never empty.
// Errors wrap ErrVariantHasNone or ErrNoLibrary.
func (c *Catalog) InForce(v *solitaire.Variant, day date.Date) (*Library, error) {
	if err := CheckVariant(v); err != nil {
		return nil, err
	}
	lib := c.versionOn(v, day)
	if lib == nil {
		return nil, fmt.Errorf("%w of %s is in force on %s", ErrNoLibrary, v, day)
	}
	_, err := lib.Bytes()
	return lib, err
}

func (c *Catalog) versionOn(v *solitaire.Variant, day date.Date) *Library {
	for _, lib := range slices.Backward(c.Versions(v)) {
		if lib.Cutover <= day {
			return lib
		}
	}
	return nil
}

// Find looks for a seed in every corpus version of a variant, oldest first. A sealed entry is not found before its day,
// nor one that has none until the version is over.
func (c *Catalog) Find(v *solitaire.Variant, s seed.Seed, today date.Date) (Entry, bool, error) {
	for _, lib := range c.Versions(v) {
		entry, found, err := lib.find(s)
		if found && c.Secret(lib, today) {
			var slot *Slot
			slot, err = entry.SealedFor()
			found = slot != nil && slot.Date <= today
		}
		if err != nil {
			return Entry{}, false, err
		} else if found {
			return entry, true, nil
		}
	}
	return Entry{}, false, nil
}

// CheckKeeps says why another catalog cannot take this one's place in a service that has dealt up to a date.
func (c *Catalog) CheckKeeps(next *Catalog, dealt date.Date) error {
	for _, lib := range slices.Concat(c.All(), next.All()) {
		was, will := c.version(lib), next.version(lib)
		if len(c.Versions(lib.Variant)) == 0 {
			continue // a new game has dealt nothing
		}
		if lib.Corpus == 1 && !was.Rated() { // it displaces no earlier version's selections
			was.Ratings = will.Ratings
		}
		if lib.Cutover <= dealt && (was.SHA256 != will.SHA256 || was.Cutover != will.Cutover || was.Schedule != will.Schedule ||
			was.Seal != will.Seal || was.Ratings != will.Ratings) {
			return fmt.Errorf("corpus %d of %s would change the dailies from %s, which have been dealt", lib.Corpus, lib.Variant, lib.Cutover)
		}
	}
	return nil
}

// version returns the record that has a library's variant and number, or the zero Record.
func (c *Catalog) version(like *Library) Record {
	if versions := c.Versions(like.Variant); like.Corpus <= len(versions) {
		return versions[like.Corpus-1].Record
	}
	return Record{}
}

// Load checks every file against its manifest now, for a program that is about to serve them and would rather fail
// at its start than in a request.
func (c *Catalog) Load() error {
	var faults []error
	for _, lib := range c.All() {
		faults = append(faults, lib.loadAll())
	}
	return errors.Join(faults...)
}

func (l *Library) loadAll() error {
	if l.HoldsSecret() && !l.Sealed() {
		return l.Source.fault(l.File, errors.New("it is for a sealed version, and to serve it as it is would publish its secret: "+
			"use the directory that `fairdeal library add --sealed` puts it in"))
	}
	_, err := l.Bytes()
	if err == nil && l.Rated() {
		_, err = l.RatingsBytes()
	}
	for _, file := range []bulkFile{l.proofFile(), l.strictFile(), l.treeFile()} {
		if err == nil && file.name != "" && file.source.Proofs != nil {
			err = file.check()
		}
	}
	return err
}
