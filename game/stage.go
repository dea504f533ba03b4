package game

import (
	"slices"

	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/terrain"
	"sstui/game/tick"
)

const (
	// StageTicks is the countdown of a stage without a boss.
	StageTicks = 240 * tick.Rate
	// ArriveTicks is how long the ship takes to fade in. The countdown waits for it.
	ArriveTicks = 48
	// LeaveTicks is the fade between stages.
	LeaveTicks = 18
	// After a boss falls there is time to gather what it left (own).
	spoilsTicks  = 8 * tick.Rate
	victoryTicks = 3 * tick.Rate

	startClearing  = 200
	bossHomeAbove  = 280 // the ship's start (own)
	stageMendShare = 0.5 // of the hull, between stages (own)
	difficultyKept = 0.25
)

// StagePhase is how far a stage has come.
type StagePhase uint8

// The phases of a stage.
const (
	Arriving StagePhase = iota
	Underway
	Cleared // its boss is dead
	Leaving // frozen, for the artifact pick and then the fade
)

// Stage is one leg of a run, with a world of its own. The ship starts it at the origin.
type Stage struct {
	Number int // from 1
	Kind   content.StageKind
	Phase  StagePhase
	// Time counts while the stage is underway, and PhaseTime from the start of any other phase.
	Time, PhaseTime tick.Count
	Scale           Scale
	Supply          Supply
	Ground
}

// Scale is what a stage multiplies its enemies' figures by.
type Scale struct{ HP, Damage, Speed, Count, AttackSpeed float64 }

var (
	firstScale = Scale{HP: 0.5, Damage: 0.75, Speed: 1, Count: 1, AttackSpeed: 0.7} // the attack speed is own
	scaleStep  = Scale{HP: 2.25, Damage: 2.15, Speed: 1.14, Count: 1.65, AttackSpeed: 1.5}
)

const challengeOpposition = 1.5

func (s Scale) times(by Scale) Scale {
	return Scale{s.HP * by.HP, s.Damage * by.Damage, s.Speed * by.Speed, s.Count * by.Count, s.AttackSpeed * by.AttackSpeed}
}

func (r *Run) scaleOf(stage int) Scale {
	opposition := r.Ship.ID.Spec().Rarity.Spec().Hull.Opposition
	if r.Setup.Challenge {
		opposition *= challengeOpposition
	}
	scale := firstScale.times(Scale{opposition, opposition, 1, opposition * r.Setup.Planet.Spec().Count, 1})
	for range stage - 1 {
		scale = scale.times(scaleStep)
	}
	return scale
}

// StageCount is the number of stages in the run.
func (r *Run) StageCount() int { return len(content.Stages(r.Setup.Challenge)) }

// Timed reports whether the stage ends by its countdown.
func (r *Run) Timed() bool { return !r.Setup.Empty && !r.Stage.Kind.HasBoss() }

// TimeLeft is what remains of a timed stage's countdown.
func (s *Stage) TimeLeft() tick.Count { return StageTicks - s.Time }

func (s *Stage) enter(phase StagePhase) { s.Phase, s.PhaseTime = phase, 0 }

func (r *Run) beginStage(number int) {
	r.Stage = Stage{Number: number, Kind: content.Stages(r.Setup.Challenge)[number-1], Scale: r.scaleOf(number)}
	r.Stage.Supply = r.newSupply()
	r.Spawner = r.newSpawner(r.Spawner.Difficulty * difficultyKept)
	r.clearThreats()
	r.Fights, r.Volleys, r.Shots, r.Prizes, r.Props, r.Rings = nil, nil, r.Shots[:0], nil, nil, nil

	ship := &r.Ship
	ship.Pos, ship.Vel, ship.Engine = geom.Vec{}, geom.Vec{}, Engine{}
	ship.recharge()
	ship.mend(stageMendShare * ship.Stats[content.MaxHull])
	r.emit(Event{Type: StageStarted, Amount: float64(number)})
	for i := range r.Build.Artifacts {
		r.startConstant(&r.Build.Artifacts[i])
	}

	switch {
	case r.Setup.Empty:
	case r.Stage.Kind.HasBoss():
		r.Stage.Arena = true
		r.startFight(r.drawBoss(), geom.V(0, -bossHomeAbove))
	default:
		clearings := append(r.scatterRings(), geom.Circle(geom.Vec{}, startClearing))
		r.Stage.Terrain = terrain.Field{Style: r.Setup.Planet.Spec().Terrain, Seed: r.Random.Uint64(), Clearings: clearings}
	}
	r.refreshStats()
}

// drawBoss picks a boss that the run has not met yet.
func (r *Run) drawBoss() content.BossID {
	pool := slices.DeleteFunc(content.Bosses.All(), func(id content.BossID) bool {
		return slices.ContainsFunc(r.Tally.Bosses, func(met BossTally) bool { return met.Boss == id })
	})
	if len(pool) == 0 {
		pool = content.Bosses.All()
	}
	return pool[r.Random.Below(len(pool))]
}

func (r *Run) clearThreats() {
	r.Enemies, r.Hazards, r.Bullets = r.Enemies[:0], r.Hazards[:0], r.Bullets[:0]
	r.crowd.fresh = false
}

func (r *Run) runStage() {
	stage := &r.Stage
	stage.PhaseTime++
	last := stage.Number == r.StageCount()
	switch {
	case r.Ship.Hull == 0:
	case stage.Phase == Arriving:
		if stage.PhaseTime >= ArriveTicks {
			stage.enter(Underway)
		}
	case stage.Phase == Underway:
		stage.Time++
		if r.Timed() && stage.TimeLeft() == 0 {
			r.endStage()
		} else if stage.Arena && r.bossesBeaten() {
			r.clearThreats()
			stage.enter(Cleared)
		}
	case last && stage.PhaseTime >= victoryTicks:
		r.win()
	case stage.PhaseTime >= spoilsTicks:
		r.endStage()
	}
}

// sweepOrbs pays the pilot for every orb left lying, so that no XP is lost with its stage.
func (r *Run) sweepOrbs() {
	if total := r.Orbs.Total(); total > 0 {
		r.collectXP(r.Ship.Pos, total)
	}
	r.Orbs.Reset()
}

func (r *Run) endStage() {
	r.Stage.enter(Leaving)
	r.emit(Event{Type: StageCleared, Pos: r.Ship.Pos, Amount: float64(r.Stage.Number)})
	r.sweepOrbs()
	answered := len(r.events)
	r.levelUp()
	r.answerSignals(answered)
	r.Rewards.push(Reward{Family: StageCards})
}

func (r *Run) leaveStage() {
	switch r.Stage.PhaseTime++; {
	case r.Stage.PhaseTime < LeaveTicks:
	case r.Stage.Number == r.StageCount(): // it was stored when runs had more stages
		r.win()
	default:
		r.beginStage(r.Stage.Number + 1)
	}
}

func (r *Run) win() {
	r.sweepOrbs()
	r.finish(Won)
	r.emitAtShip(RunWon)
}

func (r *Run) finish(outcome Outcome) {
	r.Outcome, r.Rewards, r.Ship.Thrusting = outcome, Rewards{}, false
	r.Prizes = keep(r.Prizes, func(p *Prize) bool { return !p.Touched })
}
