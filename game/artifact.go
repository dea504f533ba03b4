package game

import (
	"sstui/game/content"
	"sstui/game/tick"
)

// deepestSignal is how many times over one artifact's doings can set off another in a tick.
const deepestSignal = 8

// Artifact is a held artifact.
type Artifact struct {
	ID   content.ArtifactID
	Tier content.Rarity
	// Count is the signals or ticks toward its next firing.
	Count    int
	Cooldown tick.Count
	// Armed is set from an Unhurt trigger's firing until the ship is hit.
	Armed bool
}

// gainArtifact gives an artifact, or raises a held one by a tier.
func (r *Run) gainArtifact(id content.ArtifactID) {
	if held := r.Build.Artifact(id); held == nil {
		r.Build.Artifacts = append(r.Build.Artifacts, Artifact{ID: id})
	} else {
		held.Tier = min(held.Tier+1, content.Legendary)
		r.disarm(held) // it arms again with the new tier's figures
	}
	r.startConstant(r.Build.Artifact(id))
}

func (r *Run) startConstant(a *Artifact) {
	if a.ID.Spec().Trigger.Kind == content.Constant {
		r.fireArtifact(a, &Event{Pos: r.Ship.Pos})
	}
}

func (r *Run) runArtifacts() {
	for i := range r.Build.Artifacts {
		a := &r.Build.Artifacts[i]
		a.Cooldown.Down()
		trigger := &a.ID.Spec().Trigger
		period := tick.Of(trigger.Every.At(a.Tier))
		switch trigger.Kind {
		case content.Timed:
			if a.Count++; tick.Count(a.Count) >= period && r.fireArtifact(a, &Event{Pos: r.Ship.Pos}) {
				a.Count = 0
			}
		case content.Unhurt:
			if r.Ship.Unhurt < period {
				r.disarm(a)
			} else if !a.Armed {
				a.Armed = r.fireArtifact(a, &Event{Pos: r.Ship.Pos})
			}
		}
	}
	r.answerSignals(0)
}

func (r *Run) disarm(a *Artifact) {
	if a.Armed {
		a.Armed = false
		r.Build.Buffs = keep(r.Build.Buffs, func(b *Buff) bool { return b.From != a.ID })
	}
}

// answerSignals lets artifacts answer this tick's events from an index on, and then the events of their answers.
func (r *Run) answerSignals(next int) {
	for range deepestSignal {
		for end := len(r.events); next < end; next++ {
			if signal := r.events[next].signal(); signal != content.NoSignal {
				r.answer(signal, next)
			}
		}
	}
}

func (r *Run) answer(signal content.Signal, event int) {
	for i := range r.Build.Artifacts {
		a := &r.Build.Artifacts[i]
		trigger := &a.ID.Spec().Trigger
		if trigger.Signal != signal || a.Cooldown > 0 {
			continue
		}
		// A copy, since firing adds events.
		if cause := r.events[event]; a.Count+1 < trigger.Every.Count(a.Tier) {
			a.Count++
		} else if r.fireArtifact(a, &cause) {
			a.Count = 0
		}
	}
}

func (e *Event) signal() content.Signal {
	switch e.Type {
	case WeaponFired:
		return content.OnCast
	case EnemyHit:
		if e.Source.Kind == FromWeapon {
			return content.OnWeaponHit
		}
	case EnemyKilled:
		return content.OnKill
	case StreakReached:
		return content.OnStreak
	case ShieldHit, HullHit:
		return content.OnHurt
	case Healed:
		return content.OnHealed
	case LevelUp:
		return content.OnLevelUp
	case RingDone:
		return content.OnRingDone
	case PropBroken:
		return content.OnCrateBroken
	case CardPicked:
		if e.Card.Kind == LevelCard {
			return content.OnWeaponCard
		}
	}
	return content.NoSignal
}

// fireArtifact does an artifact's actions if its conditions hold, and reports whether they did.
func (r *Run) fireArtifact(a *Artifact, cause *Event) bool {
	spec := a.ID.Spec()
	for _, condition := range spec.When {
		if !r.holds(condition, a.Tier, cause) {
			return false
		}
	}
	a.Cooldown = tick.Of(spec.Trigger.Cooldown.At(a.Tier))
	r.emit(Event{Type: ArtifactFired, Pos: cause.Pos, Source: artifactSource(a.ID)})
	for _, action := range spec.Do {
		r.act(action, a, cause)
	}
	return true
}

func (r *Run) holds(condition content.Condition, tier content.Rarity, cause *Event) bool {
	switch c := condition.(type) {
	case content.Chance:
		return r.Random.Chance(c.Share.At(tier))
	case content.HullBelow:
		return r.Ship.HullShare() < c.Share
	case content.OrdinaryEnemy:
		e := r.Enemy(cause.Serial)
		return e != nil && !e.Elite && e.Part == nil
	}
	return false
}
