package game

import "sstui/game/content"

// SourceKind is the kind of thing that damaged an enemy.
type SourceKind uint8

// The kinds of source.
const (
	FromWorld SourceKind = iota // a prop, an event ring or the revive's shockwave
	FromWeapon
	FromArtifact
	FromRamming
)

// Source is what damaged an enemy.
type Source struct {
	Kind     SourceKind
	Weapon   content.WeaponID
	Artifact content.ArtifactID
}

func weaponSource(id content.WeaponID) Source     { return Source{Kind: FromWeapon, Weapon: id} }
func artifactSource(id content.ArtifactID) Source { return Source{Kind: FromArtifact, Artifact: id} }

func (s Source) entry() content.Entry {
	switch s.Kind {
	case FromWeapon:
		return s.Weapon.Spec().Entry
	case FromArtifact:
		return s.Artifact.Spec().Entry
	case FromRamming:
		return content.Entry{ID: "ramming", Name: "Ramming"}
	}
	return content.Entry{ID: "world", Name: "Surroundings"}
}

// ID returns the source's stable id.
func (s Source) ID() string { return s.entry().ID }

// Name returns the source's shown name.
func (s Source) Name() string { return s.entry().Name }

// HasTag reports whether the source is a weapon with the tag.
func (s Source) HasTag(tag content.Tag) bool {
	return s.Kind == FromWeapon && s.Weapon.Spec().HasTag(tag)
}

// AttackerKind is the kind of thing that damaged the ship.
type AttackerKind uint8

// The kinds of attacker.
const (
	ByBurnout AttackerKind = iota
	ByEnemy
	ByBoss
	ByAffix
	ByProp
)

// Attacker is what damaged the ship.
type Attacker struct {
	Kind  AttackerKind
	Enemy content.EnemyID
	Boss  content.BossID
	Affix content.AffixID
	Prop  content.PropID
}

func (a Attacker) entry() content.Entry {
	switch a.Kind {
	case ByEnemy:
		return a.Enemy.Spec().Entry
	case ByBoss:
		return a.Boss.Spec().Entry
	case ByAffix:
		return a.Affix.Spec().Entry
	case ByProp:
		return a.Prop.Spec().Entry
	}
	return content.Entry{ID: "burnout", Name: "Burnout"}
}

// ID returns the attacker's stable id.
func (a Attacker) ID() string { return a.entry().ID }

// Name returns the attacker's shown name.
func (a Attacker) Name() string { return a.entry().Name }
