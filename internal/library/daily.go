package library

import (
	"errors"
	"fmt"

	"fairdeal/internal/date"
	"fairdeal/solitaire"
)

// This file says which dates have a daily challenge, and which deal each one gets.
// The formula is permanent, and docs/libraries.md states it.

// Salt is the last element of the hashed tuple. It is that of the Elixir service whose library
// format this is, so that one file gives both services the same seed on the same date.
const Salt = "cards4.net.daily"

// CheckDate's errors wrap these.
var (
	ErrBeforeShip = errors.New("Daily challenges begin on " + date.FirstDaily.String())
	ErrFutureDate = errors.New("that daily is not out yet")
)

// CheckDate says why a date has no daily, of cards or of puzzles, as of today.
func CheckDate(day, today date.Date) error {
	switch {
	case day < date.FirstDaily:
		return fmt.Errorf("%w: choose that date or a later one", ErrBeforeShip)
	case day > today:
		return fmt.Errorf("%w: today is %s in UTC, so choose that date or an earlier one", ErrFutureDate, today)
	}
	return nil
}

// DailyNumber counts the dailies from 1.
func DailyNumber(day date.Date) int { return int(day-date.FirstDaily) + 1 }

// A Pick is a date's deal, with each step that led to it.
type Pick struct {
	Entry
	Date   date.Date
	Choice Choice
	// Hash is phash2 of {game, variant, date, Salt}. The sequential schedule has none, and leaves it 0.
	Hash uint32
	// Selection is nil for a plain choice. For any other, Place is the entry's place in it. That of a planned
	// version only counts its days, and lists no entries.
	Selection *Selection
	Place     int
}

// PlainDaily returns a variant's plain daily, as Daily does.
func PlainDaily(catalog *Catalog, v *solitaire.Variant, day, today date.Date) (Pick, error) {
	return Daily(catalog, Plain(v), day, today)
}

// Daily returns a choice's deal for a date, if that date has come. Its errors wrap those of CheckDate, and of the
// catalog's InForce and Select; it never falls back on an unproven seed.
func Daily(catalog *Catalog, choice Choice, day, today date.Date) (Pick, error) {
	v := choice.Rules.Variant()
	if err := CheckVariant(v); err != nil {
		return Pick{}, err
	}
	if err := CheckDate(day, today); err != nil {
		return Pick{}, err
	}
	if err := catalog.checkBegun(v, day); err != nil {
		return Pick{}, err
	}
	pick := Pick{Date: day, Choice: choice}
	if lib := catalog.versionOn(v, day); lib != nil && lib.Schedule == Planned && lib.Plan.serves(choice.Rules) {
		return pick.fromPlan(lib)
	} else if !choice.IsPlain() {
		return pick.fromSelection(catalog)
	}
	lib, err := catalog.InForce(v, day)
	if err != nil {
		return Pick{}, err
	}
	index := int(day-lib.Cutover) % lib.Count
	if lib.Schedule == Hashed {
		pick.Hash = phash2([2]string{v.Game(), v.Name()}, [2]string{day.String(), Salt})
		index = int(pick.Hash % uint32(lib.Count))
	}
	pick.Entry, err = lib.Entry(index)
	return pick, err
}

// Secret reports whether the deal could not be known before its day.
func (p Pick) Secret() bool { return p.Library.Sealed() && p.Date < p.Library.End() }

// fromPlan gives the choice its level's deal, whichever rules it names, and with no level or any the plain daily.
func (p Pick) fromPlan(lib *Library) (Pick, error) {
	positions, err := lib.positions()
	if err != nil {
		return Pick{}, err
	}
	day, track := lib.Plan.dayOf(int(p.Date-lib.Cutover)), int(p.Choice.Difficulty)%tracks
	if !p.Choice.IsPlain() {
		p.Selection, p.Place = &Selection{Library: lib, Choice: p.Choice, Count: lib.Plan.Days}, day
	}
	p.Entry, err = lib.Entry(int(positions[day*tracks+track]))
	return p, err
}

// fromSelection goes through the selection in order, whatever its library's schedule: a hash would soon repeat the
// deals of a small one.
func (p Pick) fromSelection(catalog *Catalog) (_ Pick, err error) {
	if p.Selection, err = catalog.Select(p.Choice, p.Date); err != nil {
		return Pick{}, err
	}
	p.Place = int(p.Date-p.Selection.Library.Cutover) % p.Selection.Count
	p.Entry, err = p.Selection.Entry(p.Place)
	return p, err
}
