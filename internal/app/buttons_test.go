package app

import (
	"testing"
	"time"

	"sstui/internal/controls"
)

func TestRerollAndBanishTakeClicks(t *testing.T) {
	r := flying(t, empty+"place = [{kind='xp', amount=60}]").using(controls.Mouse)
	r.awaitCards()
	r.wait(5 * time.Second)
	r.clickOn("reroll (3)")
	r.wait(5 * time.Second)
	r.see("reroll (2)")
	r.clickOn("banish (3)")
	r.see("banish this card")
	r.clickOn("cancel")
	r.see("banish (3)")
}

func TestChaptersTakeClicks(t *testing.T) {
	r := newRig(t).using(controls.Mouse)
	r.Open(Codex)
	r.wait(time.Second)
	r.clickOn("Enemies")
	r.see("[Enemies]")
	r.clickOn("‹")
	r.see("[Artifacts]")
}
