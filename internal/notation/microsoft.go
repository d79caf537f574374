package notation

import (
	"strings"

	"fairdeal/solitaire"
)

// The names of Microsoft's numbered deals: in an address, in place of a game and a variant, and for people.
const (
	MicrosoftPath  = "freecell/microsoft"
	MicrosoftTitle = "Microsoft FreeCell"
)

var microsoftNumber = pattern(`(?i)^(?:(?:ms|microsoft|freecell|game|deal|number|no)[\s_:.-]*)*#?\s*(\d+|\d{1,3}(?:,\d{3})+)$`)

// MicrosoftDeal reads a deal's number as people and other programs write it: 617, #617, ms617 or 11,982.
func MicrosoftDeal(text string) (solitaire.MicrosoftDeal, error) {
	if number, err := solitaire.ParseMicrosoftDeal(text); err == nil || len(text) > MaxPastedSize {
		return number, err
	} else if found := microsoftNumber().FindStringSubmatch(strings.TrimSpace(text)); found != nil {
		text = strings.ReplaceAll(found[1], ",", "")
	}
	return solitaire.ParseMicrosoftDeal(text)
}
