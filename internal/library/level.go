package library

import (
	"fmt"
	"slices"
	"strings"
)

// Levels are named here, and worked out by package rating, so
// that a function can serve a level without carrying the simulated players.

// A Level is a fifth of a variant's deals, by rating. The numbers are stored in ratings files. The zero value is no level.
type Level int

// The levels. No deal has the level AnyLevel, which asks for them all.
const (
	Easy Level = iota + 1
	Medium
	Hard
	Expert
	Master
	AnyLevel
)

// Levels lists those that a deal can have, easiest first.
var Levels = []Level{Easy, Medium, Hard, Expert, Master}

var levelNames = []string{"", "easy", "medium", "hard", "expert", "master", "any"}

// LevelNames lists what ParseLevel reads.
func LevelNames() []string { return slices.Clone(levelNames[Easy:]) }

// ParseLevel reads a level's name in any letter case. An empty text is no level.
func ParseLevel(text string) (Level, error) {
	level := slices.Index(levelNames, strings.ToLower(strings.TrimSpace(text)))
	if level < 0 {
		return 0, fmt.Errorf("%.20q is not a difficulty: give one of %s", text, strings.Join(LevelNames(), ", "))
	}
	return Level(level), nil
}

func (l Level) String() string { return levelNames[l] }

// Includes reports whether a deal of some level is among those that l asks for.
func (l Level) Includes(level Level) bool { return l == level || l == AnyLevel || l == 0 }

// MarshalText writes the name.
func (l Level) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText reads a name.
func (l *Level) UnmarshalText(text []byte) (err error) {
	*l, err = ParseLevel(string(text))
	return err
}

// A Scale is the highest ratings of easy, medium, hard and expert. The zero value is no scale.
type Scale [4]int

// ScaleOf returns the scale that divides some ratings, of which there must be five or more, into fifths.
func ScaleOf(ratings []int) (s Scale) {
	sorted := slices.Sorted(slices.Values(ratings))
	for i := range s {
		s[i] = sorted[len(sorted)*(i+1)/len(Levels)-1]
	}
	return s
}

// LevelOf returns the level of a rating. One on a bound takes the easier level.
func (s Scale) LevelOf(rating int) Level {
	below, _ := slices.BinarySearch(s[:], rating)
	return Easy + Level(below)
}
