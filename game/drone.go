package game

import (
	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/tick"
)

// These figures are own.
const (
	droneSpeed      = 380
	droneOrbitSpeed = 2 // radians a second
	dronePulseTicks = 30
	dronePulses     = 3
	droneCandidates = 12 // enemies that it weighs up at each look
)

// Drone is the Combat Drone: it circles the ship, flies to a cluster of enemies, holds a field there, and returns.
type Drone struct {
	From content.ArtifactID
	Pos  geom.Vec
	// Sortie is set while it flies to Goal or holds its field.
	Sortie bool
	Goal   geom.Vec
	// Field is the radius of the field that it is holding, or zero.
	Field float64
	Timer tick.Count
}

func (r *Run) flyDrone() {
	d := r.Drone
	if d == nil {
		return
	}
	tier := r.Build.Artifact(d.From).Tier
	spec, _ := d.From.Spec().Do[0].(content.Drone)
	if !d.Sortie {
		d.Goal = r.Ship.Pos.Add(geom.Polar(droneOrbitSpeed*r.Time.Seconds(), spec.Orbit.At(tier)))
	}
	stride := float64((droneSpeed + r.Ship.Vel.Len()) * tick.Seconds)
	arrived := d.Pos.Within(d.Goal, stride)
	d.Pos = d.Pos.Add(d.Goal.Sub(d.Pos).Limit(stride))

	switch {
	case d.Field > 0:
		r.holdField(d, &spec, tier)
	case arrived && d.Sortie:
		d.Field, d.Timer = spec.Radius.At(tier), dronePulseTicks*dronePulses
	case arrived && d.Timer.Down():
		d.Timer = tick.Of(1 / spec.Looks.At(tier))
		d.Goal, d.Sortie = r.thickestCluster(spec.Reach.At(tier), spec.Radius.At(tier))
	}
}

func (r *Run) holdField(d *Drone, spec *content.Drone, tier content.Rarity) {
	if d.Timer%dronePulseTicks == 0 {
		field := geom.Circle(d.Pos, d.Field)
		for e := range r.enemiesIn(&field) {
			percent := spec.Percent
			if e.Elite {
				percent = spec.ElitePercent
			}
			r.hurtEnemy(e, e.shareOfHP(percent.At(tier)), artifactSource(d.From))
		}
	}
	if d.Timer.Down() {
		d.Field, d.Sortie = 0, false
	}
}

// thickestCluster returns the middle of the most crowded spot among some of those within reach of the ship.
func (r *Run) thickestCluster(reach, radius float64) (middle geom.Vec, found bool) {
	most, step := 0, max(1, len(r.Enemies)/droneCandidates)
	for i := 0; i < len(r.Enemies); i += step {
		if !r.Enemies[i].Pos.Within(r.Ship.Pos, reach) {
			continue
		}
		var sum geom.Vec
		spot, count := geom.Circle(r.Enemies[i].Pos, radius), 0
		for e := range r.enemiesIn(&spot) {
			sum, count = sum.Add(e.Pos), count+1
		}
		if count > most {
			most, middle = count, sum.Scale(1/float64(count))
		}
	}
	return middle, most > 0
}
