package progress

import (
	"fmt"
	"strconv"
	"time"

	"sstui/game"
	"sstui/game/content"
	"sstui/game/names"
	"sstui/game/prose"
	"sstui/game/tick"
)

// Mode is a kind of run.
type Mode uint8

// The modes.
const (
	Normal Mode = iota
	Challenge
	Daily
)

// Modes holds the modes' ids.
var Modes = names.Of[Mode]("mode", "normal", "challenge", "daily")

func (m Mode) String() string                   { return Modes.ID(m) }
func (m Mode) MarshalText() ([]byte, error)     { return []byte(m.String()), nil }
func (m *Mode) UnmarshalText(text []byte) error { return Modes.Set(m, text) }

// Name returns the mode's shown name.
func (m Mode) Name() string { return [...]string{"Normal", "Challenge", "Daily"}[m] }

// Day is a UTC date, as 2006-01-02. Days sort as their text does.
type Day string

// DayOf returns the day whose daily run a setup is, or "" if it is any other run.
func DayOf(s game.Setup) Day {
	date, err := time.Parse("20060102", strconv.FormatUint(s.Seed, 10))
	if err != nil || choiceOf(s) != choiceOf(game.Daily(date)) || s.Stars > 1 || len(s.Bonuses) > 0 {
		return ""
	}
	return Day(date.Format(time.DateOnly))
}

func (d Day) validate() error {
	if _, err := time.Parse(time.DateOnly, string(d)); d != "" && err != nil {
		return fmt.Errorf("%.20q is not a date", string(d))
	}
	return nil
}

// Board says which runs are ranked against each other.
type Board struct {
	Planet   content.PlanetID `json:"planet"`
	Mode     Mode             `json:"mode"`
	Assisted bool             `json:"assisted,omitempty"`
}

// Figures is what runs are measured by: one run's, or the greatest or the sum of many.
type Figures struct {
	Stage   int `json:"stage"` // reached
	Cleared int `json:"cleared"`
	Kills   int `json:"kills"`
	Events  int `json:"events"`
	Level   int `json:"level"`
	Bosses  int `json:"bosses"`
	Wins    int `json:"wins"`
}

func (f Figures) with(other Figures, join func(a, b int) int) Figures {
	return Figures{
		join(f.Stage, other.Stage), join(f.Cleared, other.Cleared), join(f.Kills, other.Kills), join(f.Events, other.Events),
		join(f.Level, other.Level), join(f.Bosses, other.Bosses), join(f.Wins, other.Wins),
	}
}

func greater(a, b int) int { return max(a, b) }

// Result is a run that is over, as plain data.
type Result struct {
	Board
	Figures
	Day    Day            `json:"day,omitempty"` // of a daily run
	Seed   uint64         `json:"seed"`
	Time   tick.Count     `json:"ticks"` // of world time
	Ship   content.ShipID `json:"ship"`
	Stars  int            `json:"stars"`
	Modded bool           `json:"modded,omitempty"`
	// Found is the artifacts gained in the run. A profile does not keep them with its bests.
	Found []content.ArtifactID `json:"found,omitempty"`
}

// ResultOf returns a run's result. One that is still playing counts as ended where it stands.
func ResultOf(run *game.Run) Result {
	setup, tally := &run.Setup, &run.Tally
	r := Result{
		Board: Board{Planet: setup.Planet, Assisted: tally.Assisted},
		Figures: Figures{
			Stage: run.Stage.Number, Cleared: run.Stage.Number - 1, Kills: min(tally.Kills, most), Events: tally.RingsDone,
			Level: run.Pilot.Level, Bosses: len(tally.Bosses),
		},
		Day: DayOf(*setup), Seed: setup.Seed, Time: min(run.Time, most), Ship: setup.Ship, Stars: setup.Stars, Modded: len(setup.Bonuses) > 0,
	}
	if run.Outcome == game.Won {
		r.Cleared, r.Wins = r.Stage, 1
	}
	if setup.Challenge {
		r.Mode = Challenge
	} else if r.Day != "" {
		r.Mode = Daily
	}
	for _, artifact := range run.Build.Artifacts {
		if artifact.ID != setup.Starter {
			r.Found = append(r.Found, artifact.ID)
		}
	}
	return r
}

// Won reports whether the run beat its last boss.
func (r *Result) Won() bool { return r.Wins > 0 }

// Rank orders the runs of a board: the greater is the better. More stages cleared come first. Wins then go by speed,
// so that sparing the last boss to farm its escorts gains nothing, and other runs by kills.
func (r *Result) Rank() int64 {
	tieBreak := r.Kills
	if r.Won() {
		tieBreak = most - int(r.Time)
	}
	return int64(r.Cleared)*(most+1) + int64(tieBreak)
}

// String gives "won in 14:02" or "stage 4, 2,066 kills": what the run is ranked by.
func (r Result) String() string {
	if r.Won() {
		return "won in " + r.Time.Clock()
	}
	return fmt.Sprintf("stage %d, %s", r.Stage, prose.Count(r.Kills, "kill"))
}
