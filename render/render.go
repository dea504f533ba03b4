// Package render draws the game into a plain grid of cells: the world, the HUD, rewards and menus.
//
// To draw a run, make a [Renderer] with [New], call [Renderer.Observe] after game.New and after each Step, and give
// [Renderer.Play] a grid from [grid.New]; the zero [Options] and [Status] will do. [grid.Grid.Text] gives the frame as
// text. The other draw methods are the menus.
//
// A frame depends only on the ticks observed, the arguments and the grid's size, and is the same on every CPU. The one
// exception is the flash limit: where earlier frames of play have flashed too much, some cells of the next are fainter.
package render

import (
	"fmt"

	"sstui/game"
	"sstui/game/codex"
	"sstui/game/geom"
	"sstui/render/art"
	"sstui/render/canvas"
	"sstui/render/flash"
	"sstui/render/grid"
	"sstui/render/scene"
)

// The least size of a screen. On a smaller grid every draw method draws TooSmall.
const (
	MinWidth  = 80
	MinHeight = 24
)

// Drawn describes the frame that was just drawn.
type Drawn struct {
	// Items is where each menu item or card lies, in order. It is valid until the next draw.
	Items []grid.Rect
	// Buttons is valid for as long.
	Buttons []Button
	// Animating is false once further ticks would give the same frame.
	Animating bool

	ship geom.Vec // its cell, in play
}

// HeadingTo returns the direction from the ship to a cell of a frame of play, in degrees clockwise from up. The
// ship's own cell has none.
func (d Drawn) HeadingTo(x, y int) (degrees float64, ok bool) {
	way := geom.V(float64(x), float64(y)).Sub(d.ship)
	return geom.V(way.X, way.Y+way.Y).Angle() / geom.Degree, way != geom.Vec{}
}

// Engine is the state of a latched engine.
type Engine uint8

// The states of the engine.
const (
	EngineHeld     Engine = iota // not latched: it burns while a key is held
	EngineOff                    // latched off
	EngineOn                     // latched on
	EngineGoverned               // latched on, but cut until it has cooled
)

// Status is what the host adds to the picture of a run.
type Status struct {
	Focus int // the card, counted from 0
	// NoCardFocus draws no card with the focus, which is on something else.
	NoCardFocus bool
	Banishing   bool // the next card chosen is banished
	Scheme      string
	Keys        KeyNames
	Engine      Engine
	Manual      game.Slots // the weapons that fire only when told
	Track       string     // the music that is playing
	Muted       bool
	Hints       bool // teach steering, heat, orbs and chests as each comes up
	Notice      string
	// Captioned keeps a row under the field for Captions, which are given oldest first.
	Captioned bool
	Captions  []Caption
	// Transport is set for a replay, or a run that is only watched.
	Transport *Transport
}

// Item is a line of a menu. One with a Value shows it between arrows. Note, at most two lines, is shown while the item
// has the focus.
type Item struct {
	Label, Value, Note string
	// Tag stands where a Value would, without arrows: a price, a date, a score.
	Tag string
	// Facts are shown beside a List while the item has the focus.
	Facts []codex.Fact
	Faint bool // it is locked, or over and done with
}

// Menu is a list of items, one of which has the focus.
type Menu struct {
	Title  string
	Items  []Item
	Focus  int
	Notice string
}

// Key is a row of the help screen.
type Key struct{ Keys, Does string }

// Renderer draws one player's screens. It is not safe for concurrent use.
type Renderer struct {
	options Options
	c       *canvas.Canvas
	drawn   Drawn

	run     *game.Run
	scene   *scene.Scene
	herald  herald
	limiter flash.Limiter

	chapters []codex.Chapter // written when the codex is first opened
}

// New returns a renderer for a terminal.
func New(options Options) *Renderer {
	r := new(Renderer)
	r.SetOptions(options)
	return r
}

// SetOptions changes how later frames look. A run's camera and effects go on as they were.
func (r *Renderer) SetOptions(options Options) {
	if r.c == nil || options != r.options {
		r.options, r.c = options, canvas.New(options.Depth, options.ASCII, looks[options.Theme])
	}
}

// Observe takes in a tick of a run. Call it after game.New and after each Step, and go on once the run is over for
// as long as Play reports Animating. A run other than the last one starts afresh.
func (r *Renderer) Observe(run *game.Run) {
	r.follow(run)
	if r.scene.Observe() {
		r.herald.observe(run)
	}
}

func (r *Renderer) follow(run *game.Run) {
	if run != r.run {
		r.run, r.scene, r.herald = run, scene.New(run), herald{}
		r.limiter.Forget()
	}
}

// frame draws a screen, which paint puts on an empty canvas.
func (r *Renderer) frame(g *grid.Grid, paint func()) Drawn {
	if g.W < MinWidth || g.H < MinHeight {
		return r.TooSmall(g)
	}
	return r.anySize(g, paint)
}

func (r *Renderer) anySize(g *grid.Grid, paint func()) Drawn {
	r.c.Reset(g.W, g.H, art.Night)
	r.drawn, g.Cursor = Drawn{Items: r.drawn.Items[:0], Buttons: r.drawn.Buttons[:0]}, grid.Cursor{}
	paint()
	r.c.Flush(g)
	return r.drawn
}

// TooSmall asks for a larger window.
func (r *Renderer) TooSmall(g *grid.Grid) Drawn {
	return r.anySize(g, func() {
		lines := canvas.Wrap(fmt.Sprintf("Window too small: %dx%d. Needs %dx%d.", g.W, g.H, MinWidth, MinHeight), g.W)
		for i, line := range lines {
			r.c.Write(art.Amber.Bold()).Text(line).Within(g.W/2, max(0, g.H-len(lines))/2+i)
		}
	})
}
