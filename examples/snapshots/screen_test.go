package snapshots

import (
	"os"
	"testing"

	"sstui/game"
	"sstui/game/scenario"
	"sstui/render"
	"sstui/render/grid"
)

func TestChest(t *testing.T) {
	file, err := os.Open("testdata/chest.toml")
	must(t, err)
	defer file.Close()
	chest, err := scenario.Read(file, game.Setup{Seed: 1})
	must(t, err)
	run, err := game.New(chest.Setup)
	must(t, err)

	pilot, renderer := chest.Pilot(nil), render.New(render.Options{})
	renderer.Observe(run)
	for range 280 {
		run.Step(pilot.Command(run))
		renderer.Observe(run)
	}
	screen := grid.New(80, 24)
	renderer.Play(screen, run, render.Status{})

	want, err := os.ReadFile("testdata/chest.txt")
	must(t, err)
	if got := screen.Crop(grid.Rect{X: 0, Y: 3, W: 26, H: 7}).Text(); got != string(want) {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
