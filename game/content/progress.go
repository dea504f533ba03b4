package content

import "sstui/game/names"

// levelCosts is the XP from each level to the next. Levels 12 to 14 and 16 to 19 are own, within known totals.
var levelCosts = [...]int{
	50, 100, 150, 200, 250, 300, 350, 400, 450, 500,
	575, 675, 800, 950, 1150, 1400, 1700, 2100, 2600, 3200,
}

const (
	lateCostPercent = 112
	// highestCost keeps a run's XP total far from overflow, however many free levels it is given.
	highestCost = 1_000_000_000
)

// LevelCost returns the XP that it takes to get from a level to the next.
func LevelCost(level int) int {
	cost := levelCosts[min(level, len(levelCosts)-1)]
	for n := len(levelCosts); n <= level && cost < highestCost; n++ {
		cost = (cost*lateCostPercent + 99) / 100
	}
	return cost
}

// Milestone is a length of kill streak that pays.
type Milestone struct {
	Kills  int
	Banner string
	XP     int
	Colour RGB
}

var milestones = [...]Milestone{
	{10, "STREAK", 10, 0x88ff88},
	{25, "RAMPAGE", 30, 0xffff44},
	{50, "MASSACRE", 80, 0xff8844},
	{100, "UNSTOPPABLE", 200, 0xff44ff},
	{200, "GODLIKE", 500, 0x44ffff},
}

// MilestoneAt returns the last milestone that a streak of so many kills has passed, or nil.
func MilestoneAt(kills int) *Milestone {
	for i := len(milestones) - 1; i >= 0; i-- {
		if kills >= milestones[i].Kills {
			return &milestones[i]
		}
	}
	return nil
}

// StageKind is what a stage asks of the player.
type StageKind uint8

// The kinds of stage.
const (
	NormalStage StageKind = iota // survive the countdown
	HardStage                    // the same, at full pressure from the start
	MiniBossStage
	BossStage
)

// StageKinds holds the ids of the kinds of stage.
var StageKinds = names.Of[StageKind]("stage kind", "normal", "hard", "mini-boss", "boss")

func (k StageKind) String() string                   { return StageKinds.ID(k) }
func (k StageKind) MarshalText() ([]byte, error)     { return []byte(k.String()), nil }
func (k *StageKind) UnmarshalText(text []byte) error { return StageKinds.Set(k, text) }

// HasBoss reports whether the stage is a boss's arena.
func (k StageKind) HasBoss() bool { return k >= MiniBossStage }

var (
	normalRun    = []StageKind{NormalStage, NormalStage, MiniBossStage, HardStage, BossStage}
	challengeRun = []StageKind{
		NormalStage, NormalStage, MiniBossStage, NormalStage, NormalStage,
		MiniBossStage, HardStage, HardStage, MiniBossStage, BossStage,
	}
)

// Stages returns the stages of a run, in order.
func Stages(challenge bool) []StageKind {
	if challenge {
		return challengeRun
	}
	return normalRun
}
