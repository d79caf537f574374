package library

import (
	"errors"
	"fmt"
	"slices"
	"sort"
	"strings"

	"fairdeal/internal/date"
	"fairdeal/solitaire"
)

// ErrEmptySelection marks a choice that no deal meets.
var ErrEmptySelection = errors.New("that selection is empty")

// A Choice asks for deals of a level that hold under some rules.
type Choice struct {
	Rules      solitaire.Rules
	Difficulty Level
}

// Plain returns the choice that asks for nothing but a variant.
func Plain(v *solitaire.Variant) Choice { return Choice{Rules: v.Rules()} }

// IsPlain reports whether the choice has the plain dailies: it names no difficulty, and any house rule is a looser one.
func (c Choice) IsPlain() bool {
	return c.Difficulty == 0 && c.Rules.WithoutLooser() == c.Rules.Variant().Rules()
}

// CanSelect reports whether ratings say which deals hold under the choice's rules.
func (c Choice) CanSelect() bool {
	_, known := limitOf(c.Rules)
	return known
}

// Parameters returns the choice as a query writes it: "difficulty=easy&max_passes=3".
func (c Choice) Parameters() string {
	parameters := strings.ReplaceAll(c.Rules.House().String(), ",", "&")
	if c.Difficulty != 0 {
		parameters = strings.TrimSuffix("difficulty="+c.Difficulty.String()+"&"+parameters, "&")
	}
	return parameters
}

// A filter is all of a choice that decides its selection. There are few, however many choices there are.
type filter struct {
	level Level
	limit Needs
}

func (f filter) admits(g Grade) bool { return f.level.Includes(g.Level) && g.within(f.limit) }

// A Selection is the entries of a library that meet a choice, in order. It is never empty.
type Selection struct {
	Library *Library
	Choice  Choice
	Count   int

	filter  filter
	ratings []byte
	// before counts the selected entries ahead of each block. It finds one nearly as fast as a list of them all,
	// and is small enough to keep for every filter.
	before []int32
}

const blockSize = 128

// Select returns a choice's deals on a date, from the newest rated version whose cutover has come and that was not
// added sealed. Errors wrap ErrVariantHasNone, ErrEmptySelection or ErrNoLibrary.
func (c *Catalog) Select(choice Choice, day date.Date) (*Selection, error) {
	v := choice.Rules.Variant()
	if err := CheckVariant(v); err != nil {
		return nil, err
	}
	if lib := c.selectedFrom(v, day); lib != nil {
		return lib.Select(choice)
	}
	return nil, fmt.Errorf("%w, since no library of %s has ratings on %s: leave out the difficulty and the house rules", ErrEmptySelection, v.Title(), day)
}

func (c *Catalog) selectedFrom(v *solitaire.Variant, day date.Date) *Library {
	for _, lib := range slices.Backward(c.Versions(v)) {
		if lib.Rated() && !lib.Sealed() && lib.Cutover <= day {
			return lib
		}
	}
	return nil
}

// Select returns a choice's deals in one rated library.
func (l *Library) Select(choice Choice) (*Selection, error) {
	limit, known := limitOf(choice.Rules)
	if !known {
		return nil, fmt.Errorf("%w, since the deals of %s were not proven under %s: `fairdeal winnable --proven` finds one that is",
			ErrEmptySelection, l.Variant.Title(), choice.Rules.WithoutLooser().House())
	}
	f := filter{choice.Difficulty, limit}
	kept, ok := l.selections.Load(f)
	if !ok {
		ratings, err := l.RatingsBytes()
		if err != nil {
			return nil, err
		}
		kept, _ = l.selections.LoadOrStore(f, newSelection(l, f, ratings))
	}
	if selection := kept.(Selection); selection.Count > 0 {
		selection.Choice = choice
		return &selection, nil
	}
	return nil, fmt.Errorf("%w, since no deal of %s is stored with %s: choose another difficulty, or looser house rules",
		ErrEmptySelection, l.Variant.Title(), strings.ReplaceAll(choice.Parameters(), "&", " and "))
}

func newSelection(l *Library, f filter, ratings []byte) Selection {
	s := Selection{Library: l, filter: f, ratings: ratings, before: make([]int32, 0, l.Count/blockSize+1)}
	for i := range l.Count {
		if i%blockSize == 0 {
			s.before = append(s.before, int32(s.Count))
		}
		if s.admits(i) {
			s.Count++
		}
	}
	return s
}

func (s *Selection) admits(index int) bool { return s.filter.admits(gradeAt(s.ratings, index)) }

// Entry returns the deal at a place in the selection, from 0 to Count-1.
func (s *Selection) Entry(place int) (Entry, error) {
	block := sort.Search(len(s.before), func(b int) bool { return int(s.before[b]) > place }) - 1
	for i, next := block*blockSize, int(s.before[block]); ; i++ {
		if s.admits(i) {
			if next == place {
				return s.Library.Entry(i)
			}
			next++
		}
	}
}
