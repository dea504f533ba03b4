package app

import (
	"math/rand/v2"
	"time"

	"sstui/game"
)

// RandomSeed is a live host's Options.NewSeed. It is short enough to read off the results and type again.
func RandomSeed() uint64 { return rand.Uint64N(1e8) }

// Today is a live host's Options.Daily.
func Today() game.Setup { return game.Daily(time.Now()) }
