package controls

import (
	"strings"

	"sstui/game/names"
	"sstui/internal/input"
)

// Preset is a ready-made set of keys.
type Preset uint8

// The presets.
const (
	Standard Preset = iota
	Azerty
	Dvorak
	LeftHand
	RightHand
)

// Presets holds the presets' ids.
var Presets = names.Of[Preset]("key preset", "standard", "azerty", "dvorak", "left-hand", "right-hand")

// arrowKeys steer in every preset, after its own keys.
var arrowKeys = [ControlCount]string{
	UpKey: "up 8", LeftKey: "left 4", DownKey: "down 2", RightKey: "right 6",
	UpLeftKey: "home 7", UpRightKey: "pageup 9", DownLeftKey: "end 1", DownRightKey: "pagedown 3",
}

// presetKeys has the standard keys, and where each other preset differs from them.
var presetKeys = [...][ControlCount]string{
	Standard: {
		UpKey: "w k", LeftKey: "a h", DownKey: "s j", RightKey: "d l",
		UpLeftKey: "q y", UpRightKey: "e u", DownLeftKey: "z b", DownRightKey: "c n",
		EngineKey: "space 5 begin", FireKey: "f", Slot1Key: "f1", Slot2Key: "f2", Slot3Key: "f3", Slot4Key: "f4",
		Card1Key: "1", Card2Key: "2", Card3Key: "3", RerollKey: "r", BanishKey: "x",
		BackKey: "p", HelpKey: "?", MuteKey: "m", TrackKey: "t", QuitKey: "q", OrdersKey: "tab",
		SayStatusKey: "i", SayThreatsKey: "v", SayPickupsKey: "g", SayOpenKey: "o", SayBuildKey: ";", SayAgainKey: ",",
	},
	Azerty: {
		UpKey: "z k", LeftKey: "q h", UpLeftKey: "a y", DownLeftKey: "w b",
		Card1Key: "1 &", Card2Key: "2 é", Card3Key: `3 "`, QuitKey: "a",
	},
	Dvorak: {
		UpKey: ",", LeftKey: "a", DownKey: "o", RightKey: "e",
		UpLeftKey: "'", UpRightKey: ".", DownLeftKey: ";", DownRightKey: "j", FireKey: "u",
		SayOpenKey: "w", SayBuildKey: "b", SayAgainKey: "z",
	},
	LeftHand: {
		UpKey: "w", LeftKey: "a", DownKey: "s", RightKey: "d",
		UpLeftKey: "q", UpRightKey: "e", DownLeftKey: "z", DownRightKey: "c",
		ConfirmKey: "v", BackKey: "`", HelpKey: "g ?", MuteKey: "b",
		SayStatusKey: "f5", SayThreatsKey: "f6", SayPickupsKey: "f7", SayOpenKey: "f8", SayBuildKey: "f9", SayAgainKey: "f10",
	},
	RightHand: {
		UpKey: "i", LeftKey: "j", DownKey: "k", RightKey: "l",
		UpLeftKey: "u", UpRightKey: "o", DownLeftKey: "m", DownRightKey: ".",
		FireKey: "h 0", Slot1Key: "[", Slot2Key: "]", Slot3Key: "-", Slot4Key: "=",
		Card1Key: "7", Card2Key: "8", Card3Key: "9", RerollKey: "y *", BanishKey: "n +",
		BackKey: "p backspace", HelpKey: "/ ?", MuteKey: ";", TrackKey: "'", QuitKey: "b", OrdersKey: `\`,
		SayStatusKey: "f5", SayThreatsKey: "f6", SayPickupsKey: "f7", SayOpenKey: "f8", SayBuildKey: "f9",
	},
}

func (p Preset) keys(c Control) (keys []input.Key) {
	own := presetKeys[p][c]
	if own == "" {
		own = presetKeys[Standard][c]
	}
	for name := range strings.FieldsSeq(own + " " + arrowKeys[c]) {
		key, err := input.ParseKey(name)
		if err != nil {
			panic(err)
		}
		keys = append(keys, key)
	}
	return keys
}
