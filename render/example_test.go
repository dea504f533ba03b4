package render_test

import (
	"fmt"
	"log"

	"sstui/game"
	"sstui/game/geom"
	"sstui/render"
	"sstui/render/grid"
)

// A host observes every tick, and draws whenever it wants a frame.
func Example() {
	run, err := game.New(game.Setup{Empty: true, Placements: []game.Placement{{Kind: game.PlaceChest, Pos: geom.V(150, 0)}}})
	if err != nil {
		log.Fatal(err)
	}
	renderer := render.New(render.Options{Depth: grid.Mono, ASCII: true})
	renderer.Observe(run)
	for range 60 {
		run.Step(game.Command{Heading: 90})
		renderer.Observe(run)
	}

	screen := grid.New(80, 24)
	renderer.Play(screen, run, render.Status{})
	fmt.Print(screen.Crop(grid.Rect{X: 39, Y: 12, W: 3, H: 1}).Text())
	fmt.Print(screen.Crop(grid.Rect{X: 49, Y: 12, W: 3, H: 1}).Text())
	// Output:
	// (@>
	// [&]
}
