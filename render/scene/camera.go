package scene

import (
	"math"

	"sstui/game"
	"sstui/game/geom"
	"sstui/render/grid"
)

// A scrolling screen costs six times the bytes of a still one, so the camera rests until the ship leaves a dead
// zone. Then it overtakes the ship, to show where it is going, and rests again when the ship stops or turns back.
// The dead zone leaves a cell of the slack for rounding.
const (
	deadZoneX, deadZoneY = game.CameraSlackX - 20, game.CameraSlackY - 30
	leadX, leadY         = 55, 20
	overtaking           = 0.5  // of the ship's speed
	crawl                = 0.05 // units a tick; slower than this is stopped
)

// camera keeps its place as the sum of an anchor, where the ship was when it last moved, and an offset. Each is
// rounded to cells by itself, so that neither the ship nor the world trembles.
type camera struct {
	anchor, offset geom.Vec
	last           geom.Vec // where the ship was a tick ago
	chasing        geom.Vec // -1, 0 or 1 on each axis
}

func (c *camera) follow(ship geom.Vec) {
	followAxis(&c.anchor.X, &c.offset.X, &c.chasing.X, ship.X, ship.X-c.last.X, deadZoneX, leadX)
	followAxis(&c.anchor.Y, &c.offset.Y, &c.chasing.Y, ship.Y, ship.Y-c.last.Y, deadZoneY, leadY)
	c.last = ship
}

func followAxis(anchor, offset, chasing *float64, ship, step, deadZone, lead float64) {
	if *chasing*step < crawl {
		*chasing = 0
	}
	switch ahead := *anchor + *offset - ship; {
	case *chasing != 0:
		pace := math.Abs(float64(step * overtaking))
		*anchor, *offset = ship, *offset+geom.Clamp(float64(*chasing*lead)-*offset, -pace, pace)
	case math.Abs(ahead) > deadZone:
		*anchor, *offset, *chasing = ship, math.Copysign(deadZone, ahead), math.Copysign(1, -ahead)
	}
}

// View maps the world to the screen. A pixel is one column wide and half a cell high, and so square.
type View struct {
	// Field is the cells that show the world.
	Field grid.Rect
	// Unit is the side of a pixel, in world units.
	Unit float64
	// Middle is the camera's centre, in the world.
	Middle geom.Vec

	left, top int // the world's pixel at the screen's corner
	half      geom.Vec
}

// leastShown is the share of the view's width and height that even a very flat or narrow terminal shows.
const leastShown = 0.7

// magnification is how much larger a close view shows things.
const magnification = 1.5

func newView(area grid.Rect, c *camera, closer bool) View {
	across, down := game.ViewWidth/float64(area.W), game.ViewHeight/float64(2*area.H)
	v := View{Unit: max(min(across, down), leastShown*max(across, down))}
	if closer {
		v.Unit /= magnification
	}
	const rounding = 1e-6
	w, h := min(area.W, int(game.ViewWidth/v.Unit+rounding)), min(area.H, int(game.ViewHeight/(2*v.Unit)+rounding))
	v.Field = grid.Rect{X: area.X + (area.W-w)/2, Y: area.Y + (area.H-h)/2, W: w, H: h}

	cell := 2 * v.Unit
	x, y := round(c.anchor.X/v.Unit)+round(c.offset.X/v.Unit), round(c.anchor.Y/cell)+round(c.offset.Y/cell)
	v.left, v.top = x-v.Field.X-w/2, 2*(y-v.Field.Y-h/2)
	v.Middle = geom.V(float64(x), float64(2*y)).Scale(v.Unit)
	v.half = geom.V(float64(w/2+1), float64(h+2)).Scale(v.Unit)
	return v
}

func round(x float64) int { return floor(float64(x) + 0.5) }

// floor is math.Floor for numbers of pixels, and several times as fast.
func floor(x float64) int {
	const positive = 1 << 32
	return int(int64(float64(x)+positive) - positive)
}

// Pixel returns the column and the pixel row of a place.
func (v *View) Pixel(pos geom.Vec) (x, row int) {
	return round(pos.X/v.Unit) - v.left, floor(pos.Y/v.Unit+1) - v.top
}

// Cell returns the cell of a place.
func (v *View) Cell(pos geom.Vec) (x, y int) {
	x, row := v.Pixel(pos)
	return x, row >> 1
}

// Place returns the middle of a pixel, in the world.
func (v *View) Place(x, row int) geom.Vec {
	return geom.V(float64(x+v.left), float64(row+v.top)-0.5).Scale(v.Unit)
}

// sees reports whether any of a disc may be in view.
func (v *View) sees(pos geom.Vec, radius float64) bool {
	return pos.InBox(v.Middle, v.half.Add(geom.V(radius, radius)))
}

func (v *View) shows(x, y int) bool { return v.Field.Contains(x, y) }

// pixels returns a length in pixels as world units.
func (v *View) pixels(n float64) float64 { return float64(n * v.Unit) }

// zoom is how large things are drawn.
type zoom uint8

const (
	far  zoom = iota // about 80x24
	near             // about 120x40
	closeUp
)

// scale is how many times its size a sprite is drawn, where pixels are so small that it would be lost.
func (v *View) scale() int {
	const usualUnit = 6.2
	return max(1, round(usualUnit/v.Unit))
}

func (v *View) zoom() zoom {
	switch {
	case v.Unit > 11:
		return far
	case v.Unit > 7:
		return near
	}
	return closeUp
}
