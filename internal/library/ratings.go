package library

import (
	"errors"
	"fmt"
	"io/fs"

	"fairdeal/solitaire"
)

// A ratings file is "FDRT" and its format in 32 bits, and then a record for each seed:
//
//	bytes 0, 1  the rating
//	byte  2     the level
//	byte  3     flags
//	bytes 4, 5  the passes and the cells that the proof needs
//	bytes 6, 7  those that the strict proof needs, or zeros
const (
	ratingsMagic      = "FDRT"
	ratingsFormat     = 1
	ratingsHeaderSize = 8
	gradeSize         = 8

	flagProofReturns  = 1
	flagHasStrict     = 2
	flagStrictReturns = 4
)

// NewRatings begins a ratings file.
func NewRatings() []byte { return le.AppendUint32([]byte(ratingsMagic), ratingsFormat) }

// AppendGrade appends one record of a ratings file.
func AppendGrade(file []byte, g Grade) []byte {
	var flags byte
	if g.Proof.Returns {
		flags |= flagProofReturns
	}
	if g.HasStrict {
		flags |= flagHasStrict
	}
	if g.Strict.Returns {
		flags |= flagStrictReturns
	}
	return append(le.AppendUint16(file, uint16(g.Rating)), byte(g.Level), flags, g.Proof.Passes, g.Proof.Cells, g.Strict.Passes, g.Strict.Cells)
}

func gradeAt(file []byte, index int) Grade {
	r := file[ratingsHeaderSize+index*gradeSize:][:gradeSize]
	return Grade{
		Rating: int(le.Uint16(r)), Level: Level(r[2]), Proof: Needs{r[4], r[5], r[3]&flagProofReturns != 0},
		Strict: Needs{r[6], r[7], r[3]&flagStrictReturns != 0}, HasStrict: r[3]&flagHasStrict != 0,
	}
}

// RatingsBytes returns a rated library's ratings file, which the caller must not change. Errors wrap ErrNoLibrary.
func (l *Library) RatingsBytes() ([]byte, error) { return orNoLibrary(l.ratings()) }

func (l *Library) loadRatings() ([]byte, error) {
	data, err := fs.ReadFile(l.ratingsSource.Seeds, l.Ratings.File)
	if err == nil {
		err = l.checkRatings(data)
	}
	if err != nil {
		return nil, l.ratingsSource.fault(l.Ratings.File, err)
	}
	return data, nil
}

func (l *Library) checkRatings(data []byte) error {
	switch {
	case fingerprint(data) != l.Ratings.SHA256:
		return errChanged
	case len(data) < ratingsHeaderSize || string(data[:4]) != ratingsMagic:
		return errors.New("it is no ratings file: restore the file")
	case le.Uint32(data[4:]) != ratingsFormat:
		return fmt.Errorf("it has format %d, and this release reads %d: upgrade fairdeal", le.Uint32(data[4:]), ratingsFormat)
	case len(data) != ratingsHeaderSize+l.Count*gradeSize:
		return fmt.Errorf("its size, %d bytes, does not suit %d seeds: restore the file", len(data), l.Count)
	}
	return nil
}

// Holds reports whether a stored line of the deal is known to win under some rules of its variant.
func (e Entry) Holds(rules solitaire.Rules) (bool, error) {
	if rules.WithoutLooser() == e.Library.Variant.Rules() {
		return true, nil // with no need to load the ratings
	}
	grade, err := e.Grade()
	return err == nil && e.Library.Rated() && grade.Holds(rules), err
}

// Grade returns the deal's record. In a library with no ratings it is the zero Grade, which has no level.
func (e Entry) Grade() (Grade, error) {
	if !e.Library.Rated() {
		return Grade{}, nil
	}
	file, err := e.Library.RatingsBytes()
	if err != nil {
		return Grade{}, err
	}
	grade := gradeAt(file, e.Index)
	if err := grade.check(); err != nil {
		return Grade{}, e.Library.ratingsFault(e.Index, err)
	}
	return grade, nil
}

func (l *Library) ratingsFault(index int, err error) error {
	return l.ratingsSource.fault(l.Ratings.File, fmt.Errorf("record %d: %w", index, err))
}
