package app

import (
	"fmt"

	"sstui/audio"
	"sstui/internal/controls"
	"sstui/render"
)

func (a *App) weaponsPage() *page { return a.besideBuild(Weapons, "Weapons", a.weaponEntries) }

func (a *App) weaponEntries() (entries []entry) {
	for slot, weapon := range a.flight.Run.Build.Weapons {
		entries = append(entries, entry{
			Item: render.Item{
				Label: fmt.Sprint("Slot ", slot+1), Value: pick(a.flight.manual.Has(slot), "manual", "auto"),
				Note: weapon.ID.Spec().Name + ". When manual, " + a.fireKeys() + " fires it ahead." + a.keyDoes(slotKeys[slot], "switches it in flight"),
			},
			adjust: func(int) { a.switchSlot(slot) },
		})
	}
	return append(entries, a.backEntry())
}

func (a *App) switchSlot(slot int) {
	a.takeOver()
	a.flight.manual ^= 1 << slot
}

// toggleManual switches a slot in flight, and says what that did.
func (a *App) toggleManual(slot int) {
	f := &a.flight
	if slot >= len(f.Run.Build.Weapons) {
		a.cue(audio.MenuRefuse)
		return
	}
	a.switchSlot(slot)
	a.cue(audio.MenuMove)
	mode := pick(f.manual.Has(slot), " is manual: "+a.fireKeys()+" fires it ahead.", " fires by itself.")
	a.answer(f.Run.Build.Weapons[slot].ID.Spec().Name + mode)
}

func (a *App) fireKeys() string {
	return a.firstKeys("", controls.FireKey) + pick(a.stick.Scheme() == controls.Mouse, " or right button", "")
}
