package golden

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/aymanbagabas/go-udiff"
)

const (
	// shownSpans is how many spans of changed style are listed for a frame. The rest are counted.
	shownSpans = 10
	// longestDiff, in bytes, keeps a file that is no screen from flooding a log.
	longestDiff = 64 << 10
)

// change is what differs between two frames.
type change struct {
	was, now frame
	// glyphs counts the cells whose glyph differs, the first of which is at x, y.
	glyphs, x, y int
	// restyled has the cells that kept their glyph but not their style.
	restyled []span
}

// span is cells of a row that changed in the same way.
type span struct {
	x, y, width int
	was, now    style
}

func compare(saved, printed string, format Format) (c change, err error) {
	if c.was, err = parse(saved, format); err != nil {
		return c, err
	}
	if c.now, err = parse(printed, format); err != nil {
		return c, err
	}
	for y := range max(len(c.was.rows), len(c.now.rows)) {
		for x := range max(len(c.was.row(y)), len(c.now.row(y))) {
			switch was, now := c.was.at(x, y), c.now.at(x, y); {
			case was.glyph != now.glyph:
				if c.glyphs++; c.glyphs == 1 {
					c.x, c.y = x, y
				}
			case was.style != now.style:
				c.restyle(span{x, y, 1, was.style, now.style})
			}
		}
	}
	return c, nil
}

func (c *change) restyle(next span) {
	if n := len(c.restyled); n > 0 {
		if last := &c.restyled[n-1]; last.y == next.y && last.x+last.width == next.x && last.was == next.was && last.now == next.now {
			last.width++
			return
		}
	}
	c.restyled = append(c.restyled, next)
}

func (c change) any() bool {
	return c.glyphs > 0 || len(c.restyled) > 0 || c.was.tick != c.now.tick || c.was.cursor != c.now.cursor
}

func (c change) describe(out io.Writer, name string) {
	if c.was.tick != c.now.tick {
		fmt.Fprintf(out, "The tick was %s, and is %s:\n", cmp.Or(c.was.tick, "not stated"), cmp.Or(c.now.tick, "not stated"))
	} else if c.now.tick != "" {
		fmt.Fprintf(out, "At tick %s:\n", c.now.tick)
	}
	if c.glyphs > 0 {
		diff := udiff.Unified(name, "snapshot", c.was.text(), c.now.text())
		if len(diff) > longestDiff {
			diff = diff[:strings.LastIndexByte(diff[:longestDiff], '\n')+1] + "The rest of the diff is left out.\n"
		}
		fmt.Fprint(out, diff)
		fmt.Fprintf(out, "x %d, y %d: was %q, is %q", c.x, c.y, c.was.at(c.x, c.y).glyph, c.now.at(c.x, c.y).glyph)
		if c.glyphs > 1 {
			fmt.Fprintf(out, ", the first of %d changed glyphs", c.glyphs)
		}
		fmt.Fprintln(out)
	}
	for _, s := range c.restyled[:min(len(c.restyled), shownSpans)] {
		cells := make([]cell, s.width)
		for i := range cells {
			cells[i] = c.now.at(s.x+i, s.y)
		}
		fmt.Fprintf(out, "x %d, y %d: %q was %s, is %s\n", s.x, s.y, glyphs(cells), s.was, s.now)
	}
	if len(c.restyled) > shownSpans {
		fmt.Fprintf(out, "Colours or attributes differ in %d places in all.\n", len(c.restyled))
	}
	if c.was.cursor != c.now.cursor {
		fmt.Fprintf(out, "The cursor was %s, and is %s.\n", c.was.cursor, c.now.cursor)
	}
}
