package grid

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestQuantizeKnownColors(t *testing.T) {
	for _, tc := range []struct {
		color Color
		depth Depth
		want  Color
	}{
		{Hex(0xff8700), Colors256, Indexed(208)},
		{Hex(0x000000), Colors256, Indexed(16)},
		{Hex(0x1c1c1c), Colors256, Indexed(234)},
		{Hex(0xff9999), Colors16, Indexed(9)}, // a pastel stays red
		{Hex(0x205a20), Colors16, Indexed(2)}, // a dim green stays green
		{Hex(0x606068), Colors16, Indexed(8)},
		{Hex(0x0a0a14), Colors16, Indexed(0)},
		{Indexed(51), Colors16, Indexed(14)},
		{Indexed(3), Colors16, Indexed(3)},
		{Hex(0x123456), TrueColor, Hex(0x123456)},
		{Hex(0x123456), Mono, Default},
		{Default, Colors16, Default},
	} {
		if got := tc.color.Quantize(tc.depth); got != tc.want {
			t.Errorf("%v at %v = %#x, want %#x", tc.color, tc.depth, uint32(got), uint32(tc.want))
		}
	}
}

func TestQuantize256FindsTheNearestEntry(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := Hex(rapid.Uint32Range(0, 0xffffff).Draw(t, "rgb"))
		r, g, b := c.RGB()
		got := c.Quantize(Colors256).distance(int(r), int(g), int(b))
		for i := cubeStart; i < 256; i++ {
			if Indexed(uint8(i)).distance(int(r), int(g), int(b)) < got {
				t.Fatalf("entry %d is nearer to %v", i, c)
			}
		}
	})
}

func TestAControlCharacterIsBlank(t *testing.T) {
	red := Hex(0xa00000)
	if got := (Cell{'\x1b', Style{FG: red, Attr: Bold}}).Plain(); got != Blank {
		t.Errorf("a control character became %+v, want a blank", got)
	}
}

func TestDrawingClipsAndCrops(t *testing.T) {
	g := New(4, 3)
	g.Fill(Rect{-1, 1, 3, 9}, Cell{Rune: '#'})
	g.Print(2, 0, "█bc", Style{})
	g.Set(-1, 0, Cell{Rune: '!'})
	g.Cursor = Cursor{2, 1, true}
	if got, want := g.Text(), "  █b\n##\n##\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	part := g.Crop(Rect{1, 0, 9, 2})
	if got, want := part.Text(), " █b\n#\n"; got != want || part.Cursor != (Cursor{1, 1, true}) {
		t.Errorf("got %q with cursor %v, want %q with cursor 1,1", got, part.Cursor, want)
	}
}

func TestEncodings(t *testing.T) {
	g := New(4, 1)
	g.Print(0, 0, "<", Style{FG: Hex(0x0102ff), Attr: Bold})
	g.Print(1, 0, "b", Style{FG: Indexed(9), BG: Indexed(208)})
	g.Print(2, 0, "c", Style{FG: Indexed(9)})
	if got, want := g.ANSI(), "\x1b[1;38;2;1;2;255m<\x1b[0;91;48;5;208mb\x1b[49mc\x1b[0m \n"; got != want {
		t.Errorf("ANSI = %q, want %q", got, want)
	}
	var out strings.Builder
	if err := g.WriteJSON(&out, 600); err != nil {
		t.Fatal(err)
	}
	want := `{"tick":600,"text":["<bc "],"fg":[["#0102ff","#ff0000","#ff0000","default"]],` +
		`"bg":[["default","#ff8700","default","default"]],"cursor":{"x":0,"y":0,"visible":false},` +
		`"attrs":[{"x":0,"y":0,"names":["bold"]}]}` + "\n"
	if out.String() != want {
		t.Errorf("JSON = %s, want %s", out.String(), want)
	}
}
