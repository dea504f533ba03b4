package golden

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"sstui/render/grid"
)

// style is how a cell is painted, in the words of a JSON frame.
type style struct {
	fg, bg string
	attrs  uint8 // a bit for each of attrNames
}

var (
	plain = style{fg: grid.Default.String(), bg: grid.Default.String()}
	sgr   = regexp.MustCompile(`\x1b\[([0-9;]*)m`)
	// attrNames is indexed by SGR parameter. The first stands for whatever else a file may hold.
	attrNames = []string{"unknown-attribute", "bold", "dim", "italic", "underline", "blink", "fast-blink", "reverse"}
)

func (s style) String() (words string) {
	for i, name := range attrNames {
		if s.attrs&(1<<i) != 0 {
			words += name + " "
		}
	}
	return words + s.fg + " on " + s.bg
}

func (s *style) add(attr string) { s.attrs |= 1 << max(slices.Index(attrNames, attr), 0) }

// parseRow reads a line of text or ANSI. Any escape sequence but a style is taken for glyphs, and so is a change.
func parseRow(line string) (row []cell) {
	pen := plain
	paint := func(text string) {
		for _, glyph := range text {
			row = append(row, cell{glyph, pen})
		}
	}
	start := 0
	for _, found := range sgr.FindAllStringSubmatchIndex(line, -1) {
		paint(line[start:found[0]])
		pen.apply(line[found[2]:found[3]])
		start = found[1]
	}
	paint(line[start:])
	return row
}

// apply follows the parameters of an SGR sequence.
func (s *style) apply(parameters string) {
	var rest []int
	for parameter := range strings.SplitSeq(parameters, ";") {
		n, _ := strconv.Atoi(parameter) // an empty one is 0
		rest = append(rest, n)
	}
	const foreground, background, bright = 3, 4, 6 // in tens
	const extended, reset, rgb, indexed = 8, 9, 2, 5
	for len(rest) > 0 {
		code := rest[0]
		rest = rest[1:]
		tens, units := code/10, code%10
		color := &s.fg
		if tens == background || tens == background+bright {
			color = &s.bg
		}
		switch basic := tens == foreground || tens == background; {
		case code == 0:
			*s = plain
		case code < len(attrNames):
			s.add(attrNames[code])
		case basic && units == reset:
			*color = grid.Default.String()
		case basic && units == extended && len(rest) >= 4 && rest[0] == rgb:
			*color, rest = fmt.Sprintf("#%02x%02x%02x", rest[1], rest[2], rest[3]), rest[4:]
		case basic && units == extended && len(rest) >= 2 && rest[0] == indexed:
			*color, rest = palette(rest[1]), rest[2:]
		case basic && units < extended:
			*color = palette(units)
		case (tens == foreground+bright || tens == background+bright) && units < extended:
			*color = palette(8 + units)
		default:
			s.add(attrNames[0])
		}
	}
}

func palette(index int) string { return "colour " + strconv.Itoa(index) }
