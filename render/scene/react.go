package scene

import (
	"sstui/game"
	"sstui/game/geom"
	"sstui/game/tick"
	"sstui/render/art"
	"sstui/render/canvas"
)

const (
	shineTicks     = 10
	blastTicks     = 16
	shockTicks     = 32
	hitTicks       = 24
	waveTicks      = 4 * tick.Rate
	aftermathTicks = 2 * tick.Rate
)

var (
	glint      = sparkStyle{[]rune("×·"), canvas.Ramp{0xf0f0d0, 0x909080}, 0}
	ember      = sparkStyle{[]rune("×∙··"), art.Fire[1:], 0}
	debris     = sparkStyle{[]rune("✶✶░∙·"), art.Fire[1:], 0.45}
	dust       = sparkStyle{[]rune("∴∙·"), art.Smoke, 0}
	smoke      = sparkStyle{[]rune("░░∴·"), art.Smoke, 0}
	shard      = sparkStyle{[]rune("×∙·"), art.Icy[1:], 0}
	mending    = sparkStyle{[]rune("┼·"), canvas.Ramp{art.Good}, 0}
	wake       = sparkStyle{[]rune("∙·"), canvas.Ramp{0x4888b8, 0x305878}, 0}
	hotWake    = sparkStyle{[]rune("∙·"), art.Fire[2:], 0}
	starWake   = sparkStyle{[]rune("≡≡≈∙"), art.Rainbow, 0.85}
	goldSpark  = sparkStyle{[]rune("✦✦∙·"), art.Golden, 0}
	starsOfHue = func() []sparkStyle {
		styles := make([]sparkStyle, len(art.Rainbow))
		for i, color := range art.Rainbow {
			styles[i] = sparkStyle{[]rune("★★★✧"), canvas.Ramp{color}, 0.6}
		}
		return styles
	}()
)

// react starts the effects of an event.
func (s *Scene) react(e *game.Event) {
	switch e.Type {
	case game.StageStarted:
		s.camera = camera{anchor: s.run.Ship.Pos, last: s.run.Ship.Pos}
		s.effects = effects{random: s.random, clock: s.clock}
	case game.RayFired:
		*oldest(s.rayPool[:], &s.made.rays) = ray{s.begin(rayTicks), geom.Lane(e.Pos, e.To, e.Radius), art.Of(e.Source)}
	case game.Blasted:
		s.explode(e.Pos, e.Radius, art.Of(e.Source).Color, blastTicks)
	case game.EnemyHit:
		s.tally(e)
		s.emit(burst{style: &glint, count: 1, reach: 26, length: 8}, e.Pos)
	case game.HitBlocked:
		s.emit(burst{style: &shard, count: 1, reach: 60, length: 10}, e.Pos)
	case game.EnemyKilled:
		s.emit(burst{style: &debris, count: 1, length: 14}, e.Pos)
		s.emit(burst{style: &ember, count: 3, reach: 36, length: 18}, e.Pos)
		if e.Elite {
			s.wreck(e.Pos, 90)
		}
	case game.AttackFired:
		if e.Hazard == game.Blast {
			s.explode(e.Pos, e.Radius, art.Danger, blastTicks)
		}
	case game.WaveWarned:
		s.wave = marker{lifetime{s.clock, waveTicks}, e.Pos}
	case game.BossAppeared, game.BossChanged:
		s.explode(e.Pos, 200, canvas.RGB(e.Boss.Spec().Colour), shockTicks)
	case game.BodyDestroyed:
		s.wreck(e.Pos, 3*e.Radius)
	case game.BossKilled:
		s.wreck(e.Pos, 400)
	case game.Crashed, game.PillarBroken, game.PropBroken:
		s.emit(burst{style: &dust, count: 8, reach: 55, length: 24}, e.Pos)
	case game.CardRevealed:
		s.turned, s.turnedCard = s.begin(shineTicks), e.Slot
	default:
		s.reactToShip(e)
		s.reactToReward(e)
	}
}

func (s *Scene) reactToShip(e *game.Event) {
	switch e.Type {
	case game.ShieldHit, game.HullHit:
		s.hit = hit{marker{s.begin(hitTicks), e.To}, e.Type == game.HullHit}
	case game.ShieldBroken:
		s.emit(burst{style: &shard, count: 12, reach: 80, length: 24}, e.Pos)
	case game.ShieldRestored, game.Restarted:
		s.explode(e.Pos, 50, art.Accent, blastTicks)
	case game.Healed:
		s.emit(burst{style: &mending, count: 2, reach: 60, length: 24}, e.Pos)
	case game.Rammed:
		s.emit(burst{style: &glint, count: 5, reach: 50, length: 14}, e.Pos)
	case game.BurnedOut:
		s.wreck(e.Pos, 80)
	case game.Wrecked:
		s.wreck(e.Pos, 220)
	case game.RunLost:
		s.wreck(e.Pos, 300)
		s.begin(aftermathTicks)
	case game.RunWon:
		s.celebrate(e.Pos, 500, aftermathTicks)
	case game.Revived, game.RingDone:
		s.explode(e.Pos, e.Radius, art.Accent, shockTicks)
	case game.MagnetFired:
		s.explode(e.Pos, 500, art.Good, shockTicks)
	case game.StarPowered:
		s.explode(e.Pos, 200, art.Gold, shockTicks)
	}
}

func (s *Scene) reactToReward(e *game.Event) {
	switch e.Type {
	case game.PrizeAppeared, game.PrizeReturned:
		s.emit(burst{style: &goldSpark, count: 12, reach: 110, length: 30}, e.Pos)
	case game.PrizeTouched:
		s.celebrate(e.Pos, 260, 54)
	case game.PrizeOpened:
		middle := s.camera.anchor.Add(s.camera.offset)
		s.emit(burst{style: &goldSpark, count: 48, reach: 480, length: 36, festive: true}, middle)
	case game.LevelUp:
		s.explode(e.Pos, 160, art.Good, blastTicks)
	}
}

// celebrate throws star confetti and golden sparks.
func (s *Scene) celebrate(pos geom.Vec, reach float64, length tick.Count) {
	for i := range starsOfHue {
		s.emit(burst{&starsOfHue[i], 5, reach, length, true}, pos)
	}
	s.emit(burst{&goldSpark, 30, reach * 0.7, length * 2 / 3, true}, pos)
}

func (s *Scene) wreck(pos geom.Vec, reach float64) {
	s.explode(pos, reach, art.Amber, shockTicks)
	s.emit(burst{style: &debris, count: int(reach / 8), reach: reach, length: 20 + tick.Count(reach/5)}, pos)
}

// leaveWake marks where the ship has been.
func (s *Scene) leaveWake() {
	const every = 7
	ship := &s.run.Ship
	switch {
	case ship.StarPower > 0:
		s.emit(burst{style: &starWake, count: 1, reach: 10, length: 60}, ship.Pos)
	case s.clock%every != 0:
	case ship.Stalled:
		s.emit(burst{style: &smoke, count: 2, reach: 80, length: 50}, ship.Pos)
	case ship.Slipstream > 0:
		s.emit(burst{style: &starWake, count: 1, length: 30}, ship.Pos)
	case ship.Thrusting && ship.Heat >= hotHeat:
		s.emit(burst{style: &hotWake, count: 1, length: 50}, ship.Pos)
	case ship.Thrusting:
		s.emit(burst{style: &wake, count: 1, length: 50}, ship.Pos)
	}
}
