package progress_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"strings"
	"testing"

	"sstui/game/content"
	"sstui/game/progress"
)

// The fixture is never rewritten: every later release must open it.
func fixture(t testing.TB) []byte {
	data, err := os.ReadFile("testdata/profile-v1.json")
	must(t, err)
	return data
}

func TestTheFirstFormatOpensWhole(t *testing.T) {
	p, err := progress.Decode(fixture(t))
	must(t, err)
	earned, free := p.Hangar(false), p.Hangar(true)
	want := progress.Choice{Ship: ship("lizard"), Planet: planet("sunrise-city"), Starter: artifact("halo"), Challenge: true}
	if p.Credits != 4321 || earned.Choice() != want || earned.Stars(want.Ship) != 3 || earned.Grid().Count() != 9 || len(earned.Fitted()) != 3 ||
		len(earned.Spares()) != 9 || free.Stars(ship("pearl")) != 5 || p.Lifetime().Runs != 7 || !earned.HasPlanet(planet("obelisk")) {
		t.Errorf("it opened as %+v", p)
	}
	var stored bytes.Buffer
	must(t, json.Compact(&stored, fixture(t)))
	if again, err := p.Encode(); err != nil || string(again) != stored.String() {
		t.Errorf("it was written back as %s: %v", again, err)
	}
}

func TestADamagedProfileIsRefusedWithItsCause(t *testing.T) {
	for text, want := range map[string]string{
		``:                                 "unexpected end",
		`{}`:                               "no format version",
		`{"version":1} {}`:                 "after top-level value",
		`{"version":1,"gems":3}`:           `"gems"`,
		`{"version":1,"credits":-1}`:       "credits is -1",
		`{"version":1,"planets":["mars"]}`: `unknown planet "mars"`,
		`{"version":1,"planets":[200]}`:    "cannot unmarshal",
		`{"version":1,"planets":"yA=="}`:   "planets",
		`{"version":1,"planets":["delphi","delphi"]}`:                              "delphi is listed twice",
		`{"version":1,"earned":{"cells":13}}`:                                      "cells is 13",
		`{"version":1,"earned":{"stars":{"tank":6}}}`:                              "stars of tank is 6",
		`{"version":1,"earned":{"spare":[{"mod":"hull-plate"}]}}`:                  "count of hull-plate is 0",
		`{"version":1,"earned":{"fitted":[{"mod":"titan-frame"}]}}`:                "titan-frame at 0,0",
		`{"version":1,"free":{"fitted":[{"x":1},{"x":1}]}}`:                        "targeting-chip at 1,0",
		`{"version":1,"dailies":[{"stars":1,"day":"soon"}]}`:                       `"soon" is not a date`,
		`{"version":1,"records":[{"runs":1,"best":{"stars":1,"kills":-1}}]}`:       "is -1",
		`{"version":1,"credits":1` + strings.Repeat(" ", progress.MaxStored) + `}`: "the limit is",
	} {
		if _, err := progress.Decode([]byte(text)); err == nil || !strings.Contains(err.Error(), want) || errors.Is(err, progress.ErrNewer) {
			t.Errorf("%.80s: %v, want %q", text, err, want)
		}
	}
	if _, err := progress.Decode([]byte(`{"version":2,"gems":3}`)); !errors.Is(err, progress.ErrNewer) {
		t.Errorf("a newer profile: %v", err)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(fixture(f))
	f.Add([]byte(`{"version":1,"earned":{"spare":[{"count":1000000000}]}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		p, err := progress.Decode(data)
		if err != nil {
			return
		}
		progress.Settle(&p, won(1000, 900))
		for _, h := range []progress.Hangar{p.Hangar(false), p.Hangar(true)} {
			h.MergeAll()
			h.AutoFit()
			h.Aims()
			setup := h.Setup(h.Choice(), 1)
			must(t, setup.Validate())
			for _, id := range content.Ships.All() {
				h.StarPrice(id)
			}
		}
		_, err = p.Encode()
		must(t, err)
	})
}
