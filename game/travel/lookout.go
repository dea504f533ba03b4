package travel

import (
	"cmp"
	"slices"

	"sstui/game"
	"sstui/game/geom"
	"sstui/game/plan"
	"sstui/game/sense"
	"sstui/game/tick"
	"sstui/game/view"
)

const (
	lookTicks = 6
	// LastHeat leaves under three seconds of thrust.
	LastHeat = 99.2
	nearHeat = 92
	// easedHeat is how far the engine must cool before it is called hot again.
	easedHeat = 88
	// hurtShare is how much of the hull must go before that is news.
	hurtShare = 0.1
	// An attack is called this long before it hits, and earlier by a tick for each so many units of its radius.
	callTicks         = plan.Horizon
	radiusForEachTick = 2
	shotRespite       = tick.Rate
	eliteRespite      = 20 * tick.Rate
)

// Reason is why the player is asked.
type Reason uint8

// The reasons, the most urgent first.
const (
	Attacked   Reason = iota // Threat will hit, and Safe is the way out
	BurnedOut                // the engine stalled
	Hot                      // the heat reached game.WarningHeat, or LastHeat
	Hurt                     // the hull lost a tenth
	ShieldDown               // the shield broke
	Restarted                // the stall is over
	BossNews                 // a boss changed form, or fell
	Elite                    // Threat came into view
	Sighted                  // Pickup appeared
	Gone                     // what the order was for is no longer there
	Done                     // the order did what it was for
	TimeUp                   // the order has played as long as it may
)

// Alert is something that needs a decision.
type Alert struct {
	Reason Reason
	Threat sense.Threat
	Safe   sense.Direction
	// Cornered is set if no sidestep will do, so that Safe leads at the attack or down its lane.
	Cornered bool
	Pickup   sense.Pickup
}

func attacked(s *sense.Sense, threat sense.Threat) Alert {
	way, good := s.Sidestep(&threat)
	if !good {
		way = s.Safe
	}
	return Alert{Reason: Attacked, Threat: threat, Safe: way, Cornered: !good}
}

// lookout raises each alert once.
type lookout struct {
	alerts []Alert
	view   view.View
	fresh  bool // the view is of this tick
	course plan.Path
	sense  sense.Sense

	attacks             []attack
	rings               []geom.Vec
	warned              bool // of the heat
	heat, hull          float64
	nextShot, nextElite tick.Count
}

func (l *lookout) raise(a Alert) { l.alerts = append(l.alerts, a) }

func (l *lookout) called(h *view.Hazard) bool {
	return slices.Contains(l.attacks, attack{h.Appeared, h.By})
}

// watch returns the alerts of a step.
func (l *lookout) watch(run *game.Run, doing plan.Move, calls calls) []Alert {
	l.alerts = l.alerts[:0]
	l.watchEvents(run)
	l.watchGauges(run)
	if l.fresh = run.Time%lookTicks == 0 && !run.Frozen(); l.fresh {
		l.view.Look(run)
		l.course = plan.Fly(&l.view, doing, 0, doing)
		if !run.Invulnerable() {
			l.watchAttacks(run.Time, calls)
		}
		l.watchArrivals(run.Time)
	}
	slices.SortStableFunc(l.alerts, func(a, b Alert) int { return cmp.Compare(a.Reason, b.Reason) })
	return l.alerts
}

func (l *lookout) watchEvents(run *game.Run) {
	for i := range run.Events() {
		switch e := &run.Events()[i]; e.Type {
		case game.StageStarted:
			l.rings = l.rings[:0]
		case game.BurnedOut:
			l.raise(Alert{Reason: BurnedOut})
		case game.Restarted:
			l.raise(Alert{Reason: Restarted})
		case game.ShieldBroken:
			l.raise(Alert{Reason: ShieldDown})
		case game.BossChanged, game.BossKilled:
			l.raise(Alert{Reason: BossNews})
		case game.PrizeAppeared, game.PrizeReturned:
			l.view.Look(run)
			if target := orderForPrize(e.Prize).Target(&l.view); target.Found {
				l.raise(Alert{Reason: Sighted, Pickup: target})
			}
		}
	}
}

func (l *lookout) watchGauges(run *game.Run) {
	ship := &run.Ship
	warns := !l.warned && ship.Heat >= game.WarningHeat
	if (warns || l.heat < LastHeat && ship.Heat >= LastHeat) && !ship.Stalled && !run.Assists.Governor {
		l.raise(Alert{Reason: Hot})
	}
	l.heat, l.warned = ship.Heat, (l.warned || warns) && ship.Heat > easedHeat
	if l.hull = max(l.hull, ship.HullShare()); ship.HullShare() <= l.hull-hurtShare {
		l.hull = ship.HullShare()
		l.raise(Alert{Reason: Hurt})
	}
}

// nearlyHot reports whether the heat warning is a moment away, and counts it as given.
func (l *lookout) nearlyHot(run *game.Run) bool {
	nearly := !l.warned && run.Ship.Heat >= nearHeat && run.Ship.Thrusting && !run.Assists.Governor
	l.warned = l.warned || nearly
	return nearly
}

func (l *lookout) watchAttacks(now tick.Count, calls calls) {
	v := &l.view
	l.attacks = slices.DeleteFunc(l.attacks, func(a attack) bool {
		return !slices.ContainsFunc(v.Hazards, func(h view.Hazard) bool { return a == attack{h.Appeared, h.By} })
	})
	first := sense.Threat{Impact: sense.Never}
	for i := range v.Hazards {
		h := &v.Hazards[i]
		if !calls.notes(h, &v.Ship) || l.called(h) {
			continue
		}
		if t := sense.AttackOn(&v.Ship, &l.course, h); t.Impact <= callTicks+tick.Count(h.Area.Radius/radiusForEachTick) {
			if l.attacks = append(l.attacks, attack{h.Appeared, h.By}); t.Impact < first.Impact {
				first = t
			}
		}
	}
	if calls == callNone || first.Impact == sense.Never && (calls < callShotsToo || now < l.nextShot || len(v.Bullets) == 0) {
		return
	}
	l.sense.Read(v)
	if first.Impact == sense.Never {
		shot := slices.IndexFunc(l.sense.Threats, func(t sense.Threat) bool { return t.Kind == sense.Shot && t.Strikes() })
		if shot < 0 {
			return
		}
		first = l.sense.Threats[shot]
	}
	l.nextShot = now + first.Impact + shotRespite
	l.raise(attacked(&l.sense, first))
}

// threat returns a big attack that the ship is not clear of. One that is steering does not fly into any.
func (l *lookout) threat(steering bool) (sense.Threat, bool) {
	ship := &l.view.Ship
	for i := range l.view.Hazards {
		if h := &l.view.Hazards[i]; big(h) && h.Kind != game.Hatch {
			if t := sense.AttackOn(ship, &l.course, h); t.Gap == 0 && (t.Strikes() || l.called(h)) || t.Strikes() && !steering {
				return t, true
			}
		}
	}
	return sense.Threat{}, false
}

func (l *lookout) watchArrivals(now tick.Count) {
	v := &l.view
	for i := range v.Loot {
		if loot := &v.Loot[i]; loot.Kind == view.Ring && plan.WorthADetour(loot.Ring, &v.Ship) && !slices.Contains(l.rings, loot.Pos) {
			l.rings = append(l.rings, loot.Pos)
			l.raise(Alert{Reason: Sighted, Pickup: sense.PickupOf(&v.Ship, loot)})
		}
	}
	if !slices.ContainsFunc(v.Enemies, func(e view.Enemy) bool { return e.Elite }) {
		return
	}
	if now >= l.nextElite {
		l.sense.Read(v)
		elite := slices.IndexFunc(l.sense.Threats, func(t sense.Threat) bool { return t.Kind == sense.Elite })
		l.raise(Alert{Reason: Elite, Threat: l.sense.Threats[elite]})
	}
	l.nextElite = now + eliteRespite
}
