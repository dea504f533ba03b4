package wire

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"sstui/audio/sfx"
	"sstui/game/sense"
	"sstui/sounds"
)

func lineOf(messages ...Timed) string {
	var e Encoder
	e.Begin(messages[0].At)
	for i := range messages {
		e.Add(&messages[i])
	}
	return string(e.Line())
}

// sealed makes a whole line of any bytes.
func sealed(raw ...byte) string {
	return text.EncodeToString(binary.BigEndian.AppendUint16(slices.Clone(raw), checksum(raw))) + "\n"
}

func readAll(stream string) (messages []Timed, foreign []string, err error) {
	r := NewReader(strings.NewReader(stream))
	r.Foreign = func(quoted string) { foreign = append(foreign, quoted) }
	for err == nil {
		var line Line
		line, err = r.Next()
		messages = append(messages, line.Messages...)
	}
	return messages, foreign, err
}

func anyMessage(t *rapid.T) Message {
	cues := func(kept func(sfx.Cue) bool) *rapid.Generator[sfx.Cue] {
		return rapid.SampledFrom(slices.DeleteFunc(sfx.Cues(), func(c sfx.Cue) bool { return !kept(c) }))
	}
	figure := func() float64 { return rapid.Float64Range(-20, 20).Draw(t, "figure") }
	m := Message{Action: Action(rapid.IntRange(0, int(Actions)-1).Draw(t, "action"))}
	switch m.Action {
	case Fly:
		m = Flying(rapid.Bool().Draw(t, "thrusting"), rapid.Float64Range(0, 100).Draw(t, "heat"))
	case Play:
		m = Shot(sfx.Trigger{Cue: cues(sfx.Cue.OneShot).Draw(t, "cue"), Pan: figure(), Semitones: figure(), TrimDB: figure(), Strength: figure()})
	case SetMix:
		m.Mix.Mono, m.Mix.Sonar = rapid.Bool().Draw(t, "mono"), rapid.Bool().Draw(t, "sonar")
		for c := range m.Mix.Volumes {
			m.Mix.Volumes[c] = rapid.IntRange(0, sfx.FullVolume).Draw(t, "volume")
		}
	case Audition:
		m.Channel = rapid.SampledFrom(sfx.Channels.All()).Draw(t, "channel")
	case Sonar:
		for range rapid.IntRange(0, sfx.MaxBlips).Draw(t, "blips") {
			m.Scan.Add(sfx.Blip{
				Cue: cues(sfx.Cue.Sonar).Draw(t, "cue"), Direction: sense.Direction(rapid.IntRange(0, 7).Draw(t, "direction")),
				Nearness: rapid.Uint8Max(sfx.Nearest).Draw(t, "nearness"),
			})
		}
	}
	if m.State() && rapid.Bool().Draw(t, "music") {
		m.Music, m.Shuffle = true, rapid.Uint64().Draw(t, "shuffle")
	}
	return m
}

func TestMessagesArriveAsTheyWereSent(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var sent []Timed
		at := Time(rapid.Uint32Max(1<<31).Draw(t, "start"))
		for range rapid.IntRange(1, 20).Draw(t, "count") {
			at += Time(rapid.IntRange(0, 300).Draw(t, "wait"))
			sent = append(sent, Timed{anyMessage(t), at})
		}
		if got, _, err := readAll(string(Header()) + lineOf(sent...)); !slices.Equal(got, sent) || !errors.Is(err, io.EOF) {
			t.Fatalf("got %+v, %v", got, err)
		}
	})
}

// The line follows docs/cue-stream.md byte by byte, and its check is zlib's. It must play in every release.
func TestAStreamOfVersion1(t *testing.T) {
	const stream = "sstui-cues 1 unheard-of gong sonar-wall\nrAIxAlAyCwAAAAAAAAAHB2CAkBAAFQHA8CECaQh/CDcd\n"
	quiet := sfx.DefaultMix()
	quiet.Mono, quiet.Volumes[sfx.MasterVolume], quiet.Volumes[sfx.MusicVolume] = true, 80, 50
	want := []Timed{
		{Message{Action: SetMix, Mix: quiet}, 300},
		{Message{Action: Fly, Thrusting: true, Heat: 96.5, Music: true, Shuffle: 7}, 300},
		{Message{Action: Play, Trigger: sfx.Trigger{Cue: sfx.Gong, Pan: -0.5, TrimDB: -2}}, 316},
		{Message{Action: Sonar, Scan: sfx.Scan{Blips: [sfx.MaxBlips]sfx.Blip{{Cue: sfx.SonarWall, Direction: sense.West, Nearness: 9}}, Count: 1}}, 316},
		{Message{Action: HushAll}, 316},
	}
	if got, _, _ := readAll(stream); !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestTheStreamSurvivesALoginAndATerminal(t *testing.T) {
	gong, hold := Timed{Shot(sfx.Trigger{Cue: sfx.Gong}), 5}, Timed{At: 9}
	clean := string(Header()) + lineOf(gong) + lineOf(hold)
	for name, stream := range map[string]string{
		"a banner":          "Welcome to \x1b[1mHOST\nLast login: today" + clean,
		"a terminal":        strings.ReplaceAll(clean, "\n", "\r\n"),
		"a byte order mark": "\ufeff" + strings.TrimSpace(clean),
		"messages between":  string(Header()) + "sstui: following your game\n" + lineOf(gong) + "w" + lineOf(gong) + lineOf(gong)[1:] + lineOf(hold),
		"a game cut short":  string(Header()) + lineOf(gong) + lineOf(gong)[:4] + string(Header()) + lineOf(hold),
	} {
		got, foreign, err := readAll(stream)
		if !slices.Equal(got, []Timed{gong, hold}) || !errors.Is(err, io.EOF) {
			t.Errorf("%s: %+v, %v", name, got, err)
		}
		if told := slices.Equal(foreign, []string{`"Welcome to \x1b[1mHOST"`}); told != (name == "a banner") {
			t.Errorf("%s: told of %v", name, foreign)
		}
	}
}

func TestWhatIsNoStreamIsNamed(t *testing.T) {
	for stream, want := range map[string]string{
		"":                                 "ended before any cue stream",
		"bash: sstui: command not found\n": `starts with "bash: sstui: command not found"`,
		"sstui-cues 2 gong\n":              "version 2, and this sstui plays up to version 1: update",
		"sstui-cues x\n":                   "header is damaged",
		strings.Repeat("\x00", 1<<20):      "first 64 kB hold no header",
		strings.Repeat("\n", 1<<20):        "first 64 kB hold no header",
		string(Header()) + strings.Repeat("y\n", 1<<20): "given way to something else",
	} {
		_, _, err := readAll(stream)
		if _, ok := errors.AsType[Fault](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: %v", stream, err)
		}
	}
}

// FuzzReader tries its input both as a stream and, past the check that would stop nearly all of it, as a line.
func FuzzReader(f *testing.F) {
	f.Add(append(Header(), lineOf(Timed{Flying(true, 50), 1})...))
	f.Add([]byte{1, opPlay + 15, byte(sfx.Gong), 1, 2, 3, 4, opWait + 9, opMix, 200, opSonar + 15, 255, 255})
	f.Add(append([]byte{0, opPlay, byte(sfx.Thrust), opAudition, 99}, bytes.Repeat([]byte{opSkipTrack}, 2*maxMessages)...))
	bank, _ := sfx.Load(sounds.Files, nil)
	header := string(Header())
	f.Fuzz(func(t *testing.T, data []byte) {
		asStream, _, _ := readAll(string(data))
		asLine, _, _ := readAll(header + sealed(data...))
		if len(asLine) > maxMessages {
			t.Fatalf("%d messages in a line", len(asLine))
		}
		e := sfx.NewEngine(bank, 1)
		for _, m := range append(asStream, asLine...) {
			switch m.Action {
			case Play:
				if e.Trigger(m.Trigger); !m.Trigger.Cue.OneShot() || math.Abs(m.Trigger.Pan) > 1 {
					t.Fatalf("%+v", m.Trigger)
				}
			case Fly:
				e.UpdateThrust(m.Thrusting, m.Heat)
			case SetMix:
				e.SetMix(m.Mix)
			case Audition:
				e.Audition(m.Channel)
			case Sonar:
				e.FollowSonar(m.Scan)
			}
			var out [16][2]float64
			if e.Render(out[:]); !(math.Abs(out[15][0]) <= 1) {
				t.Fatalf("after %+v the output is %v", m, out[15])
			}
		}
	})
}
