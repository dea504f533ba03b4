package canvas

import (
	"slices"
	"strings"
)

// Sprite is pixel art, a string to a row: '.' is clear, '#' the body, '+' its lit side, '-' its shaded side,
// 'o' the accent, '*' white and 'x' nearly black.
type Sprite []string

// Draw returns the sprite whose rows are the words of a text.
func Draw(rows string) Sprite { return strings.Fields(rows) }

// Mirror returns the sprite whose left half, with the middle column, is the words of a text.
func Mirror(rows string) Sprite {
	sprite := Draw(rows)
	for i, row := range sprite {
		right := []byte(row[:len(row)-1])
		slices.Reverse(right)
		sprite[i] += string(right)
	}
	return sprite
}

// Slant returns the square sprite that is symmetric about its rising diagonal. The words of a text are its rows, as
// far as that diagonal.
func Slant(rows string) Sprite {
	half, sprite := Draw(rows), Draw(rows)
	last := len(half) - 1
	for y := range sprite {
		for x := len(half[y]); x <= last; x++ {
			sprite[y] += string(half[last-x][last-y])
		}
	}
	return sprite
}

// Turned returns a square sprite turned a quarter clockwise.
func (s Sprite) Turned() Sprite {
	turned := make(Sprite, len(s))
	for y := range turned {
		row := make([]byte, len(s))
		for x := range row {
			row[x] = s[len(s)-1-x][y]
		}
		turned[y] = string(row)
	}
	return turned
}

// Size returns the sprite's width and height in pixels.
func (s Sprite) Size() (w, h int) { return len(s[0]), len(s) }

// Coat is the colours of a sprite, and the glyph that fills it in ASCII.
type Coat struct {
	Body, Accent RGB
	Grain        rune
}

// Stamp paints a sprite round the pixel at x, row, scaled to a width. It returns the height that this gives.
func (c *Canvas) Stamp(s Sprite, x, row, width int, coat Coat) int {
	const outline = 0x14141c
	return c.stamp(s, x, row, width, shades{coat.Body, coat.Body.Pale(45), coat.Body.Dim(58), coat.Accent, White, outline}, coat.Grain)
}

// Silhouette paints a sprite in one colour, at a whole multiple of its size.
func (c *Canvas) Silhouette(s Sprite, x, row, scale int, color RGB) {
	c.stamp(s, x, row, scale*len(s[0]), shades{color, color, color, color, color, color}, '#')
}

// shadeLetters is the letters of a sprite, in the order of its shades.
const shadeLetters = "#+-o*x"

type shades [len(shadeLetters)]RGB

func (c *Canvas) stamp(s Sprite, x, row, width int, colors shades, grain rune) int {
	w, h := s.Size()
	height := (h*width + w/2) / w
	left, top := x-width/2, row-height/2
	for j := range height {
		pixels := s[(2*j+1)*h/(2*height)]
		for i := range width {
			if pixel := pixels[(2*i+1)*w/(2*width)]; pixel != '.' {
				c.Dot(left+i, top+j, colors[strings.IndexByte(shadeLetters, pixel)], grain)
			}
		}
	}
	return height
}
