package game

import (
	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/names"
	"sstui/game/tick"
)

const (
	// MandalaRadius is the golden ring round a chest or box. The ship collects it on entering the ring.
	MandalaRadius = 50
	// StarRingRadius is the same for a shooting star.
	StarRingRadius = 100

	chestFlight = 29 // ticks: 0.48 s
	starFlight  = 36

	chestsPerStage  = 2
	chestDropChance = 0.0025
	strayDistance   = 800
	elitePrizeOdds  = 0.4 // own

	// A timed chest appears about this far ahead of the ship, in view (own).
	chestDistance = 270
	chestBearing  = 60 * geom.Degree
)

// chestWindows is when each of a stage's timed chests can appear, in seconds. The first's start and end are own,
// inside the first minute. The second's end is 3:30, less the fade-in that stage time leaves out.
var chestWindows = [chestsPerStage]content.Span{{First: 20, Last: 45}, {First: 120, Last: 210 - ArriveTicks*tick.Seconds}}

// PrizeKind is a kind of Prize.
type PrizeKind uint8

// The kinds of prize.
const (
	WeaponChest PrizeKind = iota
	ArtifactBox
	ShootingStar
)

var prizeKinds = names.Of[PrizeKind]("prize", "chest", "artifact-box", "star")

func (k PrizeKind) String() string                   { return prizeKinds.ID(k) }
func (k PrizeKind) MarshalText() ([]byte, error)     { return []byte(k.String()), nil }
func (k *PrizeKind) UnmarshalText(text []byte) error { return prizeKinds.Set(k, text) }

// Prize is a pickup in a golden ring. Touching it freezes the world while it flies to the middle of the view,
// and then queues a reward.
type Prize struct {
	Kind     PrizeKind
	Pos, Vel geom.Vec
	Age      tick.Count
	Touched  bool
	Flight   tick.Count // since the touch
	Slots    Snapshot   // at the touch
}

// RingRadius is the size of the prize's pickup zone.
func (p *Prize) RingRadius() float64 {
	if p.Kind == ShootingStar {
		return StarRingRadius
	}
	return MandalaRadius
}

func (p *Prize) flightTicks() tick.Count {
	if p.Kind == ShootingStar {
		return starFlight
	}
	return chestFlight
}

// ShownAt returns where the prize is on its way to the middle of the view. It eases in, as the cube of time.
func (p *Prize) ShownAt(middle geom.Vec) geom.Vec {
	t := p.Flight.Share(p.flightTicks())
	return p.Pos.Lerp(middle, t*t*t)
}

// Supply is a stage's stock of chests and stars.
type Supply struct {
	// Chests counts the timed and dropped ones so far. Due is the stage time of each timed one.
	Chests int
	Due    [chestsPerStage]tick.Count
	// Each of the Strays pops out of a later kill.
	Strays   []Stray `json:",omitempty"`
	NextStar tick.Count
}

// Stray is a prize that was left behind.
type Stray struct{ Kind PrizeKind }

func (r *Run) newSupply() Supply {
	supply := Supply{NextStar: StageTicks/2 + r.starInterval()/2}
	for i, window := range chestWindows {
		supply.Due[i] = tick.Of(r.Random.Between(window.First, window.Last))
	}
	return supply
}

func (r *Run) putPrize(kind PrizeKind, pos geom.Vec) { r.popPrize(kind, pos, PrizeAppeared) }

func (r *Run) popPrize(kind PrizeKind, pos geom.Vec, how EventType) {
	pos = r.Stage.clear(pos)
	r.Prizes = append(r.Prizes, Prize{Kind: kind, Pos: pos})
	r.emit(Event{Type: how, Pos: pos, Prize: kind})
}

// putBox puts down an artifact box, or a weapon chest if a box would have too little to offer.
func (r *Run) putBox(pos geom.Vec) {
	if len(r.Build.Artifacts) < boxCards || len(r.artifactOffers(false)) == 0 {
		r.putPrize(WeaponChest, pos)
	} else {
		r.putPrize(ArtifactBox, pos)
	}
}

// dropPrizes lets a kill bring back a stray, and drop a chest of its own.
func (r *Run) dropPrizes(e *Enemy) {
	supply := &r.Stage.Supply
	if last := len(supply.Strays) - 1; last >= 0 && e.Pos.Within(r.Ship.Pos, strayDistance) {
		r.popPrize(supply.Strays[last].Kind, e.Pos, PrizeReturned)
		supply.Strays = supply.Strays[:last]
	}
	if r.Setup.Empty {
		return
	}
	if supply.Chests < chestsPerStage && r.Random.Chance(chestDropChance) {
		supply.Chests++
		r.putPrize(WeaponChest, e.Pos)
	}
	if e.Elite && r.Random.Chance(elitePrizeOdds) {
		if r.Random.Chance(0.5) {
			r.putPrize(WeaponChest, e.Pos)
		} else {
			r.putBox(e.Pos)
		}
	}
}

func (r *Run) runPrizes() {
	supply := &r.Stage.Supply
	if r.Timed() && supply.Chests < chestsPerStage && r.Stage.Time >= supply.Due[supply.Chests] {
		supply.Chests++
		r.putPrize(WeaponChest, r.Ship.Pos.Add(geom.Polar(r.course()+r.Random.Around(chestBearing), chestDistance)))
	}
	if r.Timed() && r.Stage.Time >= supply.NextStar {
		supply.NextStar += r.starInterval()
		r.launchStar(r.offScreen(geom.Polar(r.Random.Angle(), starDistance), StarRingRadius))
	}
	r.Prizes = keep(r.Prizes, r.runPrize)
}

func (r *Run) runPrize(p *Prize) bool {
	p.Age++
	if p.Kind == ShootingStar && !r.moveStar(p) {
		return false
	}
	switch distance := p.Pos.Dist(r.Ship.Pos); {
	case distance <= p.RingRadius():
		p.Touched, p.Slots = true, r.Build.snapshot()
		r.emit(Event{Type: PrizeTouched, Pos: p.Pos, Prize: p.Kind})
	case distance > strayDistance && p.Kind != ShootingStar:
		r.Stage.Supply.Strays = append(r.Stage.Supply.Strays, Stray{p.Kind})
		r.emit(Event{Type: PrizeHidden, Pos: p.Pos, Prize: p.Kind})
		return false
	}
	return true
}

func (r *Run) prizeInFlight() bool {
	return find(r.Prizes, func(p *Prize) bool { return p.Touched }) != nil
}

func (r *Run) flyPrizes() {
	r.Prizes = keep(r.Prizes, func(p *Prize) bool {
		if !p.Touched {
			return true
		}
		if p.Flight++; p.Flight < p.flightTicks() {
			return true
		}
		family := [...]Family{WeaponChest: WeaponCards, ArtifactBox: BoxCards, ShootingStar: StarCards}[p.Kind]
		r.Rewards.push(Reward{Family: family, Slots: p.Slots})
		r.emit(Event{Type: PrizeOpened, Pos: r.Ship.Pos, Prize: p.Kind})
		return false
	})
}
