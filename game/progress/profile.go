// Package progress is what lasts from run to run: credits, hulls and their stars, mods, what play has opened,
// challenges and personal bests.
//
// A Profile is plain data. Settle pays a finished run into it, and a Hangar spends from it and fits out the next run.
// Like the rules, the package reads no clock and does no I/O. Figures are the original's unless marked "own".
package progress

import (
	"maps"
	"slices"

	"sstui/game/content"
)

// most is where every count stops, so that no play makes a profile that cannot be read back.
const most = 1_000_000_000

// Profile is one player's progress. The zero value is a new player's.
//
// What has been opened or met is listed, not worked out from the records, so that a later change of a target neither
// takes it away nor pays it again.
type Profile struct {
	Credits int    `json:"credits"`
	Earned  Outfit `json:"earned"`
	// Free is the outfit in use while everything is open. It starts as a copy of Earned, which it never touches.
	Free *Outfit `json:"free,omitempty"`

	Planets    []content.PlanetID   `json:"planets,omitempty"`
	Starters   []content.ArtifactID `json:"starters,omitempty"`
	Challenges []ChallengeID        `json:"challenges,omitempty"`

	Records []Record `json:"records,omitempty"`
	// Dailies holds the best daily run of each of the latest days flown, newest first. Assisted ones count apart.
	Dailies []Result `json:"dailies,omitempty"`
}

// Outfit is what has been bought and chosen.
type Outfit struct {
	Choice Choice                 `json:"choice"`
	Stars  map[content.ShipID]int `json:"stars,omitempty"` // of each hull bought or raised
	Cells  int                    `json:"cells,omitempty"` // of the grid, bought
	Fitted []Fitting              `json:"fitted,omitempty"`
	Spare  []Stack                `json:"spare,omitempty"`
}

// Choice is what the next run is flown with.
type Choice struct {
	Ship      content.ShipID     `json:"ship"`
	Planet    content.PlanetID   `json:"planet"`
	Starter   content.ArtifactID `json:"artifact"`
	Challenge bool               `json:"challenge,omitempty"`
}

// Clone returns a copy that shares nothing with p.
func (p *Profile) Clone() Profile {
	clone := Profile{
		Credits: p.Credits, Earned: *p.Earned.clone(),
		Planets: slices.Clone(p.Planets), Starters: slices.Clone(p.Starters), Challenges: slices.Clone(p.Challenges),
		Records: slices.Clone(p.Records), Dailies: slices.Clone(p.Dailies),
	}
	if p.Free != nil {
		clone.Free = p.Free.clone()
	}
	return clone
}

func (o Outfit) clone() *Outfit {
	o.Stars, o.Fitted, o.Spare = maps.Clone(o.Stars), slices.Clone(o.Fitted), slices.Clone(o.Spare)
	return &o
}

func add(a, b int) int { return min(a+b, most) }
