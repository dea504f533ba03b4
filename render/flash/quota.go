package flash

import "sstui/render/grid"

// WCAG's window is a third of the screen wide and high. The screen is cut into tiles, and any window lies within a
// block of them.
const (
	windowsASide = 3
	tilesASide   = 24
	blockSide    = tilesASide/windowsASide + 1
	blocksASide  = tilesASide - blockSide + 1
)

// The percentage of a window's cells that may flash freely, of WCAG's 25. The last of it is kept for what matters most.
const effectPercent, thingPercent, utmostPercent = 16, 23, 24

// quota admits cells to flash freely, for as long as no window has too many.
type quota struct {
	w, h     int
	from     []int32 // when each cell's latest run of flashes began; zero for one that is not admitted
	admitted []int32 // the cells that are
	blocks   [blocksASide][blocksASide]int
}

func (q *quota) reset(w, h int) {
	*q = quota{w: w, h: h, from: emptied(q.from, w*h), admitted: emptied(q.admitted, w*h)[:0]}
}

// around returns the blocks that hold a cell.
func (q *quota) around(cell int) (rows [][blocksASide]int, left, right int) {
	x, y := cell%q.w*tilesASide/q.w, cell/q.w*tilesASide/q.h
	return q.blocks[max(y-blockSide+1, 0):min(y+1, blocksASide)], max(x-blockSide+1, 0), min(x+1, blocksASide)
}

func (q *quota) count(cell, by int) {
	rows, left, right := q.around(cell)
	for y := range rows {
		for x := left; x < right; x++ {
			rows[y][x] += by
		}
	}
}

// admit reports whether a cell may flash freely, for a second from a tick.
func (q *quota) admit(cell int, rank grid.Rank, from int32) bool {
	if q.from[cell] == 0 {
		percent := thingPercent
		if rank <= grid.RankEffect {
			percent = effectPercent
		} else if rank == grid.RankShip {
			percent = utmostPercent
		}
		most := q.w / windowsASide * (q.h / windowsASide) * percent / 100
		rows, left, right := q.around(cell)
		for y := range rows {
			for _, count := range rows[y][left:right] {
				if count >= most {
					return false
				}
			}
		}
		q.count(cell, 1)
		q.admitted = append(q.admitted, int32(cell))
	}
	q.from[cell] = max(q.from[cell], from)
	return true
}

// expire takes back the places whose second began no later than a tick.
func (q *quota) expire(since int32) {
	kept := q.admitted[:0]
	for _, cell := range q.admitted {
		if q.from[cell] > since {
			kept = append(kept, cell)
		} else {
			q.from[cell] = 0
			q.count(int(cell), -1)
		}
	}
	q.admitted = kept
}
