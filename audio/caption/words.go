package caption

import (
	"sstui/audio/sfx"
	"sstui/game"
	"sstui/game/geom"
	"sstui/game/sense"
)

// rank is how much a caption matters.
type rank uint8

const (
	detail rank = iota
	news
	threat
	alarm // urgent from here on
	overheat
)

// wording is the caption of a cue. A cue that has none is decoration, or says nothing that the screen does not.
type wording struct {
	text   string
	rank   rank
	placed bool // it comes from somewhere
}

var wordings = map[sfx.Cue]wording{
	sfx.Warning: {"Engine overheating", overheat, false},

	sfx.Burnout:      {"Engine burns out", alarm, false},
	sfx.ShieldBreak:  {"Shield down", alarm, false},
	sfx.Wrecked:      {"Ship wrecked", alarm, false},
	sfx.PlayerDeath:  {"Ship destroyed", alarm, false},
	sfx.Gong:         {"Boss arrives", alarm, true},
	sfx.EliteWarning: {"Elite arrives", alarm, true},
	sfx.WaveWarning:  {"Wave coming", alarm, true},

	sfx.HullHit:    {"Hull hit", threat, true},
	sfx.BossChange: {"Boss changes form", threat, true},
	sfx.WarnBeam:   {"Beam charging", threat, true},
	sfx.WarnDash:   {"Charge coming", threat, true},
	sfx.WarnGun:    {"Enemy takes aim", threat, true},
	sfx.WarnBlast:  {"Area marked", threat, true},

	sfx.PrizeAppeared:   {"Chest appears", news, true},
	sfx.StarAppeared:    {"Shooting star", news, true},
	sfx.Restart:         {"Engine restarts", news, false},
	sfx.ShieldHit:       {"Shield hit", news, true},
	sfx.ShieldRestored:  {"Shield back", news, false},
	sfx.Revive:          {"Revived", news, false},
	sfx.StarPower:       {"Star Power", news, false},
	sfx.BossPart:        {"Boss loses a part", news, true},
	sfx.BossKill:        {"Boss destroyed", news, true},
	sfx.EliteKill:       {"Elite destroyed", news, true},
	sfx.RingDone:        {"Ring complete", news, false},
	sfx.MissionComplete: {"Stage cleared", news, false},

	sfx.EnemyBeam:     {"Beam fires", detail, true},
	sfx.EnemyDash:     {"Enemy charges", detail, true},
	sfx.EnemyShot:     {"Enemy fires", detail, true},
	sfx.EnemyBlast:    {"Blast", detail, true},
	sfx.EnemySpawn:    {"Enemy hatches", detail, true},
	sfx.HitBlocked:    {"Hits glance off", detail, true},
	sfx.PillarBreak:   {"Pillar falls", detail, true},
	sfx.Crash:         {"Crash", detail, false},
	sfx.Heal:          {"Hull mends", detail, false},
	sfx.Magnet:        {"Magnet pulls XP", detail, false},
	sfx.ArtifactFired: {"Artifact triggers", detail, false},
}

// hereRadius is how near to the ship something has no side.
const hereRadius = 20

func (w wording) of(e *game.Event, ship geom.Vec) Caption {
	c := Caption{Text: w.text, Urgent: w.rank >= alarm}
	from := e.Pos
	switch e.Type {
	case game.ShieldHit, game.HullHit:
		from = e.To
	case game.PrizeAppeared, game.PrizeReturned:
		if e.Prize == game.ArtifactBox {
			c.Text = "Artifact box"
		}
	}
	if offset := from.Sub(ship); w.placed && offset.Len() > hereRadius {
		c.From = sense.DirectionOf(offset).Unit()
	}
	return c
}
