package golden

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
)

// heading starts each frame of text or ANSI, when there are several.
var heading = regexp.MustCompile(`(?m)^--- tick (\d+)[ \t]*$\n?`)

// frame is a printed frame, taken apart.
type frame struct {
	tick   string // empty if it is not stated
	rows   [][]cell
	cursor cursor
}

type cell struct {
	glyph rune
	style
}

type cursor struct {
	X, Y    int
	Visible bool
}

func (c cursor) String() string {
	if c == (cursor{}) {
		return "hidden"
	} else if !c.Visible {
		return fmt.Sprintf("hidden at x %d, y %d", c.X, c.Y)
	}
	return fmt.Sprintf("at x %d, y %d", c.X, c.Y)
}

var blank = cell{' ', plain}

// at takes what lies beyond a row, or under the last, for blank: editors strip it.
func (f frame) at(x, y int) cell {
	if row := f.row(y); x < len(row) {
		return row[x]
	}
	return blank
}

func (f frame) row(y int) []cell {
	if y < len(f.rows) {
		return f.rows[y]
	}
	return nil
}

func (f frame) text() string {
	var text strings.Builder
	for _, row := range f.rows {
		text.WriteString(strings.TrimRight(glyphs(row), " ") + "\n")
	}
	return strings.TrimRight(text.String(), "\n") + "\n"
}

func glyphs(cells []cell) string {
	var text strings.Builder
	for _, c := range cells {
		text.WriteRune(c.glyph)
	}
	return text.String()
}

// split cuts text into its frames.
func split(text string, format Format) (frames []string, err error) {
	if format == JSON {
		for decoder := json.NewDecoder(strings.NewReader(text)); strings.TrimSpace(text[decoder.InputOffset():]) != ""; {
			var raw json.RawMessage
			if err := decoder.Decode(&raw); err != nil {
				return nil, fmt.Errorf("frame %d is not JSON: %w", len(frames)+1, err)
			}
			frames = append(frames, string(raw))
		}
		return frames, nil
	}
	start := 0
	for _, found := range heading.FindAllStringIndex(text, -1) {
		if before := text[start:found[0]]; strings.TrimSpace(before) != "" {
			frames = append(frames, before)
		}
		start = found[0]
	}
	return append(frames, text[start:]), nil
}

func parse(text string, format Format) (f frame, err error) {
	if format == JSON {
		return parseJSON(text)
	}
	if found := heading.FindStringSubmatch(text); found != nil {
		f.tick, text = found[1], text[len(found[0]):]
	}
	for line := range strings.Lines(text) {
		f.rows = append(f.rows, parseRow(strings.TrimRight(line, " \t\n")))
	}
	return f, nil
}

func parseJSON(text string) (frame, error) {
	var stored struct {
		Tick   json.Number
		Text   []string
		FG, BG [][]string
		Cursor cursor
		Attrs  []struct {
			X, Y  int
			Names []string
		}
	}
	if err := json.Unmarshal([]byte(text), &stored); err != nil {
		return frame{}, fmt.Errorf("it holds JSON that is no frame: %w", err)
	}
	f := frame{tick: stored.Tick.String(), cursor: stored.Cursor}
	for y, line := range stored.Text {
		runes := []rune(line)
		if y >= min(len(stored.FG), len(stored.BG)) || len(stored.FG[y]) != len(runes) || len(stored.BG[y]) != len(runes) {
			return f, fmt.Errorf("at tick %s, row %d does not have one fg and one bg for each glyph", f.tick, y)
		}
		row := make([]cell, len(runes))
		for x, glyph := range runes {
			row[x] = cell{glyph, style{fg: stored.FG[y][x], bg: stored.BG[y][x]}}
		}
		f.rows = append(f.rows, row)
	}
	for _, a := range stored.Attrs {
		if a.Y < 0 || a.X < 0 || a.X >= len(f.row(a.Y)) {
			return f, fmt.Errorf("at tick %s, attrs has x %d, y %d, which is outside the frame", f.tick, a.X, a.Y)
		}
		for _, name := range a.Names {
			f.rows[a.Y][a.X].add(name)
		}
	}
	return f, nil
}
