package content

// Delivery is how a weapon's damage reaches enemies: one of the types in this file.
type Delivery interface{ delivery() }

// Collision is what a bolt does on meeting an enemy.
type Collision uint8

// The collision kinds.
const (
	FirstHit   Collision = iota // hits one enemy and ends
	PierceAll                   // hits each enemy once and flies on
	TargetOnly                  // passes all but its target
)

// Falloff is the share of damage that a blast deals at its centre and at its edge.
type Falloff struct{ Centre, Edge float64 }

// The usual falloffs.
var (
	Splash     = Falloff{0.5, 0.15} // for the enemies round a direct hit
	HeavyBlast = Falloff{1, 0.5}
	EvenBlast  = Falloff{1, 1}
)

// Embers is a patch of fire that a shot leaves.
type Embers struct {
	Radius  float64 // in blast radii for a lob or a bomber, else in units
	Seconds float64
	Every   float64
	Share   float64 // of the shot's damage, at each burn
}

// Bolt is a projectile.
type Bolt struct {
	Speed, Size Span
	Homing      Span // radians a second
	Fizzles     bool // ends when its target dies, and does not seek another
	Collision   Collision
	Spread      float64 // degrees across the fan
	Scattered   bool    // each shot goes anywhere in the fan
	Blast       Span
	Embers      Embers // at each hit
	Trail       Embers // along its path
}

// Ray is an instant shot.
type Ray struct {
	Width   Span
	Pierces bool    // hits everything on the line, not just the target
	Locks   bool    // every shot of a cast goes at one enemy
	Wobble  float64 // degrees of aim error each way
	Apart   float64 // least degrees between the targets of a cast
	Blast   Span
	Lingers float64 // the line stays, and blasts run along it
}

// Chain jumps from enemy to enemy, once a tick. The weapon's shots are its jumps.
type Chain struct {
	Reach   Span
	Falloff float64 // damage kept at each jump
	Stun    float64 // of each enemy hit
}

// Boomerang pierces on its way out, and again on its way back.
type Boomerang struct{ Out, Back, Size Span }

// Tether is two balls that fly ahead and drift apart; the line between them cuts.
type Tether struct {
	Speed, Drift, Spread, Size Span
	Rehit                      float64
}

// Blades swing round the ship and cut the whole slice that they sweep.
type Blades struct {
	Radius, Spin, Size Span
	Rehit              float64
}

// Arcs circle the ship until the next cast and draw enemies onto themselves.
type Arcs struct {
	Count                   Steps
	Radius, Spin, Thickness Span
	Pull, PullRange         Span
}

// Lob is a shell that passes over everything and bursts where it lands.
type Lob struct {
	Flight         float64
	Scatter, Blast Span
	Falloff        Falloff
	Falls          bool // drops from above, not from the ship
	Embers         Embers
	Droplets       int
}

// Patch is fire dropped under the ship. The weapon's damage is the patch's total.
type Patch struct{ Radius, Seconds Span }

// Jet is a cone from the ship that burns everything in it at each cast.
type Jet struct{ Degrees float64 }

// Aura burns everything in range at each cast.
type Aura struct{}

// Halo is stars that form a ring, circle harmlessly, then fly out and burst.
type Halo struct{ Radius, Flight, Blast Span }

// Bomber crosses the view and drops the cast's shots evenly along its way.
type Bomber struct {
	Blast  Span
	Embers Embers
}

func (Bolt) delivery()      {}
func (Ray) delivery()       {}
func (Chain) delivery()     {}
func (Boomerang) delivery() {}
func (Tether) delivery()    {}
func (Blades) delivery()    {}
func (Arcs) delivery()      {}
func (Lob) delivery()       {}
func (Patch) delivery()     {}
func (Jet) delivery()       {}
func (Aura) delivery()      {}
func (Halo) delivery()      {}
func (Bomber) delivery()    {}
