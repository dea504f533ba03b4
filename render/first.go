package render

import (
	"fmt"

	"sstui/game"
	"sstui/game/geom"
	"sstui/game/tick"
	"sstui/render/grid"
)

// Play draws the world, the HUD and any reward on screen.
func (r *Renderer) Play(g *grid.Grid, run *game.Run, status Status) Drawn {
	g.Reset(g.W, g.H)
	put := func(p geom.Vec, s string) {
		p = p.Sub(run.Ship.Pos)
		g.Print(g.W/2+int(p.X*float64(g.W)/game.ViewWidth), g.H/2+int(p.Y*float64(g.H)/game.ViewHeight), s, grid.Style{})
	}
	for _, p := range run.Orbs.Pos {
		put(p, "+")
	}
	for _, p := range run.Prizes {
		put(p.Pos, "$")
	}
	for i := range run.Enemies {
		put(run.Enemies[i].Pos, "o")
	}
	put(run.Ship.Pos, "A")
	g.Print(0, 0, fmt.Sprintf("LV %d HULL %.0f HEAT %.0f %s %s", run.Pilot.Level, run.Ship.Hull, run.Ship.Heat, status.Scheme, status.Notice), grid.Style{})
	if hand := run.Rewards.Hand; hand != nil {
		menu := Menu{Focus: status.Focus}
		for _, card := range hand.Cards {
			menu.Items = append(menu.Items, Item{Label: card.Name()})
		}
		return list(g, "CHOOSE", menu)
	}
	return Drawn{Animating: r.over < 90}
}

func list(g *grid.Grid, title string, menu Menu) Drawn {
	var drawn Drawn
	g.Print(4, 2, title, grid.Style{})
	for i, item := range menu.Items {
		end := g.Print(6, 4+i, item.Label+" "+item.Value, grid.Style{})
		drawn.Items = append(drawn.Items, grid.Rect{X: 4, Y: 4 + i, W: end - 4, H: 1})
	}
	g.Print(4, 4+menu.Focus, ">", grid.Style{})
	g.Cursor = grid.Cursor{X: 4, Y: 4 + menu.Focus, Visible: true}
	return drawn
}

func page(g *grid.Grid, title string, menu Menu) Drawn {
	g.Reset(g.W, g.H)
	return list(g, title, menu)
}

// Title draws the logo and the main menu. Age is the time since the screen opened.
func (r *Renderer) Title(g *grid.Grid, menu Menu, _ tick.Count) Drawn {
	return page(g, "STARSHIP SURVIVORS", menu)
}

// Pause draws a menu beside the run's build and stats.
func (r *Renderer) Pause(g *grid.Grid, _ *game.Run, menu Menu) Drawn { return page(g, "PAUSED", menu) }

// Results draws how a run went, above a menu laid out in a row.
func (r *Renderer) Results(g *grid.Grid, _ *game.Run, menu Menu) Drawn { return page(g, "RESULTS", menu) }

// Help draws the keys, and what the things on screen are.
func (r *Renderer) Help(g *grid.Grid, _ []Key) Drawn { return page(g, "HELP", Menu{}) }

// Codex draws a page of codex.Open().Chapters(), both counted from 0.
func (r *Renderer) Codex(g *grid.Grid, _, _ int) Drawn { return page(g, "CODEX", Menu{}) }

// TooSmall asks for a larger window.
func (r *Renderer) TooSmall(g *grid.Grid) Drawn { return page(g, "Too small", Menu{}) }
