package app

import (
	"strings"
	"testing"

	"sstui/game/progress"
	"sstui/internal/input"
)

func (r *rig) miss(text string) {
	r.t.Helper()
	if screen := r.frame.Text(); strings.Contains(screen, text) {
		r.t.Fatalf("%q is on the screen:\n%s", text, screen)
	}
}

func TestAnAnswerStaysOnItsPageAndNewsDoesNot(t *testing.T) {
	r := newRig(t)
	r.openSettings("Keys", "Reroll", "Replace r")
	r.Notify("The disk is full.", r.clock)
	r.tap(input.Down)
	r.see("Down always moves in menus")
	r.tap(input.Esc)
	r.miss("Down always moves in menus")
	r.see("The disk is full.")
	r.Open(Title)
	r.wait(0)
	r.see("The disk is full.")
	r.wait(noticeTime)
	r.miss("The disk is full.")
}

func TestAPurchaseDoesNotReadAsARefusal(t *testing.T) {
	r := newRig(t).owning(progress.Profile{Credits: 64})
	r.Open(Mods)
	r.goThrough("Buy mods")
	r.buy("Targeting Chip")
	r.wait(0)
	r.see("Targeting Chip is fitted.")
	r.miss("You need")
	r.tap(input.Enter)
	r.see("You need 56 more.")
	r.miss("is fitted.")
}
