package server

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"sstui/game"
	"sstui/game/progress"
	"sstui/internal/career"
	"sstui/internal/settings"
	"sstui/internal/store"
)

func failingSaver() *settings.Saver {
	return settings.NewSaver(func([]settings.Change) error { return errors.New("no room") }, func(error) {})
}

func TestARunThatWasNotKeptIsNotCalledSaved(t *testing.T) {
	for runs, want := range map[int]string{1: "Your progress is saved", 2: "Your last run was not kept"} {
		kept := career.Open(career.Options{MostSuspended: 1})
		for range runs {
			if run := kept.Begin(must(game.New(game.Setup{})), false); run != nil {
				run.Suspend(career.Controls{})
			}
		}
		if said := parting(errStopping, kept, failingSaver()); !errors.Is(said, errStopping) || !strings.HasSuffix(said.Error(), want) {
			t.Errorf("after %d runs: %v", runs, said)
		}
	}
}

func TestUnsavedSettingsDoNotHideUnsavedPlay(t *testing.T) {
	broken := store.New(filepath.Join(os.DevNull, "db"), store.Options{})
	defer broken.Close()
	kept, saver := career.Open(career.Options{Store: broken}), failingSaver()
	if err := kept.Change(func(*progress.Profile) error { return nil }); err != nil {
		t.Fatal(err)
	}
	saver.Save(must(parse("play", []string{"--reader"})).Settings)
	if said := parting(nil, kept, saver); said == nil || !strings.Contains(said.Error(), "your latest play was not saved") {
		t.Errorf("the player was told: %v", said)
	}
}
