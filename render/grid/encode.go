package grid

import (
	"encoding/json"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"
)

// attrTable gives each attribute its name in JSON and its SGR parameter.
var attrTable = [...]struct {
	attr Attr
	name string
	sgr  byte
}{
	{Bold, "bold", '1'},
	{Dim, "dim", '2'},
	{Italic, "italic", '3'},
	{Underline, "underline", '4'},
	{Reverse, "reverse", '7'},
}

// Line returns the glyphs of row y, trailing spaces included.
func (g *Grid) Line(y int) string {
	line := make([]byte, 0, g.W)
	for _, c := range g.Row(y) {
		line = utf8.AppendRune(line, c.Rune)
	}
	return string(line)
}

// Text returns the glyphs, a line for each row. Lines have no trailing spaces,
// which editors would strip from a golden file.
func (g *Grid) Text() string {
	var text strings.Builder
	for y := range g.H {
		text.WriteString(strings.TrimRight(g.Line(y), " "))
		text.WriteByte('\n')
	}
	return text.String()
}

// ANSI returns the rows with their colours and attributes as escape sequences.
// Each line starts and ends in the terminal's own style.
func (g *Grid) ANSI() string {
	var out []byte
	for y := range g.H {
		var pen Style
		for _, c := range g.Row(y) {
			out = AppendSGR(out, pen, c.Style)
			out = utf8.AppendRune(out, c.Rune)
			pen = c.Style
		}
		out = append(AppendSGR(out, pen, Style{}), '\n')
	}
	return string(out)
}

// AppendSGR appends the escape sequence that takes a terminal from one style
// to another, naming only what differs.
func AppendSGR(out []byte, from, to Style) []byte {
	if from == to {
		return out
	}
	out = append(out, "\x1b["...)
	if from.Attr&^to.Attr != 0 || to == (Style{}) {
		out, from = append(out, "0;"...), Style{}
	}
	for _, a := range attrTable {
		if to.Attr&^from.Attr&a.attr != 0 {
			out = append(out, a.sgr, ';')
		}
	}
	const foreground, background = 30, 40
	if to.FG != from.FG {
		out = appendColor(out, foreground, to.FG)
	}
	if to.BG != from.BG {
		out = appendColor(out, background, to.BG)
	}
	out[len(out)-1] = 'm'
	return out
}

func appendColor(out []byte, base uint8, c Color) []byte {
	const extended, reset, bright = 8, 9, 60
	index, indexed := c.Index()
	switch {
	case c == Default:
		return appendParams(out, base+reset)
	case !indexed:
		r, g, b := c.RGB()
		return appendParams(out, base+extended, 2, r, g, b)
	case index < brightBit:
		return appendParams(out, base+index)
	case index < cubeStart:
		return appendParams(out, base+bright+index-brightBit)
	default:
		return appendParams(out, base+extended, 5, index)
	}
}

func appendParams(out []byte, params ...uint8) []byte {
	for _, p := range params {
		out = append(strconv.AppendUint(out, uint64(p), 10), ';')
	}
	return out
}

type jsonFrame struct {
	Tick   int         `json:"tick"`
	Text   []string    `json:"text"`
	FG     [][]string  `json:"fg"`
	BG     [][]string  `json:"bg"`
	Cursor jsonCursor  `json:"cursor"`
	Attrs  []jsonAttrs `json:"attrs"`
}

type jsonCursor struct {
	X       int  `json:"x"`
	Y       int  `json:"y"`
	Visible bool `json:"visible"`
}

// jsonAttrs lists the attributes of one cell. Cells with none are left out.
type jsonAttrs struct {
	X     int      `json:"x"`
	Y     int      `json:"y"`
	Names []string `json:"names"`
}

// WriteJSON writes the frame as one line. Every row of text has W glyphs, so
// that it lines up with the colours.
func (g *Grid) WriteJSON(w io.Writer, tick int) error {
	frame := jsonFrame{
		Tick:   tick,
		Text:   make([]string, g.H),
		FG:     make([][]string, g.H),
		BG:     make([][]string, g.H),
		Cursor: jsonCursor(g.Cursor),
		Attrs:  []jsonAttrs{},
	}
	for y := range g.H {
		frame.Text[y] = g.Line(y)
		frame.FG[y], frame.BG[y] = make([]string, g.W), make([]string, g.W)
		for x, c := range g.Row(y) {
			frame.FG[y][x], frame.BG[y][x] = c.FG.String(), c.BG.String()
			if c.Attr != 0 {
				frame.Attrs = append(frame.Attrs, jsonAttrs{x, y, c.Attr.names()})
			}
		}
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(frame)
}

func (a Attr) names() []string {
	var names []string
	for _, entry := range attrTable {
		if a&entry.attr != 0 {
			names = append(names, entry.name)
		}
	}
	return names
}
