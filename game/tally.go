package game

import (
	"cmp"
	"slices"

	"sstui/game/content"
	"sstui/game/tick"
)

// Tally is the record of a run, for its results.
type Tally struct {
	Kills      int
	BestStreak int
	RingsDone  int
	HullLost   float64
	Assisted   bool // at any time; see Assists.Eases
	// FirstLevelUp is the world time of the first level gained, or 0.
	FirstLevelUp tick.Count
	// LastHitBy is the cause of death, once the run is lost.
	LastHitBy Attacker
	Damage    []SourceTally `json:",omitempty"`
	Bosses    []BossTally   `json:",omitempty"`
	Timeline  []Moment      `json:",omitempty"` // one for each TimelineStep
}

// SourceTally is what one source of damage has done.
type SourceTally struct {
	Source Source
	Damage float64
	Kills  int
}

// BossTally is a boss that was beaten, and how long that took.
type BossTally struct {
	Boss  content.BossID
	Fight tick.Count
}

// TimelineStep is the world time between moments.
const TimelineStep = 5 * tick.Rate

// Moment is how the run stood at one time.
type Moment struct {
	Stage, Level, Kills int
	HullShare           float64
}

func (t *Tally) of(source Source) *SourceTally {
	i := slices.IndexFunc(t.Damage, func(s SourceTally) bool { return s.Source == source })
	if i < 0 {
		i, t.Damage = len(t.Damage), append(t.Damage, SourceTally{Source: source})
	}
	return &t.Damage[i]
}

func (t *Tally) sample(r *Run) {
	if r.Time%TimelineStep == 0 && len(t.Timeline) < MaxThings {
		t.Timeline = append(t.Timeline, Moment{r.Stage.Number, r.Pilot.Level, t.Kills, r.Ship.HullShare()})
	}
}

// ByDamage returns a copy of Damage, the greatest first.
func (t *Tally) ByDamage() []SourceTally {
	return slices.SortedStableFunc(slices.Values(t.Damage), func(a, b SourceTally) int { return cmp.Compare(b.Damage, a.Damage) })
}
