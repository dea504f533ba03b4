package scenario_test

import (
	"fmt"
	"log"
	"strings"

	"sstui/game"
	"sstui/game/scenario"
)

// A scenario gives a setup, and a pilot who follows its inputs.
func Example() {
	const file = `
empty = true
weapon_pool = ["disc"]
place = [{ kind = "chest", x = 200 }]
input = [{ heading = 90, thrust = true }, { tick = 300, pick = 1 }]
`
	chest, err := scenario.Read(strings.NewReader(file), game.Setup{Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	run, err := game.New(chest.Setup)
	if err != nil {
		log.Fatal(err)
	}
	pilot := chest.Pilot(nil)
	for range 400 {
		run.Step(pilot.Command(run))
	}
	fmt.Println(run.Summary().Weapons)
	// Output: [{rifle 1} {disc 1}]
}
