package term

import (
	"slices"

	"sstui/render/grid"
)

// A cell's urgency starts from its rank. It falls with distance from the ship,
// and rises with every frame that the cell waits, so that none waits for ever.
var urgencyOf = [...]int{
	grid.RankBackdrop: 30, grid.RankEffect: 45, grid.RankGround: 80, grid.RankEnemy: 100,
	grid.RankInterface: 105, grid.RankThreat: 112, grid.RankShip: mostUrgent,
}

const (
	mostUrgent = 255
	waitBonus  = 3  // for each frame
	mostWaited = 30 // frames that count
	farthest   = 30 // rows from the ship that count
	// A cell that only changes its shade tells less than one where something comes or goes.
	shadePenalty = 30

	// A change to the interface that takes less than one part in this of a frame,
	// such as the answer to a key, goes at once.
	interfaceShare = 4

	// usualCost is the bytes of a cell until some have been measured.
	usualCost = 10
	// frameCost is the bytes round each frame.
	frameCost = len(beginFrame + endFrame + askStatus)
)

// triage chooses the cells to send when a link cannot carry them all.
type triage struct {
	cellCost float64 // in bytes, lately
	waited   []uint8 // frames, for each cell; empty while nothing waits
	urgency  []uint8 // for each stale cell
	waits    []uint8 // likewise
	chosen   []int
}

// afford returns how many cells fit in some bytes.
func (t *triage) afford(bytes int) int {
	return int(float64(max(bytes-frameCost, 0)) / t.cost())
}

func (t *triage) cost() float64 {
	if t.cellCost == 0 {
		return usualCost
	}
	return t.cellCost
}

// spent learns what a cell costs. It is quick to believe in dear ones, since a
// frame over its budget delays the next, and trusts a big frame more than a small one.
func (t *triage) spent(cells, bytes int) {
	const trusted, leastCost = 50, 3 // cells; bytes
	if cells == 0 {
		return
	}
	cost, weight := max(float64(bytes-frameCost)/float64(cells), leastCost), float64(cells)/float64(cells+trusted)
	if cost < t.cost() {
		weight /= 2
	}
	t.cellCost = t.cost() + weight*(cost-t.cost())
}

func (t *triage) caughtUp() { t.waited = t.waited[:0] }

// choose returns the most urgent of the stale cells, as many as count.
func (t *triage) choose(stale []int, count int, frame, shown *grid.Grid) []int {
	if len(t.waited) != len(frame.Cells) {
		t.waited = append(t.waited[:0], make([]uint8, len(frame.Cells))...)
	}
	ship := slices.Index(frame.Ranks, grid.RankShip)
	ofInterface := 0
	for _, i := range stale {
		if rankOf(frame, shown, i) == grid.RankInterface {
			ofInterface++
		}
	}
	var tally [mostUrgent + 1]int
	t.urgency, t.waits = t.urgency[:0], t.waits[:0]
	for _, i := range stale {
		u := urgency(frame, shown, i, ship, int(t.waited[i]))
		if ofInterface*interfaceShare < count && rankOf(frame, shown, i) == grid.RankInterface {
			u = mostUrgent
		}
		t.urgency, t.waits = append(t.urgency, uint8(u)), append(t.waits, t.waited[i])
		tally[u]++
	}
	// All that are above the bar go, and count of those that are level with it.
	bar := mostUrgent
	for ; bar > 0 && tally[bar] < count; bar-- {
		count -= tally[bar]
	}
	clear(t.waited)
	t.chosen = t.chosen[:0]
	for n, i := range stale {
		switch u := int(t.urgency[n]); {
		case u == bar && count > 0:
			count--
			fallthrough
		case u > bar, u == mostUrgent:
			t.chosen = append(t.chosen, i)
		default:
			t.waited[i] = min(t.waits[n]+1, mostWaited)
		}
	}
	return t.chosen
}

// rankOf makes erasing a thing matter as much as drawing it.
func rankOf(frame, shown *grid.Grid, i int) grid.Rank { return max(frame.Ranks[i], shown.Ranks[i]) }

// urgency is that of cell i. The ship is at cell ship, or nowhere if that is negative.
func urgency(frame, shown *grid.Grid, i, ship, waited int) int {
	rank := rankOf(frame, shown, i)
	u := urgencyOf[rank]
	if u == mostUrgent {
		return u
	}
	if rank != grid.RankInterface {
		if ship >= 0 {
			across, down := i%frame.W-ship%frame.W, i/frame.W-ship/frame.W
			u -= min(max(max(across, -across)/2, down, -down), farthest)
		}
		if frame.Ranks[i] == shown.Ranks[i] && frame.Cells[i].Rune == shown.Cells[i].Rune {
			u -= shadePenalty
		}
	}
	return max(u+waitBonus*waited, 0)
}
