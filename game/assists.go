package game

// MostRelief is the largest percentage of damage that a player can be spared short of invulnerability.
const MostRelief = 90

// Assists is the help that a player has in a tick. The zero value is none.
type Assists struct {
	Relief       int // percent of damage spared, up to MostRelief
	Invulnerable bool

	// The host gives the rest. The rules only note them, for replays and scores.
	Speed    int // percent of real time; 0 means 100
	Dodge    bool
	Governor bool
	Step     bool // the world moves only when told
}

// Eases reports whether a run flown so is marked as assisted. The governor is not: latched controls have it by default.
func (a Assists) Eases() bool {
	return a.Relief > 0 || a.Invulnerable || a.Speed > 0 && a.Speed < 100 || a.Dodge || a.Step
}

// damageShare is how much of a hit gets through.
func (a Assists) damageShare() float64 { return float64(100-min(max(a.Relief, 0), MostRelief)) / 100 }

func (r *Run) noteAssists(assists Assists) {
	r.Assists = assists
	r.Tally.Assisted = r.Tally.Assisted || assists.Eases()
}
