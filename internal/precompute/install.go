package precompute

import (
	"slices"

	"fairdeal/internal/library"
	"fairdeal/solitaire"
)

// CheckVacant refuses a directory that cannot take a variant's new library.
func CheckVacant(dir string, v *solitaire.Variant) error {
	name, _ := library.FileNames(v, 1)
	return checkVacant(dir, name, false)
}

// Install verifies a library that was made elsewhere, and puts it in a directory as Run would have. To repeat that,
// as after a kill, does nothing.
func Install(dir string, lib *library.Library) error {
	records, err := readManifest(dir)
	if err != nil || slices.ContainsFunc(records, func(r library.Record) bool { return r.File == lib.File && r.SHA256 == lib.SHA256 }) {
		return err
	}
	_, err = copyLibrary(dir, lib, lib.Record)
	return err
}
