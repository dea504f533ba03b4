// Package content holds the game's tables: ships, weapons, enemies, bosses, artifacts, planets and the rest.
//
// Each kind of thing has an id type that indexes its table, and is stored as a stable string. Spec returns the row,
// which callers must not change. Distances are world units and times are seconds.
//
// Figures are the original's. One marked "own" is this port's, chosen where the original's is not known.
package content

import (
	"strings"

	"sstui/game/names"
)

// Entry is what every row has.
type Entry struct {
	ID   string
	Name string
}

func (e Entry) entry() Entry { return e }

// named returns the entry whose id is made from its shown name.
func named(name string) Entry {
	return Entry{ID: strings.ReplaceAll(strings.ToLower(name), " ", "-"), Name: name}
}

// idsOf lists the ids of a table's rows.
func idsOf[K ~uint8, Row interface{ entry() Entry }](what string, rows []Row) names.List[K] {
	ids := make([]string, len(rows))
	for i, row := range rows {
		ids[i] = row.entry().ID
	}
	return names.Of[K](what, ids...)
}

// RGB is a colour, as 0xRRGGBB.
type RGB uint32
