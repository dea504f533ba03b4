package input

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"
)

var epoch = time.Unix(0, 0)

// wrapped is text as Windows sends it in win32-input-mode when no key typed it.
func wrapped(text string) (keys string) {
	for _, r := range text {
		keys += fmt.Sprintf("\x1b[0;0;%d;1;0;1_", r)
	}
	return keys
}

func presses(keys ...Key) []Event {
	var events []Event
	for _, key := range keys {
		events = append(events, Event{Kind: Press, Key: key})
	}
	return events
}

// The byte forms are those of xterm's ctlseqs, kitty's keyboard protocol and
// Windows Terminal's win32-input-mode.
var decodings = []struct {
	name, bytes string
	want        []Event
}{
	{"letters in either case", "wD?é", presses('w', 'd', '?', 'é')},
	{"control keys", "\r\n\x03\x1a ", presses(Enter, Enter, CtrlC, CtrlZ, Space)},
	{"normal arrows", "\x1b[A\x1b[B\x1b[C\x1b[1;2D", presses(Up, Down, Right, Left)},
	{"application arrows", "\x1bOA\x1bOD", presses(Up, Left)},
	{"application keypad", "\x1bOq\x1bOy\x1bOM", presses('1', '9', Enter)},
	{"keypad without Num Lock", "\x1b[H\x1b[4~\x1b[5~\x1b[6~\x1b[E", presses(Home, End, PageUp, PageDown, Begin)},
	{"two Escs and a key", "\x1b\x1bp", presses(Esc, Esc, 'p')},
	{"Esc then an arrow", "\x1b\x1b[A", presses(Esc, Up)},
	{"function keys", "\x1bOP\x1b[Q\x1b[13~\x1b[[D\x1b[15~\x1b[[E\x1b[24~\x1b[25~w", presses(F1, F2, F3, F4, F5, F5, F12, 'w')},
	{"editing keys", "\x1b[2~\x1b[3;2~", presses(Insert, Delete)},
	{"characters with no name", "\x00\x1f\u0085\u200bw", presses('w')},
	{
		"mouse", "\x1b[<35;1;1M\x1b[<0;300;20M\x1b[<32;9;8M\x1b[<18;9;8m\x1b[<65;2;3M\x1b[<128;1;1M",
		[]Event{{Motion, 0, 0, 0}, {ButtonDown, LeftButton, 299, 19}, {Motion, LeftButton, 8, 7}, {ButtonUp, RightButton, 8, 7}, {ButtonDown, WheelDown, 1, 2}},
	},
	{
		"the older mouse report", "\x1b[M q!\x1b[M#\xe8!w",
		[]Event{{ButtonDown, LeftButton, 80, 0}, {ButtonUp, LeftButton, 199, 0}, {Motion, 0, 199, 0}, {Kind: Press, Key: 'w'}},
	},
	{"keypad signs", "\x1bOk\x1bOm\x1bOn\x1b[57413u", presses('+', '-', '.', '+')},
	{"rxvt with Shift or Ctrl", "\x1b[a\x1bOd\x1b[7$w", presses(Up, Left, Home, 'w')},
	{"replies not asked for", "\x1b[>1;2c\x1b]11;rgb:aa/bb/cc\x1b\\\x1b]10;d\a\x1b[?1uw", presses('w')},
	{
		"answers", "\x1b[0n\x1b[?0n\x1b[2;5R\x1b[1;2R\x1b[?62;22c",
		[]Event{{Kind: StatusAnswer}, {Kind: StatusAnswer}, {PositionAnswer, 0, 4, 1}, {Kind: Press, Key: F3}, {Kind: IdentityAnswer}},
	},
	{"an answer after Esc and ]", "\x1b]\x1b[0n", []Event{{Kind: StatusAnswer}}},
	{"an answer and a release in a paste", "\x1b[200~a\x1b[0n\x1b[119;1:3ub\x1b[201~", []Event{{Kind: StatusAnswer}, {Kind: Release, Key: 'w'}}},
	{"win32 answer and paste", wrapped("\x1b[0nq\x1b[200~") + "\x1b[87;17;119;1;0;1_" + wrapped("\x1b[201~"), []Event{{Kind: StatusAnswer}}},
	{"a paste", "\x1b[200~q\r\x1b[A\x03\x1b[201~w", presses('w')},
	{"focus", "\x1b[I\x1b[O", []Event{{Kind: FocusLost}}},
	{"broken UTF-8", "\xff\xe2\x82w\x80", presses('w')},
	{"Ctrl-C inside a sequence", "\x1b[12\x03", presses(CtrlC)},
	{"an endless sequence", "\x1b[" + strings.Repeat("1", 5000) + "Aw", presses('w')},
	{"kitty's reply", "\x1b[?15u", []Event{{Kind: ReleasesReported}}},
	{"kitty letter", "\x1b[119u\x1b[119;1:2u\x1b[119;1:3u", []Event{{Kind: Press, Key: 'w'}, {Kind: Repeat, Key: 'w'}, {Kind: Release, Key: 'w'}}},
	{"kitty arrow", "\x1b[A\x1b[1;1:2A\x1b[1;129:3A", []Event{{Kind: Press, Key: Up}, {Kind: Repeat, Key: Up}, {Kind: Release, Key: Up}}},
	{"kitty Shift let go first", "\x1b[57441;2u\x1b[47:63;2u\x1b[57441;1:3u\x1b[47;1:3u", []Event{{Kind: Press, Key: '?'}, {Kind: Release, Key: '?'}}},
	{"kitty Alt pressed while held", "\x1b[119u\x1b[119;3:3u", []Event{{Kind: Press, Key: 'w'}, {Kind: Release, Key: 'w'}}},
	{"kitty Caps Lock, Ctrl, Alt, Esc", "\x1b[119;65u\x1b[99;5u\x1b[113;3u\x1b[27u", presses('w', CtrlC, Esc)},
	{"kitty keypad", "\x1b[57407;129u\x1b[57417u\x1b[57414u", presses('8', Left, Enter)},
	{"kitty Cyrillic", "\x1b[1094::119u", presses('w')},
	{
		"win32", "\x1b[87;17;119;1;0;1_\x1b[87;17;119;1;0;1_\x1b[16;42;0;1;16;1_\x1b[87;17;87;0;16;1_\x1b[38;72;0;1;256;1_",
		[]Event{{Kind: ReleasesReported}, {Kind: Press, Key: 'w'}, {Kind: Repeat, Key: 'w'}, {Kind: Release, Key: 'w'}, {Kind: Press, Key: Up}},
	},
}

func TestDecodingWhereverReadsAreCut(t *testing.T) {
	for _, tc := range decodings {
		for _, size := range []int{1, 2, 3, len(tc.bytes)} {
			var d Decoder
			var got []Event
			for chunk := range slices.Chunk([]byte(tc.bytes), size) {
				got = append(got, d.Feed(chunk, epoch)...)
			}
			if !slices.Equal(got, tc.want) {
				t.Errorf("%s, in reads of %d: got %v, want %v", tc.name, size, got, tc.want)
			}
		}
	}
}

func TestLoneEscape(t *testing.T) {
	var d Decoder
	const jitter = 30 * time.Millisecond
	got := d.Feed([]byte("\x1b"), epoch)
	due, _ := d.Due(jitter)
	if len(got) != 0 || due.Sub(epoch) != escapeWait+jitter {
		t.Fatalf("got %v and a wait of %v", got, due.Sub(epoch))
	}
	if got := d.Expire(due); !slices.Equal(got, presses(Esc)) {
		t.Errorf("after the wait: %v", got)
	}
	if got := d.Feed([]byte("[A\x1b"), due); !slices.Equal(got, presses(Up)) {
		t.Errorf("the late tail of an arrow was read as %v", got)
	}
	if next, _ := d.Due(jitter); next.Sub(due) != splitWait {
		t.Errorf("on a link that splits sequences the wait is %v", next.Sub(due))
	}
}

func TestPastes(t *testing.T) {
	var d Decoder
	now := epoch
	for _, read := range []struct {
		name  string
		after time.Duration
		bytes string
		want  []Event
	}{
		{"a held key's repeats", 0, strings.Repeat("d", 40), slices.Repeat(presses('d'), 40)},
		{"steering that a link held up", 0, "wwdddsssaaqeeewwdd", presses([]Key("wwdddsssaaqeeewwdd")...)},
		{"an unmarked paste", 0, "git commit -m '1 2 3'\r\x1b[0n", []Event{{Kind: StatusAnswer}}},
		{"its tail", floodQuiet / 2, "q\r\x03", presses(CtrlC)},
		{"a key after it", floodQuiet, "w", presses('w')},
		{"a marked paste", 0, "\x1b[200~1", nil},
		{"more of it", sequenceWait / 2, "2", nil},
		{"an answer", sequenceWait / 2, "\x1b[0n", []Event{{Kind: StatusAnswer}}},
		{"a key, when its end was lost", sequenceWait / 2, "w", presses('w')},
	} {
		now = now.Add(read.after)
		if got := d.Feed([]byte(read.bytes), now); !slices.Equal(got, read.want) {
			t.Errorf("%s: got %v, want %v", read.name, got, read.want)
		}
	}
}

func TestAnyBytesLeaveTheDecoderUsable(t *testing.T) {
	pieces := []string{"\x1b", "[", "O", "]", "200~", "9999999999999999999", ";", ":", "u", "_", "~", "?", "\xe2", "a", "<", "M"}
	rapid.Check(t, func(t *rapid.T) {
		var d Decoder
		d.Feed([]byte(strings.Join(rapid.SliceOf(rapid.SampledFrom(pieces)).Draw(t, "noise"), "")), epoch)
		if len(d.pending) > maxSequence+1 {
			t.Fatalf("%d bytes are kept", len(d.pending))
		}
		now := epoch
		for at, waiting := d.Due(0); waiting; at, waiting = d.Due(0) {
			now = at
			d.Expire(now)
		}
		if got := d.Feed([]byte("w"), now.Add(sequenceWait)); !slices.Equal(got, presses('w')) {
			t.Fatalf("then w gave %v", got)
		}
	})
}

func TestMotionIsCoalesced(t *testing.T) {
	var d Decoder
	sweep := strings.Repeat("\x1b[<35;5;5M", 500)
	got := d.Feed([]byte(sweep+"\x1b[<35;7;7Mw"+sweep), epoch)
	if want := []Event{{Motion, 0, 6, 6}, {Kind: Press, Key: 'w'}, {Motion, 0, 4, 4}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
