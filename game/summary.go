package game

import (
	"encoding/json"
	"fmt"
	"hash/fnv"
	"math"

	"sstui/game/content"
	"sstui/game/names"
	"sstui/game/tick"
)

// Outcome is how a run stands.
type Outcome uint8

// The outcomes.
const (
	Playing Outcome = iota
	Won
	Lost
	Abandoned
	// Suspended is for a host to put in the Summary of a run that it has stored. The run itself is still Playing.
	Suspended
)

var outcomes = names.Of[Outcome]("outcome", "playing", "won", "lost", "abandoned", "suspended")

func (o Outcome) String() string                   { return outcomes.ID(o) }
func (o Outcome) MarshalText() ([]byte, error)     { return []byte(o.String()), nil }
func (o *Outcome) UnmarshalText(text []byte) error { return outcomes.Set(o, text) }

// Summary is a run at a glance, in the form that scripts parse.
type Summary struct {
	Seed    uint64          `json:"seed"`
	Tick    tick.Count      `json:"tick"`
	Time    float64         `json:"time"`
	Outcome Outcome         `json:"outcome"`
	Frozen  bool            `json:"frozen"`
	Stage   int             `json:"stage"`
	Level   int             `json:"level"`
	XP      int             `json:"xp"`
	Kills   int             `json:"kills"`
	Ship    ShipSummary     `json:"ship"`
	Weapons []WeaponSummary `json:"weapons"`
	Cards   []CardSummary   `json:"cards"`
	Enemies int             `json:"enemies"`
	Orbs    int             `json:"orbs"`
	Chests  int             `json:"chests"`
	Hash    string          `json:"hash"`
}

// ShipSummary is the ship in a Summary.
type ShipSummary struct {
	ID     content.ShipID `json:"id"`
	X      float64        `json:"x"`
	Y      float64        `json:"y"`
	Heat   float64        `json:"heat"`
	Hull   float64        `json:"hull"`
	Shield float64        `json:"shield"`
}

// WeaponSummary is a weapon in a Summary.
type WeaponSummary struct {
	ID    content.WeaponID `json:"id"`
	Level int              `json:"level"`
}

// CardSummary is a card in a Summary.
type CardSummary struct {
	Kind   CardKind       `json:"kind"`
	ID     string         `json:"id"`
	Rarity content.Rarity `json:"rarity"`
}

// Summary returns the run at a glance.
func (r *Run) Summary() Summary {
	ship := &r.Ship
	s := Summary{
		Seed: r.Setup.Seed, Tick: r.Tick, Time: hundredths(r.Time.Seconds()), Outcome: r.Outcome, Frozen: r.Frozen(),
		Stage: r.Stage.Number, Level: r.Pilot.Level, XP: r.Pilot.XP, Kills: r.Tally.Kills,
		Ship: ShipSummary{
			ship.ID, hundredths(ship.Pos.X), hundredths(ship.Pos.Y), hundredths(ship.Heat), hundredths(ship.Hull), hundredths(ship.Shield),
		},
		Weapons: []WeaponSummary{}, Cards: []CardSummary{},
		Enemies: len(r.Enemies), Orbs: r.Orbs.Len(), Hash: r.Hash(),
	}
	for _, weapon := range r.Build.Weapons {
		s.Weapons = append(s.Weapons, WeaponSummary{weapon.ID, weapon.Level})
	}
	if hand := r.Rewards.Hand; hand != nil {
		for _, card := range hand.Cards {
			s.Cards = append(s.Cards, CardSummary{card.Kind, card.ID(), card.Rarity})
		}
	}
	for _, prize := range r.Prizes {
		if prize.Kind == WeaponChest {
			s.Chests++
		}
	}
	return s
}

// Hash returns a fingerprint of the whole state.
func (s *State) Hash() string {
	hash := fnv.New64a()
	if err := json.NewEncoder(hash).Encode(s); err != nil {
		panic(fmt.Errorf("game: the state is corrupt: %w", err))
	}
	return fmt.Sprintf("%016x", hash.Sum64())
}

func hundredths(v float64) float64 {
	if rounded := math.Round(v*100) / 100; rounded != 0 {
		return rounded
	}
	return 0 // never -0
}
