package game

import (
	"encoding/json"

	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/tick"
)

// EventType says what happened. The comments name the fields of Event that each type sets, beside Pos.
type EventType uint8

// The types of event.
const (
	RunStarted   EventType = iota
	StageStarted           // Amount: its number
	StageCleared           // Amount: its number; not for the last
	RunWon
	RunLost // By

	BurnedOut
	Restarted // the stall is over
	Crashed   // into terrain; Amount: the speed lost
	Rammed    // By: what was rammed, Amount: the speed
	ShieldHit // Amount absorbed of Max, By, To: where from
	ShieldBroken
	ShieldRestored
	HullHit // Amount lost of Max, By, To: where from
	Healed  // Amount
	Wrecked // with a revive to come
	Revived // Radius of the shockwave
	StarPowered

	WeaponFired   // once a cast; Source, Slot
	RayFired      // an instant shot or a jump of lightning; Source, To, Radius
	Blasted       // one of the player's explosions; Source, Radius
	EnemyHit      // Source, Amount, Serial
	HitBlocked    // by an immune enemy
	EnemyKilled   // Enemy, Rarity, Source, Radius, Elite
	StreakReached // Amount: kills

	AttackWarned  // By, Hazard; Pos and To are its area's
	AttackFired   // By, Hazard, To, Radius; at its first pulse
	WaveWarned    // Pos: where it will come from
	EliteAppeared // Enemy, Rarity
	BossAppeared  // Boss
	BossChanged   // Boss; it took a new form
	BodyDestroyed // Boss, Radius
	BossKilled    // Boss
	PillarBroken

	XPCollected // Amount
	MagnetFired
	LevelUp // Amount: the new level

	PrizeAppeared // Prize
	PrizeHidden   // Prize; left too far behind
	PrizeReturned // Prize; it popped out of a kill
	PrizeTouched  // Prize; its flight begins
	PrizeOpened   // Prize; its flight is over

	HandDealt    // Family
	CardRevealed // Family, Slot: its place in the hand, Rarity
	CardPicked   // Family, Slot, Card
	CardBanished // Family, Slot, Card
	AutoUpgraded // a weapon chest raised every weapon

	ArtifactFired // Source
	PropBroken    // Prop, Radius
	RingDone      // Ring, Radius

	eventTypeCount
)

var eventIDs = [eventTypeCount]string{
	RunStarted: "run-started", StageStarted: "stage-started", StageCleared: "stage-cleared", RunWon: "run-won", RunLost: "run-lost",
	BurnedOut: "burned-out", Restarted: "restarted", Crashed: "crashed", Rammed: "rammed",
	ShieldHit: "shield-hit", ShieldBroken: "shield-broken", ShieldRestored: "shield-restored", HullHit: "hull-hit",
	Healed: "healed", Wrecked: "wrecked", Revived: "revived", StarPowered: "star-powered",
	WeaponFired: "weapon-fired", RayFired: "ray-fired", Blasted: "blasted", EnemyHit: "enemy-hit", HitBlocked: "hit-blocked",
	EnemyKilled: "enemy-killed", StreakReached: "streak-reached",
	AttackWarned: "attack-warned", AttackFired: "attack-fired", WaveWarned: "wave-warned", EliteAppeared: "elite-appeared",
	BossAppeared: "boss-appeared", BossChanged: "boss-changed", BodyDestroyed: "body-destroyed", BossKilled: "boss-killed",
	PillarBroken: "pillar-broken", XPCollected: "xp-collected", MagnetFired: "magnet-fired", LevelUp: "level-up",
	PrizeAppeared: "prize-appeared", PrizeHidden: "prize-hidden", PrizeReturned: "prize-returned",
	PrizeTouched: "prize-touched", PrizeOpened: "prize-opened",
	HandDealt: "hand-dealt", CardRevealed: "card-revealed", CardPicked: "card-picked", CardBanished: "card-banished",
	AutoUpgraded: "auto-upgraded", ArtifactFired: "artifact-fired", PropBroken: "prop-broken", RingDone: "ring-done",
}

func (t EventType) String() string { return eventIDs[t] }

// Event is something that happened in a tick, for sound, effects and narration.
type Event struct {
	Type                EventType
	Tick                tick.Count
	Pos, To             geom.Vec
	Amount, Max, Radius float64
	Slot                int
	Serial              Serial
	Source              Source
	By                  Attacker
	Hazard              HazardKind
	Enemy               content.EnemyID
	Rarity              content.Rarity
	Elite               bool
	Boss                content.BossID
	Prize               PrizeKind
	Family              Family
	Card                Option
	Prop                content.PropID
	Ring                content.RingID
}

// Events returns what happened in the last step; what New did counts as part of the first.
// The slice is valid until the next step.
func (r *Run) Events() []Event {
	if r.Tick == 0 {
		return nil
	}
	return r.events
}

func (r *Run) emit(e Event) {
	e.Tick = r.Tick
	r.effort.spend(eventEffort)
	r.events = append(r.events, e)
}

func (r *Run) emitAtShip(t EventType) { r.emit(Event{Type: t, Pos: r.Ship.Pos}) }

// Subject returns the id of what the event is about, or "".
func (e *Event) Subject() string {
	switch e.Type {
	case RunLost, ShieldHit, HullHit, AttackWarned, AttackFired, Rammed:
		return e.By.ID()
	case WeaponFired, RayFired, Blasted, EnemyHit, ArtifactFired:
		return e.Source.ID()
	case EnemyKilled, EliteAppeared:
		return e.Enemy.String()
	case BossAppeared, BossChanged, BodyDestroyed, BossKilled:
		return e.Boss.String()
	case PrizeAppeared, PrizeHidden, PrizeReturned, PrizeTouched, PrizeOpened:
		return e.Prize.String()
	case HandDealt, CardRevealed:
		return e.Family.String()
	case CardPicked, CardBanished:
		return e.Card.ID()
	case PropBroken:
		return e.Prop.String()
	case RingDone:
		return e.Ring.String()
	}
	return ""
}

// MarshalJSON gives the event's line in a log.
func (e Event) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Tick   tick.Count `json:"tick"`
		Type   string     `json:"type"`
		ID     string     `json:"id,omitempty"`
		X      float64    `json:"x"`
		Y      float64    `json:"y"`
		Amount float64    `json:"amount,omitempty"`
	}{e.Tick, e.Type.String(), e.Subject(), hundredths(e.Pos.X), hundredths(e.Pos.Y), hundredths(e.Amount)})
}
