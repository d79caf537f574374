package library

import (
	"encoding/json"
	"io/fs"
	"sync"

	"github.com/tidwall/gjson"
)

// OpenLazily is Open for a function that must start at once. It reads a built-in game's records, and that game's file,
// only when the game is first asked for. A fault in those records then leaves the game with no library, so the source
// must be one that Open has accepted, as a build checks. The zero Source has no libraries.
func OpenLazily(source Source) (*Catalog, error) {
	catalog := newCatalog()
	if source.Seeds == nil {
		return catalog, nil
	}
	if err := catalog.addLazily(source); err != nil {
		return nil, source.fault(ManifestFile, err)
	}
	return catalog, nil
}

func (c *Catalog) addLazily(source Source) (err error) {
	if c.manifests, err = fs.ReadFile(source.Seeds, ManifestFile); err != nil {
		return err
	}
	byGame, own := map[string][]string{}, []string{}
	for _, record := range gjson.GetBytes(c.manifests, "libraries").ForEach {
		if record.Get("game_file").Exists() {
			own = append(own, record.Raw)
		} else {
			game := record.Get("game").Str
			byGame[game] = append(byGame[game], record.Raw)
		}
	}
	c.unread = map[string]func() *Catalog{}
	for game, records := range byGame {
		c.unread[game] = sync.OnceValue(func() *Catalog {
			one := newCatalog()
			if one.addEncoded(records, source) != nil {
				return newCatalog()
			}
			return one
		})
	}
	return c.addEncoded(own, source)
}

func (c *Catalog) addEncoded(records []string, source Source) error {
	for _, text := range records {
		var record Record
		if err := json.Unmarshal([]byte(text), &record); err != nil {
			return err
		} else if err := c.addRecord(record, source); err != nil {
			return err
		}
	}
	return nil
}
