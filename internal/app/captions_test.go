package app

import (
	"strings"
	"testing"
	"time"

	"sstui/internal/settings"
)

type speakers struct {
	Silence
	on bool
}

func (s *speakers) Audible() bool { return s.on }

func TestCaptionsAndTheBellStandInForSound(t *testing.T) {
	for _, c := range []struct {
		choice           settings.Captions
		audible, muted   bool
		heat, dash, bell bool
	}{
		{choice: settings.CaptionsAuto, heat: true, bell: true},
		{choice: settings.CaptionsAuto, audible: true},
		{choice: settings.CaptionsOn, audible: true, heat: true, dash: true, bell: true},
		{choice: settings.CaptionsAuto, muted: true, heat: true},
		{choice: settings.CaptionsOn, muted: true, heat: true, dash: true, bell: true},
		{choice: settings.CaptionsOff},
	} {
		r := flying(t, empty+"heat = 99\nweapons = []\nplace = [{kind='enemy', id='charger', x=200}]\n")
		r.options.Sound = &speakers{on: c.audible}
		r.options.Settings.Sound.Captions, r.options.Settings.Sound.Bell = c.choice, c.choice
		r.options.Settings.Sound.Mute = c.muted
		var heat, dash, bell bool
		for range 20 {
			r.wait(100 * ms)
			for _, said := range r.status().Captions {
				heat, dash = heat || strings.Contains(said.Text, "overheating"), dash || strings.Contains(said.Text, "Charge")
			}
			bell = r.takeBell() || bell
		}
		if heat != c.heat || dash != c.dash || bell != c.bell {
			t.Errorf("%+v: heat %v, dash %v, bell %v", c, heat, dash, bell)
		}
	}
}

func TestTheBellRestsWhileHeatWavers(t *testing.T) {
	r := flying(t, empty)
	r.options.Settings.Sound.Captions = settings.CaptionsAuto
	rings := 0
	for i := 0; r.clock < 12*time.Second; i++ {
		r.flight.Run.Ship.Heat = pick(i%2 == 0, 99.0, 90)
		if r.wait(200 * ms); r.takeBell() {
			rings++
		}
	}
	if r.see("Engine overheating"); rings != 3 {
		t.Errorf("%d rings in 12 s", rings)
	}
}
