package replay

import (
	"bytes"
	"errors"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"

	"sstui/game"
)

func shortSession(t testing.TB) *session {
	return begin(t, game.Setup{Empty: true}).fly(skilled(1), 200)
}

func TestEveryCutAndEveryChangedByteIsRefused(t *testing.T) {
	s := shortSession(t)
	for name, format := range map[string]struct {
		whole []byte
		read  func([]byte) error
	}{
		"replay":   {fileOf(t, s.replay()), func(data []byte) error { _, err := Read(bytes.NewReader(data)); return err }},
		"snapshot": {s.snapshot, func(data []byte) error { _, err := Restore(data); return err }},
	} {
		want := func(what string, at int, data []byte) {
			if err := format.read(data); !errors.Is(err, ErrDamaged) && (at > len(signature) || !errors.Is(err, ErrNotReplay)) {
				t.Fatalf("a %s %s at byte %d gives %v", name, what, at, err)
			}
		}
		for at := range format.whole {
			want("cut", at, format.whole[:at])
			changed := slices.Clone(format.whole)
			changed[at] ^= 1 << (at % 8)
			want("changed", at, changed)
		}
		want("added to", len(format.whole), append(format.whole, '\n'))
	}
}

func fileOfRecords(records ...record) []byte {
	file := []byte(signature)
	for _, r := range append(records, newRecord(header{Kind: endKind, Tick: uint32(records[len(records)-1].end())}, nil)) {
		file = r.appendTo(file)
	}
	return file
}

// repeated is a stream without end.
type repeated struct {
	data []byte
	at   int
}

func (r *repeated) Read(into []byte) (int, error) {
	n := copy(into, r.data[r.at:])
	r.at = (r.at + n) % len(r.data)
	return n, nil
}

func TestEachRefusalNamesItsCauseInLittleMemory(t *testing.T) {
	records := shortSession(t).replay().records
	first, played, last := records[0], records[1], records[len(records)-1]
	with := func(r record, alter func(*header)) record { alter(&r.header); return r }
	holding := func(r record, plain []byte) record { return newRecord(r.header, packer().EncodeAll(plain, nil)) }
	field := func(name string, value any) []byte { return ok(encoding.Marshal(tree{name: value}))(t) }

	for _, c := range []struct {
		file  []byte
		kind  error
		cause string
	}{
		{nil, ErrNotReplay, "empty"},
		{[]byte("seed = 7\n"), ErrNotReplay, "not a replay"},
		{fileOfRecords(first, with(played, func(h *header) { h.Version++; h.Kind = 'Z' })), ErrNewer, "this release reads up to"},
		{fileOfRecords(with(first, func(h *header) { h.Size = 1 << 31 })), ErrTooLarge, "8 MiB"},
		{fileOfRecords(holding(first, make([]byte, maxBody+1))), ErrTooLarge, "8 MiB"},
		{fileOfRecords(with(first, func(h *header) { h.Tick = 1 << 30 })), ErrTooLarge, "24 hours"},
		{fileOfRecords(played), ErrDamaged, "keyframe is missing"},
		{fileOfRecords(first, with(played, func(h *header) { h.Ticks = 3601 })), ErrDamaged, "keyframe is missing"},
		{fileOfRecords(first, last), ErrDamaged, "after tick 0 is of tick 200"},
		{fileOfRecords(first, with(played, func(h *header) { h.Kind = 'Z' })), ErrDamaged, "no known kind"},
		{fileOfRecords(with(last, func(h *header) { h.Tick = 7 })), ErrDamaged, "holds the state of tick 200"},
		{fileOfRecords(first, with(played, func(h *header) { h.Ticks = 200 }), last), ErrDamaged, "200 commands"},
		{fileOfRecords(holding(first, field("Outcome", "drawn"))), ErrDamaged, `unknown outcome "drawn"`},
		{fileOfRecords(holding(first, field("Outcome", 77))), ErrDamaged, "Outcome is 77"},
		{fileOfRecords(holding(first, field("Wings", 2))), ErrDamaged, "unknown field"},
		{fileOfRecords(holding(first, field("Shots", make([]*int, 1<<20)))), ErrDamaged, "20000"},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		r, err := Read(bytes.NewReader(c.file))
		if err == nil {
			err = r.Validate()
		}
		runtime.ReadMemStats(&after)
		if !errors.Is(err, c.kind) || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("got %v, want %v and %q", err, c.kind, c.cause)
		}
		if used := after.TotalAlloc - before.TotalAlloc; used > maxBody {
			t.Errorf("%v took %d bytes", err, used)
		}
	}
}

func TestAFileWithoutEndIsRefused(t *testing.T) {
	empty := newRecord(header{Kind: keyframeKind}, nil)
	_, err := Read(io.MultiReader(strings.NewReader(signature), &repeated{data: empty.appendTo(nil)}))
	if !errors.Is(err, ErrTooLarge) {
		t.Error(err)
	}
}

func TestAStateTooLargeToReadIsNotWritten(t *testing.T) {
	crowd := game.Placement{Kind: game.PlaceEnemy, Count: game.MaxPlaceCount, Radius: 5000}
	s := begin(t, game.Setup{Placements: []game.Placement{crowd, crowd, crowd}})
	if _, err := s.recorder.Cut().Snapshot(); !errors.Is(err, ErrTooLarge) {
		t.Error(err)
	}
}
