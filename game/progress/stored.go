package progress

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"sstui/game/content"
	"sstui/game/names"
)

const (
	// Version is the format that Encode writes. It rises when a field or an id is added.
	Version = 1
	// MaxStored is the most bytes that Decode reads. The fullest profile takes under 50 kB.
	MaxStored = 1 << 20
)

// ErrNewer marks a profile that a later release wrote. It must be left as it is.
var ErrNewer = errors.New("the profile is from a newer release")

type stored struct {
	Version int `json:"version"`
	Profile
}

// Encode returns the profile as JSON. It refuses one that Decode would.
func (p *Profile) Encode() ([]byte, error) {
	if err := p.validate(); err != nil {
		return nil, fmt.Errorf("the profile cannot be stored: %w", err)
	}
	return json.Marshal(stored{Version, *p})
}

// Decode reads what Encode wrote, in this release or an earlier one.
func Decode(data []byte) (Profile, error) {
	p, err := decode(data)
	if err != nil && !errors.Is(err, ErrNewer) {
		err = fmt.Errorf("the profile is damaged: %w", err)
	}
	return p, err
}

func decode(data []byte) (Profile, error) {
	if len(data) > MaxStored {
		return Profile{}, fmt.Errorf("it has %d bytes, and the limit is %d", len(data), MaxStored)
	}
	var head struct{ Version int }
	switch err := json.Unmarshal(data, &head); {
	case err != nil:
		return Profile{}, err
	case head.Version > Version:
		return Profile{}, fmt.Errorf("%w: its format is %d, and this release reads up to %d", ErrNewer, head.Version, Version)
	case head.Version < 1:
		return Profile{}, errors.New("it has no format version")
	}
	var s stored
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields() // or the next save would drop them
	if err := decoder.Decode(&s); err != nil {
		return Profile{}, err
	}
	if err := s.validate(); err != nil {
		return Profile{}, err
	}
	return s.Profile, nil
}

// validate leans on no price or target, which later releases may change.
func (p *Profile) validate() error {
	err := cmp.Or(
		counts("credits", p.Credits), p.Earned.validate(p.Earned.Cells),
		known("planets", p.Planets, content.Planets), known("starters", p.Starters, content.Artifacts), known("challenges", p.Challenges, Challenges),
		distinct("record", p.Records, func(r Record) Board { return r.Best.Board }),
		within("the number of daily runs", len(p.Dailies), 0, dailiesKept),
	)
	if p.Free != nil {
		err = cmp.Or(err, p.Free.validate(cellsForSale))
	}
	for _, r := range p.Records {
		err = cmp.Or(err, r.Best.validate(), r.Most.validate(), r.Total.validate(), counts("runs", r.Runs))
	}
	for _, daily := range p.Dailies {
		err = cmp.Or(err, daily.validate())
	}
	return err
}

func (o *Outfit) validate(cells int) error {
	err := cmp.Or(within("cells", o.Cells, 0, cellsForSale), distinct("spare mod", o.Spare, func(s Stack) Mod { return s.Mod }))
	for _, ship := range content.Ships.All() {
		if stars, ok := o.Stars[ship]; ok {
			err = cmp.Or(err, within("stars of "+ship.String(), stars, 1, content.MaxStars))
		}
	}
	for _, stack := range o.Spare {
		err = cmp.Or(err, within("count of "+stack.Template.String(), stack.Count, 1, most))
	}
	if err != nil {
		return err
	}
	room := openCells(cells)
	for _, f := range o.Fitted {
		if !room.holds(f.Cells()) {
			return fmt.Errorf("%s at %d,%d is not on free cells of the grid", f.Template, f.X, f.Y)
		}
		room &^= f.Cells()
	}
	return nil
}

func (r Result) validate() error {
	return cmp.Or(
		r.Figures.validate(), counts("ticks", int(r.Time)), within("stars", r.Stars, 1, content.MaxStars), r.Day.validate(),
		known("found", r.Found, content.Artifacts),
	)
}

func (f Figures) validate() error {
	return counts("a run's figure", f.Stage, f.Cleared, f.Kills, f.Events, f.Level, f.Bosses, f.Wins)
}

func counts(what string, values ...int) (err error) {
	for _, value := range values {
		err = cmp.Or(err, within(what, value, 0, most))
	}
	return err
}

func within(what string, value, least, greatest int) error {
	if value < least || value > greatest {
		return fmt.Errorf("%s is %d, but must be from %d to %d", what, value, least, greatest)
	}
	return nil
}

// known checks a list of ids. JSON would also read one from base64, with any values at all.
func known[K ~uint8](what string, ids []K, all names.List[K]) error {
	if len(ids) > 0 && int(slices.Max(ids)) >= len(all.All()) {
		return fmt.Errorf("%s is not a list of ids", what)
	}
	return distinct("in "+what+",", ids, func(id K) K { return id })
}

func distinct[T any, K comparable](what string, items []T, key func(T) K) error {
	seen := map[K]bool{}
	for _, item := range items {
		if seen[key(item)] {
			return fmt.Errorf("%s %v is listed twice", what, key(item))
		}
		seen[key(item)] = true
	}
	return nil
}
