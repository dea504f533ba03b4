package game

import "sstui/game/names"

// A state is stored with these ids in place of numbers, so that a later release may add or reorder values.
var (
	choices       = names.Of[Choice]("choice", "none", "pick", "reroll", "banish", "skip", "abandon")
	phases        = names.Of[Phase]("phase", "approaching", "winding-up", "striking", "resting")
	stagePhases   = names.Of[StagePhase]("stage phase", "arriving", "underway", "cleared", "leaving")
	moodIDs       = names.Of[Mood]("mood", "guardian", "conductor", "predator", "demon")
	hazardKinds   = names.Of[HazardKind]("hazard", "blast", "zone", "beam", "gun", "dash", "hatch")
	snapshots     = names.Of[Snapshot]("slot snapshot", "none", "free", "full")
	sourceKinds   = names.Of[SourceKind]("source", "world", "weapon", "artifact", "ramming")
	attackerKinds = names.Of[AttackerKind]("attacker", "burnout", "enemy", "boss", "affix", "prop")
	motions       = names.Of[Motion]("motion",
		"flying", "outbound", "returning", "tethered", "swinging", "fencing", "chaining", "lobbed",
		"falling", "bombing", "wreathing", "circling", "lingering", "flaring", "burning", "smouldering")
)

func (c Choice) String() string                   { return choices.ID(c) }
func (c Choice) MarshalText() ([]byte, error)     { return []byte(c.String()), nil }
func (c *Choice) UnmarshalText(text []byte) error { return choices.Set(c, text) }

func (p Phase) String() string                   { return phases.ID(p) }
func (p Phase) MarshalText() ([]byte, error)     { return []byte(p.String()), nil }
func (p *Phase) UnmarshalText(text []byte) error { return phases.Set(p, text) }

func (p StagePhase) String() string                   { return stagePhases.ID(p) }
func (p StagePhase) MarshalText() ([]byte, error)     { return []byte(p.String()), nil }
func (p *StagePhase) UnmarshalText(text []byte) error { return stagePhases.Set(p, text) }

func (m Mood) String() string                   { return moodIDs.ID(m) }
func (m Mood) MarshalText() ([]byte, error)     { return []byte(m.String()), nil }
func (m *Mood) UnmarshalText(text []byte) error { return moodIDs.Set(m, text) }

func (k HazardKind) String() string                   { return hazardKinds.ID(k) }
func (k HazardKind) MarshalText() ([]byte, error)     { return []byte(k.String()), nil }
func (k *HazardKind) UnmarshalText(text []byte) error { return hazardKinds.Set(k, text) }

func (s Snapshot) String() string                   { return snapshots.ID(s) }
func (s Snapshot) MarshalText() ([]byte, error)     { return []byte(s.String()), nil }
func (s *Snapshot) UnmarshalText(text []byte) error { return snapshots.Set(s, text) }

func (k SourceKind) String() string                   { return sourceKinds.ID(k) }
func (k SourceKind) MarshalText() ([]byte, error)     { return []byte(k.String()), nil }
func (k *SourceKind) UnmarshalText(text []byte) error { return sourceKinds.Set(k, text) }

func (k AttackerKind) String() string                   { return attackerKinds.ID(k) }
func (k AttackerKind) MarshalText() ([]byte, error)     { return []byte(k.String()), nil }
func (k *AttackerKind) UnmarshalText(text []byte) error { return attackerKinds.Set(k, text) }

func (m Motion) String() string                   { return motions.ID(m) }
func (m Motion) MarshalText() ([]byte, error)     { return []byte(m.String()), nil }
func (m *Motion) UnmarshalText(text []byte) error { return motions.Set(m, text) }
