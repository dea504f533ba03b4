package settings

import (
	"errors"
	"slices"
	"testing"
)

func TestSavingNeverWaitsAndLosesNothing(t *testing.T) {
	calm, fps := Find(DisplaySection, "calm"), Find(DisplaySection, "fps")
	full := errors.New("the disk is full")
	asked, answers, reports := make(chan []Change), make(chan error), make(chan error, 1)
	saver := NewSaver(func(changes []Change) error { asked <- slices.Clone(changes); return <-answers }, func(err error) { reports <- err })

	saver.Save([]Change{{calm, "on"}, {fps, "5"}})
	<-asked
	for range 1000 { // while the disk hangs
		saver.Save([]Change{{fps, "30"}})
	}
	answers <- full
	if err := <-reports; !errors.Is(err, full) {
		t.Errorf("reported %v", err)
	}
	want := []Change{{calm, "on"}, {fps, "30"}}
	if got := <-asked; !slices.Equal(got, want) {
		t.Errorf("tried again with %v", got)
	}
	answers <- full

	closed := make(chan error)
	go func() { closed <- saver.Close() }()
	if got := <-asked; !slices.Equal(got, want) {
		t.Errorf("the last try was with %v", got)
	}
	answers <- full
	if err := <-closed; !errors.Is(err, full) {
		t.Errorf("closing gave %v", err)
	}
}

func TestAPanicInSavingIsAFailure(t *testing.T) {
	saver := NewSaver(func([]Change) error { panic("torn") }, func(error) {})
	saver.Save([]Change{{Options[0], "light"}})
	if saver.Close() == nil {
		t.Error("the change passed for saved")
	}
}
