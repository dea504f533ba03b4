package game_test

import (
	"fmt"
	"log"

	"sstui/game"
	"sstui/game/content"
	"sstui/game/geom"
)

// The ship flies into a weapon chest, and takes the card that it offers.
func Example() {
	run, err := game.New(game.Setup{
		Empty:      true,
		WeaponPool: []content.WeaponID{content.Disc},
		Placements: []game.Placement{{Kind: game.PlaceChest, Pos: geom.V(200, 0)}},
	})
	if err != nil {
		log.Fatal(err)
	}
	for run.Rewards.Hand == nil {
		run.Step(game.Command{Heading: 90, Thrust: true})
	}
	run.Step(game.Command{Choice: game.Pick, Card: 0})
	for _, event := range run.Events() {
		fmt.Println(event.Type, event.Subject())
	}
	fmt.Println(run.Summary().Weapons)
	// Output:
	// card-picked disc
	// [{rifle 1} {disc 1}]
}
