package game

import (
	"slices"

	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/tick"
)

const (
	maxShots               = 400
	maxShotsForSecondaries = 100
	maxFlameZones          = 16
	shotRemovalDistance    = removalDistance + 200

	piercesAll = -1
	forever    = tick.Count(1 << 30)
)

// Motion is how a shot behaves. The comments say what Area is, and what the shot's looser fields mean.
type Motion uint8

// The motions.
const (
	Flying      Motion = iota // a projectile; Area is this tick's path
	Outbound                  // a boomerang going out; Speed is its speed back
	Returning                 // a boomerang coming back
	Tethered                  // Area runs between two balls that part at Speed until each is Reach from the middle
	Swinging                  // a blade Reach long at Angle, turning at Speed; Area is the slice just swept
	Fencing                   // Count arcs on a ring of radius Reach; see Covers. Blast is the range of its Pull
	Chaining                  // lightning at Pos with Count jumps left, each up to Size long, within Reach of Origin
	Lobbed                    // a shell over Pos; Area is the blast to come; Count droplets follow
	Falling                   // the same, from above
	Bombing                   // a bomber that drops Count bombs
	Wreathing                 // a harmless star on a ring of radius Reach, that flies Speed further and bursts
	Circling                  // an orb running at Speed round a ring of radius Reach about Origin; Count bursts end it
	Lingering                 // Area is a beam along which blasts run
	Flaring                   // Area is a jet or an aura that has just burnt
	Burning                   // Area is a flame zone that burns every Rehit
	Smouldering               // the same, left by another shot
)

// Shot is anything of the player's that lasts beyond the tick in which it was fired.
type Shot struct {
	Motion           Motion
	Source           Source
	Area             geom.Shape
	Pos, Vel, Origin geom.Vec
	Age, Life        tick.Count
	Damage           float64
	Size             float64 // its radius

	Target  Serial
	Homing  float64 // radians a second
	Fizzles bool    // it ends with its target
	Picky   bool    // it passes all but its target
	Pierce  int     // enemies still to pass through

	Blast   float64
	Falloff content.Falloff
	Embers  content.Embers

	Angle, Reach, Speed, Pull float64
	Count                     int

	// Rehit is how soon it can hit an enemy again; zero is never.
	Rehit tick.Count
	Marks []Mark `json:",omitempty"`
}

// Mark is an enemy that a shot has hit, and the shot's age at which it may again.
type Mark struct {
	Enemy Serial
	Until tick.Count
}

func (s *Shot) fly(velocity geom.Vec, distance float64) {
	s.Vel, s.Life = velocity, max(1, tick.Of(distance/velocity.Len()))
}

func (s *Shot) end() { s.Life = 0 }

func (r *Run) canHit(s *Shot, e *Enemy) bool {
	return r.effort.spend(len(s.Marks)/marksInLook) && !slices.ContainsFunc(s.Marks, func(m Mark) bool { return m.Enemy == e.Serial })
}

func (r *Run) hit(s *Shot, e *Enemy) {
	until := forever
	if s.Rehit > 0 {
		until = s.Age + s.Rehit
	}
	if len(s.Marks) == cap(s.Marks) {
		s.Marks = append(r.roomForMarks(2*len(s.Marks)+2), s.Marks...)
	}
	s.Marks = append(s.Marks, Mark{e.Serial, until})
	r.hurtEnemy(e, s.Damage, s.Source)
}

// roomForMarks cuts an empty list from a larger block, or each of the hundreds of shots would allocate as its own grows.
func (r *Run) roomForMarks(count int) []Mark {
	const block = 4096
	if len(r.spareMarks) < count {
		r.spareMarks = make([]Mark, max(count, block))
	}
	room := r.spareMarks[:0:count]
	r.spareMarks = r.spareMarks[count:]
	return room
}

// cut hits every enemy in the shot's area that it may hit now.
func (r *Run) cut(s *Shot) {
	for e := range r.enemiesIn(&s.Area) {
		if r.canHit(s, e) {
			r.hit(s, e)
		}
	}
	r.wearProps(&s.Area, s.Damage)
}

// launchShot adds a shot unless there are too many. It takes over the mark list of the shot that had its place.
func (r *Run) launchShot(shot Shot) {
	n := len(r.Shots)
	if n == maxShots {
		return
	}
	r.Shots = slices.Grow(r.Shots, maxShots-n)[:n+1]
	if shot.Area == (geom.Shape{}) {
		shot.Area = geom.Circle(shot.Pos, shot.Size)
	}
	shot.Marks = r.Shots[n].Marks[:0]
	r.Shots[n] = shot
}

func (r *Run) moveShots() {
	// With room for every shot, one that launches others stays where it is.
	r.Shots = slices.Grow(r.Shots, maxShots-len(r.Shots))
	for i := range len(r.Shots) {
		if s := &r.Shots[i]; s.Age < s.Life {
			s.Age++
			if s.Rehit > 0 {
				s.Marks = keep(s.Marks, func(m *Mark) bool { return s.Age < m.Until })
			}
			r.moveShot(s)
		}
	}
	for i := len(r.Shots) - 1; i >= 0; i-- {
		if s, last := &r.Shots[i], len(r.Shots)-1; s.Age >= s.Life || !s.Pos.Within(r.Ship.Pos, shotRemovalDistance) {
			*s, r.Shots[last] = r.Shots[last], *s
			r.Shots = r.Shots[:last]
		}
	}
}
