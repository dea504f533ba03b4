package render_test

import (
	"testing"

	"sstui/game"
	"sstui/game/content"
	"sstui/game/geom"
	"sstui/render"
)

// taught has flown enough for the first hint to have gone.
func taught(t *testing.T, placements ...game.Placement) *stage {
	s := start(t, armed(empty(placements...), 1, content.Rifle, content.Disc), render.Options{})
	s.status, s.command = render.Status{Hints: true}, game.Command{Thrust: true}
	s.step(121).command.Thrust = false
	return s.step(60)
}

func TestAHintMatchesTheScreen(t *testing.T) {
	s := taught(t)
	s.Hazards = []game.Hazard{{Area: geom.Circle(s.Ship.Pos.Add(geom.V(900, 0)), 50), Warning: 600}}
	wantNoText(t, s.step(1).frame(small), "Attacks mark")
	s.Hazards[0].Area.At, s.Hazards[0].Area.To = s.Ship.Pos, s.Ship.Pos
	wantText(t, s.step(1).frame(small), "Attacks mark")

	s = taught(t, chestAt(500, 0))
	wantText(t, s.frame(small), "A chest!")
	s.Prizes = nil
	wantNoText(t, s.step(1).frame(small), "A chest!")

	s = taught(t)
	s.Ship.Heat, s.command.Assists.Governor = 70, true
	wantText(t, s.step(1).frame(small), "the engine rests")

	s = taught(t)
	s.Rings = []game.Ring{{Pos: s.Ship.Pos}}
	wantText(t, s.step(1).frame(small), "dotted ring for 7 s")
}

func TestASleepingRingSaysWhatWakesItButNotOnTheRadar(t *testing.T) {
	s := start(t, empty(), render.Options{}).settle()
	s.Rings = []game.Ring{{Pos: geom.V(-300, 0), Asleep: true}}
	wantText(t, s.frame(medium), "at 25 kills")
	s.Tally.Kills = game.RingKills
	wantText(t, s.frame(medium), "once hull is hurt")
	s.Rings[0].Pos = geom.V(440, 270)
	wantNoText(t, s.frame(medium), "hurt")
}
