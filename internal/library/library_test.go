package library_test

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/classic"
	"fairdeal/internal/date"
	"fairdeal/internal/library"
	"fairdeal/seed"
	"fairdeal/seeds/proofs"
	"fairdeal/solitaire"
)

const (
	seedFile, proofFile     = "tripeaks-default.bin", "tripeaks-default.proofs"
	ratingsFile, strictFile = "tripeaks-default.ratings", "tripeaks-default.strict"
)

// shipped returns a copy of the TriPeaks library, with its proofs beside it.
func shipped(t testing.TB) fstest.MapFS {
	files, source := fstest.MapFS{}, proofs.Source()
	for name, from := range map[string]fs.FS{
		library.ManifestFile: source.Seeds, seedFile: source.Seeds, ratingsFile: source.Seeds, proofFile: source.Proofs, strictFile: source.Proofs,
	} {
		data, err := fs.ReadFile(from, name)
		require.NoError(t, err)
		files[name] = &fstest.MapFile{Data: data}
	}
	return files
}

func open(files fstest.MapFS) (*library.Library, error) {
	catalog, err := library.Open(library.Source{Name: "dir", Seeds: files, Proofs: files})
	if err != nil {
		return nil, err
	}
	return catalog.Versions(classic.TriPeaks)[0], nil
}

func verify(files fstest.MapFS) error {
	lib, err := open(files)
	if err == nil {
		_, err = lib.Verify()
	}
	return err
}

func TestDamageIsBlamedOnItsFile(t *testing.T) {
	require.NoError(t, verify(shipped(t)))
	for _, name := range []string{library.ManifestFile, seedFile, proofFile, ratingsFile, strictFile} {
		size := len(shipped(t)[name].Data)
		for _, at := range []int{0, 7, size / 2, size - 8, size - 1} {
			flipped, short := shipped(t), shipped(t)
			flipped[name].Data[at] ^= 0x81
			short[name].Data = short[name].Data[:at]
			assert.ErrorContains(t, verify(flipped), name, "byte %d flipped", at)
			assert.ErrorContains(t, verify(short), name, "cut at %d", at)
		}
		missing := shipped(t)
		delete(missing, name)
		assert.ErrorContains(t, verify(missing), name)
	}
}

// forge changes the files, and then the manifest to agree with them.
func forge(t *testing.T, change func(files fstest.MapFS, r *library.Record)) fstest.MapFS {
	files := shipped(t)
	lib, err := open(files)
	require.NoError(t, err)
	change(files, &lib.Record)
	lib.SHA256 = fmt.Sprintf("%x", sha256.Sum256(files[seedFile].Data))
	lib.ProofsSHA256 = fmt.Sprintf("%x", sha256.Sum256(files[proofFile].Data))
	files[library.ManifestFile].Data, err = library.EncodeManifest([]library.Record{lib.Record})
	require.NoError(t, err)
	return files
}

func TestAManifestThatAgreesHidesNoFault(t *testing.T) {
	for want, change := range map[string]func(fstest.MapFS, *library.Record){
		"at both position 0 and position 1": func(f fstest.MapFS, _ *library.Record) { copy(f[seedFile].Data[8:16], f[seedFile].Data) },
		"not in its turn":                   func(f fstest.MapFS, _ *library.Record) { f[seedFile].Data[0]++ },
		"top bit":                           func(f fstest.MapFS, _ *library.Record) { f[seedFile].Data[7] |= 0x80 },
		"proof 9999 does not win":           func(f fstest.MapFS, _ *library.Record) { slices.Reverse(f[proofFile].Data[len(f[proofFile].Data)-20:]) },
		"format 2":                          func(f fstest.MapFS, _ *library.Record) { f[proofFile].Data[4] = 2 },
		"upgrade fairdeal":                  func(_ fstest.MapFS, r *library.Record) { r.RulesVersion = 2 },
		"must be in":                        func(_ fstest.MapFS, r *library.Record) { r.File = "../other.bin" },
		"not a schedule":                    func(_ fstest.MapFS, r *library.Record) { r.Schedule = "lunar" },
	} {
		assert.ErrorContains(t, verify(forge(t, change)), want)
	}
}

func TestALibraryWithoutItsProofsIsRefused(t *testing.T) {
	files := shipped(t)
	delete(files, proofFile)
	lib, err := open(files)
	require.NoError(t, err)
	_, err = lib.Entry(0)
	assert.ErrorIs(t, err, library.ErrNoLibrary)
}

func TestFindGivesTheSameAnswerTheFirstTimeAndLater(t *testing.T) {
	for _, position := range []int{0, 5000, 9999} {
		catalog, err := library.Open(proofs.Source())
		require.NoError(t, err)
		want, err := catalog.All()[0].Entry(position)
		require.NoError(t, err)
		for _, s := range []seed.Seed{want.Seed, want.Seed, want.Seed + 1<<40} {
			got, found, err := catalog.Find(want.Library.Variant, s, date.FirstDaily)
			require.NoError(t, err)
			assert.Equal(t, s == want.Seed, found && got == want)
		}
	}
}

func FuzzProofFile(f *testing.F) {
	files := shipped(f)
	f.Add(files[proofFile].Data[:600])
	f.Add([]byte("FDPF\x01\x00\x00\x00\x10\x27\x00\x00\x00\x00\x00\x00\x18\x00\x00\x00\x19\x00\x00\x00\x00"))
	lib, err := open(files)
	require.NoError(f, err)
	entry, err := lib.Entry(0)
	require.NoError(f, err)
	f.Fuzz(func(t *testing.T, data []byte) {
		files[proofFile].Data = data
		if proof, err := entry.Proof(); err == nil {
			require.Equal(t, solitaire.Won, entry.Opening().Replay(proof.Moves).Result)
		}
	})
}

// FuzzManifest gives each text its own checksum, which would otherwise refuse them all.
func FuzzManifest(f *testing.F) {
	const checksum = `  "checksum": `
	files := sealed.Source(f).Seeds.(fstest.MapFS)
	body, _, _ := strings.Cut(string(files[library.ManifestFile].Data), checksum)
	f.Add(body)
	f.Fuzz(func(t *testing.T, body string) {
		files[library.ManifestFile].Data = fmt.Appendf(nil, "%s%s\"%x\"\n}\n", body, checksum, sha256.Sum256([]byte(body)))
		catalog, err := library.Open(library.Source{Seeds: files, Proofs: files})
		if err != nil || catalog.Load() != nil {
			return
		}
		for _, lib := range catalog.All() {
			entry, err := lib.Entry(lib.Count - 1)
			require.NoError(t, err)
			assert.Equal(t, sealed.Seed(sealed.Count-1), entry.Seed)
			if inclusion, err := entry.Inclusion(); err == nil {
				assert.NoError(t, inclusion.Check())
			}
		}
	})
}
