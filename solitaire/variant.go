package solitaire

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"fairdeal/games"
)

// DefaultVariant is the name of a game's only variant.
const DefaultVariant = "default"

// A Variant is a named way to deal and play, from a game file. It has the methods of its standard Rules, and never
// changes. Its String is "{game}-{variant}", the stem of its file names.
type Variant struct {
	standard
	game, name                        string
	gameTitle, title, family, summary string
	page                              string
	daily, sitemap                    bool
	pileRows                          int
	deal                              deal
	scoring                           *scoring
	vegas                             bool
	file                              string
	builtIn                           bool
}

// standard lets a Variant have the methods of Rules without a field that a caller could set.
type standard = Rules

// Rules returns the variant's standard rules.
func (v *Variant) Rules() Rules { return v.standard }

// Game is the game's name in routes and file names.
func (v *Variant) Game() string { return v.game }

// Name is the variant's name in routes and file names.
func (v *Variant) Name() string { return v.name }

// Title names the variant for players.
func (v *Variant) Title() string { return v.title }

// GameTitle names the game for players, whatever the variant.
func (v *Variant) GameTitle() string { return v.gameTitle }

// Family is the heading under which a list shows the game. It is empty if the file gives none.
func (v *Variant) Family() string { return v.family }

// Summary states the rules in a few sentences of English: the file's own, or else those of Explain.
func (v *Variant) Summary() string {
	if v.summary != "" {
		return v.summary
	}
	var sentences []string
	for _, message := range v.Explain() {
		sentences = append(sentences, message.String())
	}
	return strings.Join(sentences, " ")
}

// HasDaily reports whether the variant is meant to have a library and a daily challenge.
func (v *Variant) HasDaily() bool { return v.daily }

// Page is the path of the daily's page, or "" if there is no daily.
func (v *Variant) Page() string { return v.page }

// InSitemap reports whether the sitemap lists that page.
func (v *Variant) InSitemap() bool { return v.sitemap && v.daily }

// PileRows is the number of rows in which a table lays the piles out.
func (v *Variant) PileRows() int { return v.pileRows }

// HasVegas reports whether the game has a Vegas score. Vegas allows as many passes as a draw turns cards.
func (v *Variant) HasVegas() bool { return v.vegas }

// BuiltIn reports whether Find gives this very variant, so that its name is enough to tell another program the rules.
func (v *Variant) BuiltIn() bool { return v.builtIn }

// File returns the game file that the variant was read from, as JSON without white space.
func (v *Variant) File() string { return v.file }

// builtIn reads each game's file when it is first asked for, since most programs need one.
var builtIn = func() map[string]func() Catalogue {
	all := map[string]func() Catalogue{}
	for _, name := range games.Names() {
		all[name] = sync.OnceValue(func() Catalogue {
			file, missing := games.File(name)
			variants, err := ParseGame(file)
			if err = cmp.Or(missing, err); err != nil {
				panic(err)
			}
			for _, v := range variants {
				v.builtIn = true
			}
			return variants
		})
	}
	return all
}()

// A Catalogue is a list of variants, with those of each game together.
type Catalogue []*Variant

// Variants lists the built-in variants, the best known first.
func Variants() (all Catalogue) {
	for _, name := range games.Names() {
		all = append(all, builtIn[name]()...)
	}
	return all
}

// Games lists the names of the built-in games.
func Games() []string { return games.Names() }

// Find's errors wrap these.
var (
	ErrUnknownGame    = errors.New("unknown game")
	ErrUnknownVariant = errors.New("unknown variant")
)

// Find returns a built-in variant, as Catalogue.Find does.
func Find(game, variant string) (*Variant, error) {
	if variants, ok := builtIn[strings.ToLower(game)]; ok {
		return variants().Find(game, variant)
	}
	return nil, unknownGame(game, Games())
}

// Find returns the variant of a game, reading both names in any letter case. An empty variant is DefaultVariant.
func (c Catalogue) Find(game, variant string) (*Variant, error) {
	variant = cmp.Or(variant, DefaultVariant)
	var names []string
	for _, v := range c {
		if strings.EqualFold(v.game, game) {
			if strings.EqualFold(v.name, variant) {
				return v, nil
			}
			names = append(names, v.name)
		}
	}
	if names == nil {
		return nil, unknownGame(game, c.Games())
	}
	return nil, fmt.Errorf("%w %.30q of %s: use one of %s",
		ErrUnknownVariant, variant, strings.ToLower(game), strings.Join(names, ", "))
}

func unknownGame(game string, known []string) error {
	return fmt.Errorf("%w %.30q: use one of %s", ErrUnknownGame, game, strings.Join(known, ", "))
}

// Games lists the games' names.
func (c Catalogue) Games() []string {
	names := make([]string, len(c))
	for i, v := range c {
		names[i] = v.game
	}
	return slices.Compact(names)
}

// Dailies lists the variants that have a daily challenge.
func (c Catalogue) Dailies() Catalogue {
	return slices.DeleteFunc(slices.Clone(c), func(v *Variant) bool { return !v.daily })
}
