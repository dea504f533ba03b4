package progress

import (
	"slices"

	"sstui/game/content"
	"sstui/game/names"
	"sstui/game/prose"
)

// Measure is one of a run's Figures.
type Measure uint8

// The measures.
const (
	Stage Measure = iota
	Cleared
	Kills
	Events
	Level
	Bosses
	Wins
)

var measures = [...]struct{ name, verb, noun string }{
	Stage: {name: "Stage", noun: "stage"}, Level: {name: "Level", noun: "level"},
	Cleared: {"Stages", "Clear", "stage"}, Kills: {"Kills", "Get", "kill"}, Events: {"Events", "Finish", "event"},
	Bosses: {"Bosses", "Beat", "boss"}, Wins: {"Wins", "Win", "run"},
}

// Name returns the measure's shown name.
func (m Measure) Name() string { return measures[m].name }

// Of returns the measure's figure.
func (m Measure) Of(f Figures) int {
	return [...]int{Stage: f.Stage, Cleared: f.Cleared, Kills: f.Kills, Events: f.Events, Level: f.Level, Bosses: f.Bosses, Wins: f.Wins}[m]
}

// Goal is a figure to reach, in one run or over all of them.
type Goal struct {
	Measure  Measure
	Target   int
	Lifetime bool
}

// Amount gives "200 kills".
func (g Goal) Amount() string { return prose.Count(g.Target, measures[g.Measure].noun) }

// String gives "Get 200 kills in one run" or "Beat 5 bosses in all".
func (g Goal) String() string {
	text := measures[g.Measure].verb + " " + g.Amount()
	if g.Lifetime {
		return text + " in all"
	}
	return text + " in one run"
}

// Progress is how far a goal has come.
type Progress struct {
	Goal
	Have int // no more than the target
}

// Met reports whether the goal is reached.
func (p Progress) Met() bool { return p.Have >= p.Target }

// Share is the part of the way that is done.
func (p Progress) Share() float64 { return float64(p.Have) / float64(max(p.Target, 1)) }

// Tally gives "120 of 200".
func (p Progress) Tally() string { return prose.Number(p.Have) + " of " + prose.Number(p.Target) }

func (g Goal) progress(record Record, met bool) Progress {
	switch {
	case met:
		return Progress{g, g.Target}
	case g.Lifetime:
		return Progress{g, min(g.Measure.Of(record.Total), g.Target)}
	}
	return Progress{g, min(g.Measure.Of(record.Most), g.Target)}
}

// planetGoals opens each planet, in the planets' order (own). Runs anywhere count, so no planet is a wall.
var planetGoals = [...]Goal{
	{Kills, 0, true}, {Kills, 500, true}, {Events, 15, true}, {Cleared, 8, true}, {Kills, 15_000, true}, {Bosses, 6, true},
	{Events, 120, true}, {Cleared, 40, true}, {Kills, 100_000, true}, {Bosses, 25, true}, {Wins, 5, true},
}

// Toward returns how near a planet is to being opened by play.
func (p *Profile) Toward(planet content.PlanetID) Progress {
	return planetGoals[planet].progress(p.Lifetime(), slices.Contains(p.Planets, planet))
}

// ChallengeID names a challenge.
type ChallengeID uint8

// ChallengeSpec is a goal on one planet, which pays once.
type ChallengeSpec struct {
	Goal
	Planet  content.PlanetID
	Rarity  content.Rarity
	Credits int
}

const creditsAGem = 10 // own

type byRarity [content.Legendary + 1]int

var (
	challengeGems = byRarity{5, 15, 40, 100, 300}

	challengeKinds = [...]struct {
		id      string
		measure Measure
	}{{"stages", Cleared}, {"kills", Kills}, {"events", Events}}

	// challengeTargets has each of the first planets' targets for each kind (own). Epic and legendary kills and events
	// count over all runs there.
	challengeTargets = [...][len(challengeKinds)]byRarity{
		{{1, 3, 5, 8, 10}, {200, 1500, 4000, 25_000, 100_000}, {1, 8, 20, 100, 250}},
		{{1, 3, 5, 8, 10}, {300, 2000, 5000, 30_000, 120_000}, {3, 10, 22, 120, 300}},
		{{1, 3, 5, 8, 10}, {500, 4000, 12_000, 60_000, 250_000}, {5, 12, 25, 150, 350}},
	}
)

// Challenges holds the challenges' ids, such as "landing-site-kills-rare".
var Challenges, challenges = listChallenges()

func listChallenges() (list names.List[ChallengeID], specs []ChallengeSpec) {
	var ids []string
	for i, kinds := range challengeTargets {
		planet := content.PlanetID(i)
		for k, kind := range challengeKinds {
			for _, rarity := range content.Rarities.All() {
				goal := Goal{kind.measure, kinds[k][rarity], kind.measure != Cleared && rarity >= content.Epic}
				specs = append(specs, ChallengeSpec{goal, planet, rarity, challengeGems[rarity] * creditsAGem})
				ids = append(ids, planet.String()+"-"+kind.id+"-"+rarity.String())
			}
		}
	}
	return names.Of[ChallengeID]("challenge", ids...), specs
}

func (id ChallengeID) Spec() *ChallengeSpec             { return &challenges[id] }
func (id ChallengeID) String() string                   { return Challenges.ID(id) }
func (id ChallengeID) MarshalText() ([]byte, error)     { return []byte(id.String()), nil }
func (id *ChallengeID) UnmarshalText(text []byte) error { return Challenges.Set(id, text) }

// Challenge returns how far a challenge has come.
func (p *Profile) Challenge(id ChallengeID) Progress {
	return id.Spec().progress(p.On(id.Spec().Planet), slices.Contains(p.Challenges, id))
}
