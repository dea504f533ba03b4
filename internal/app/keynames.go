package app

import (
	"cmp"
	"slices"
	"strings"

	"sstui/game/codex"
	"sstui/internal/controls"
	"sstui/internal/input"
	"sstui/render"
)

// widestKeys is the room for keys in a row of the help, in columns.
const widestKeys = 34

var (
	straightKeys = []controls.Control{controls.UpKey, controls.LeftKey, controls.DownKey, controls.RightKey}
	diagonalKeys = []controls.Control{controls.UpLeftKey, controls.UpRightKey, controls.DownLeftKey, controls.DownRightKey}
	slotKeys     = []controls.Control{controls.Slot1Key, controls.Slot2Key, controls.Slot3Key, controls.Slot4Key}
	cardKeys     = []controls.Control{controls.Card1Key, controls.Card2Key, controls.Card3Key}
)

// clusters are sets of keys that have one name. The keypad has two, with and without Num Lock.
var clusters = map[string]string{
	"Up Left Down Right": "arrows", "k h j l": "h j k l", "8 4 2 6": "keypad", "7 9 1 3": "keypad", "Home PageUp End PageDown": "",
}

// keyName returns the name of a control's first key, or "" if it has none.
func (a *App) keyName(c controls.Control) string {
	if keys := a.stick.Keys.Keys(c); len(keys) > 0 {
		return controls.KeyName(keys[0])
	}
	return ""
}

func (a *App) keyNames(c controls.Control, between string) string {
	return joinKeys(a.stick.Keys.Keys(c), between)
}

func joinKeys(keys []input.Key, between string) string {
	names := make([]string, len(keys))
	for i, key := range keys {
		names[i] = controls.KeyName(key)
	}
	return strings.Join(names, between)
}

// firstKeys names the first key of each control.
func (a *App) firstKeys(between string, of ...controls.Control) string {
	names := make([]string, len(of))
	for i, c := range of {
		names[i] = cmp.Or(a.keyName(c), "(none)")
	}
	return strings.Join(names, between)
}

// keySets names the sets that have a key for each of some controls, such as "w a s d" and "arrows". It pairs the first
// keys off from the front and the rest from the back, where the arrows and the keypad are.
func (a *App) keySets(of ...controls.Control) (sets []string) {
	count := controls.MaxKeys
	for _, c := range of {
		count = min(count, len(a.stick.Keys.Keys(c)))
	}
	sets = append(sets, a.firstKeys(" ", of...))
	for back := count - 1; back > 0; back-- {
		set := make([]input.Key, len(of))
		for i, c := range of {
			keys := a.stick.Keys.Keys(c)
			set[i] = keys[len(keys)-back]
		}
		sets = append(sets, joinKeys(set, " "))
	}
	for i, set := range sets {
		if name, known := clusters[set]; known && (name != "" || i > 0) {
			sets[i] = name
		}
	}
	return slices.DeleteFunc(sets, func(set string) bool { return set == "" })
}

// keyRow names as many sets as fit in a row of the help.
func (a *App) keyRow(of ...controls.Control) string {
	sets := a.keySets(of...)
	for len(sets) > 1 && len(strings.Join(sets, "  or ")) > widestKeys+len(sets) {
		sets = sets[:len(sets)-1]
	}
	return strings.Join(sets, " or ")
}

// hudKeys returns the keys that the HUD, the hints and the cards name.
func (a *App) hudKeys() render.KeyNames {
	sets := a.keySets(straightKeys...)
	steer := sets[0]
	if slices.Contains(sets, "arrows") {
		steer = pick(steer == "arrows", "the arrows", "the arrows or "+steer)
	}
	return render.KeyNames{
		Steer: steer, Engine: a.keyName(controls.EngineKey), Help: a.keyName(controls.HelpKey),
		Reroll: a.keyName(controls.RerollKey), Banish: a.keyName(controls.BanishKey),
		Cards: [3]string{a.keyName(controls.Card1Key), a.keyName(controls.Card2Key), a.keyName(controls.Card3Key)},
	}
}

func (a *App) keyFacts() []codex.Fact {
	facts := []codex.Fact{
		{Label: "Preset", Value: controls.Presets.ID(a.layout().Preset)},
		{Label: "Steer", Value: a.keyRow(straightKeys...)},
		{Label: "Cards", Value: a.firstKeys(" ", cardKeys...)},
	}
	for _, c := range []controls.Control{controls.EngineKey, controls.FireKey, controls.RerollKey, controls.BanishKey, controls.HelpKey} {
		facts = append(facts, codex.Fact{Label: c.Name(), Value: a.firstKeys("", c)})
	}
	return facts
}

// keyDoes is a sentence on what a control's key does, or "" if it has none.
func (a *App) keyDoes(c controls.Control, does string) string {
	if name := a.keyName(c); name != "" {
		return " " + name + " " + does + "."
	}
	return ""
}
