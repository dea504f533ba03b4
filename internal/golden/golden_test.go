package golden

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"sstui/render/grid"
)

var (
	gold = grid.Style{FG: grid.Hex(0xffcc44), BG: grid.Hex(0x070a12)}
	red  = grid.Style{FG: grid.Hex(0xff0000), BG: grid.Hex(0x070a12), Attr: grid.Bold}
)

// screen has blank cells after each line and blank rows at each end, which editors would strip.
func screen() *grid.Grid {
	g := grid.New(12, 5)
	g.Print(0, 1, "HULL ██ 180", gold)
	g.Print(2, 2, "(►)", grid.Style{FG: grid.Indexed(196), Attr: grid.Bold | grid.Reverse})
	return g
}

// printed is what snapshot prints, with --every 1 if there are several frames.
func printed(format Format, frames ...*grid.Grid) string {
	var out strings.Builder
	for tick, g := range frames {
		if format == JSON {
			_ = g.WriteJSON(&out, tick) // a builder gives no error
			continue
		}
		if len(frames) > 1 {
			fmt.Fprintf(&out, "--- tick %d\n", tick)
		}
		if format == ANSI {
			out.WriteString(g.ANSI())
		} else {
			out.WriteString(g.Text())
		}
	}
	return out.String()
}

func diff(t rapid.TB, saved, now string, format Format) string {
	t.Helper()
	report, err := Diff("golden", strings.NewReader(saved), now, format)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestHowAFileWasSavedDoesNotCount(t *testing.T) {
	crlf := func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") }
	utf16 := func(order unicode.Endianness) func(string) string {
		return func(s string) string {
			encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(crlf(s))
			return encoded
		}
	}
	ways := map[string]func(string) string{
		"CRLF":            crlf,
		"CR":              func(s string) string { return strings.ReplaceAll(s, "\n", "\r") },
		"CRLF twice":      func(s string) string { return crlf(crlf(s)) },
		"BOM":             func(s string) string { return "\ufeff" + s },
		"UTF-16LE":        utf16(unicode.LittleEndian),
		"UTF-16BE":        utf16(unicode.BigEndian),
		"no last newline": func(s string) string { return strings.TrimRight(s, "\n") },
		"more newlines":   func(s string) string { return s + "\n\n" },
		"padded":          func(s string) string { return strings.ReplaceAll(s, "\n", " \t\n") },
		"stripped": func(s string) (stripped string) {
			for line := range strings.Lines(s) {
				stripped += strings.TrimRight(line, " \n") + "\n"
			}
			return stripped
		},
	}
	changed := screen()
	changed.Print(10, 1, "1", gold)
	for _, format := range Formats.All() {
		for name, save := range ways {
			for _, before := range [][]*grid.Grid{nil, {screen()}} {
				saved := save(printed(format, append(before, screen())...))
				if report := diff(t, saved, printed(format, append(before, screen())...), format); report != "" {
					t.Errorf("%s, %s:\n%s", Formats.ID(format), name, report)
				}
				if report := diff(t, saved, printed(format, append(before, changed)...), format); !strings.Contains(report, "x 10, y 1: was '0', is '1'\n") {
					t.Errorf("%s, %s, changed:\n%s", Formats.ID(format), name, report)
				}
			}
		}
	}
}

func TestJSONMayBeIndented(t *testing.T) {
	var indented bytes.Buffer
	now := printed(JSON, screen(), screen())
	for line := range strings.Lines(now) {
		if err := json.Indent(&indented, []byte(line), "", "  "); err != nil {
			t.Fatal(err)
		}
	}
	if report := diff(t, indented.String(), now, JSON); report != "" {
		t.Error(report)
	}
}

func TestChangesAreNamedInPlace(t *testing.T) {
	recoloured, reworded, pointed := screen(), screen(), screen()
	recoloured.Print(8, 1, "180", red)
	reworded.Print(8, 1, "75 ", gold)
	pointed.Cursor = grid.Cursor{X: 3, Y: 2, Visible: true}
	const colour = `x 8, y 1: "180" was #ffcc44 on #070a12, is bold #ff0000 on #070a12` + "\n"
	const words = "--- golden\n+++ snapshot\n@@ -1,3 +1,3 @@\n \n-HULL ██ 180\n+HULL ██ 75\n   (►)\n" +
		"x 8, y 1: was '1', is '7', the first of 3 changed glyphs\n"
	for _, c := range []struct {
		format Format
		now    *grid.Grid
		want   string
	}{
		{Text, recoloured, ""},
		{ANSI, recoloured, colour},
		{JSON, recoloured, "At tick 0:\n" + colour},
		{Text, reworded, words},
		{ANSI, reworded, words},
		{JSON, reworded, "At tick 0:\n" + words},
		{JSON, pointed, "At tick 0:\nThe cursor was hidden, and is at x 3, y 2.\n"},
	} {
		if got := diff(t, printed(c.format, screen()), printed(c.format, c.now), c.format); got != c.want {
			t.Errorf("%s: got\n%s\nwant\n%s", Formats.ID(c.format), got, c.want)
		}
	}
}

func TestManyChangesAreCounted(t *testing.T) {
	was, now := grid.New(4, 30), grid.New(4, 30)
	now.Fill(now.Bounds(), grid.Cell{Rune: ' ', Style: grid.Style{BG: grid.Indexed(12)}})
	report := diff(t, printed(ANSI, was, was, was, was, was, was), printed(ANSI, was, now, now, now, now, now, now), ANSI)
	for _, want := range []string{
		"At tick 1:\nx 0, y 0: \"    \" was default on default, is default on colour 12\n",
		"differ in 30 places", "5 frames differ", "The number of frames was 6, and is 7.",
	} {
		if !strings.Contains(report, want) {
			t.Errorf("no %q", want)
		}
	}
	if strings.Contains(report, "At tick 0") || strings.Count(report, "\n") > 40 {
		t.Error(report)
	}
}

func TestAFileThatIsNoScreenGivesAShortDiff(t *testing.T) {
	if got := diff(t, strings.Repeat("a line of some log\n", 20_000), "x\n", Text); len(got) > 70_000 || !strings.Contains(got, "left out") {
		t.Errorf("got %d bytes", len(got))
	}
}

func TestAnotherTickIsAChange(t *testing.T) {
	if got := diff(t, "--- tick 1\na\n", "--- tick 2\na\n", Text); got != "The tick was 1, and is 2:\n" {
		t.Error(got)
	}
}

func TestAFileThatCannotBeTheFramesIsRefused(t *testing.T) {
	frame := printed(JSON, screen())
	for _, c := range []struct {
		saved  string
		format Format
		want   string
	}{
		{frame, Text, "--format json"},
		{printed(ANSI, screen()), Text, "--format ansi"},
		{printed(ANSI, screen()), JSON, "--format ansi"},
		{printed(Text, screen()), JSON, "frame 1 is not JSON"},
		{frame + frame[:40], JSON, "frame 2 is not JSON"},
		{"[1]", JSON, "no frame"},
		{strings.Replace(frame, `"default",`, "", 1), JSON, "row 0"},
		{strings.Replace(frame, `{"x":2,`, `{"x":-2,`, 1), JSON, "outside the frame"},
		{strings.Repeat("x", 2*slack), Text, "too large"},
	} {
		_, err := Diff("golden", strings.NewReader(c.saved), printed(c.format, screen()), c.format)
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestEveryChangedCellIsFound(t *testing.T) {
	colors := rapid.SampledFrom([]grid.Color{
		grid.Default, grid.Indexed(1), grid.Indexed(7), grid.Indexed(9), grid.Indexed(200), grid.Hex(0x010203), grid.Hex(0x260205),
	})
	cells := rapid.Custom(func(t *rapid.T) grid.Cell {
		return grid.Cell{Rune: rapid.SampledFrom([]rune(" m;▀")).Draw(t, "glyph"), Style: grid.Style{
			FG: colors.Draw(t, "fg"), BG: colors.Draw(t, "bg"), Attr: grid.Attr(rapid.IntRange(0, 31).Draw(t, "attr")),
		}}
	})
	rapid.Check(t, func(t *rapid.T) {
		was := grid.New(4, 3)
		for i := range was.Cells {
			was.Cells[i] = cells.Draw(t, "cell")
		}
		now := was.Crop(was.Bounds())
		x, y := rapid.IntRange(0, 3).Draw(t, "x"), rapid.IntRange(0, 2).Draw(t, "y")
		next := was.At(x, y)
		if drawn := cells.Draw(t, "next"); rapid.Bool().Draw(t, "attributes only") {
			next.Attr = drawn.Attr
		} else {
			next = drawn
		}
		now.Set(x, y, next)
		for _, format := range []Format{ANSI, JSON} {
			report := diff(t, printed(format, was), printed(format, now), format)
			places := strings.Count(report, ", y ")
			if next == was.At(x, y) && report != "" ||
				next != was.At(x, y) && (places != 1 || !strings.Contains(report, fmt.Sprintf("x %d, y %d: ", x, y))) {
				t.Fatalf("%s:\n%s", Formats.ID(format), report)
			}
		}
	})
}

// BenchmarkDiff compares a minute of 120x40 frames, a second apart, that have all changed.
func BenchmarkDiff(b *testing.B) {
	var was, now []*grid.Grid
	for range 60 {
		before, after := grid.New(120, 40), grid.New(120, 40)
		before.Fill(before.Bounds(), grid.Cell{Rune: '·', Style: gold})
		after.Fill(after.Bounds(), grid.Cell{Rune: '·', Style: red})
		after.Print(3, 3, "x", red)
		was, now = append(was, before), append(now, after)
	}
	for _, format := range Formats.All() {
		b.Run(Formats.ID(format), func(b *testing.B) {
			saved, frames := printed(format, was...), printed(format, now...)
			for b.Loop() {
				diff(b, saved, frames, format)
			}
		})
	}
}
