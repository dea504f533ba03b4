package art

import (
	"strings"

	"sstui/render/canvas"
)

// Font is pixel letters of one height. A letter that it lacks is a space.
type Font map[rune]canvas.Sprite

// fontOf reads lines that each hold a letter and then its rows.
func fontOf(lines string) Font {
	font := Font{}
	for line := range strings.Lines(strings.TrimSpace(lines)) {
		words := canvas.Draw(line)
		font[rune(words[0][0])] = words[1:]
	}
	return font
}

// Headline has the capitals that headlines use, five pixels high.
var Headline = fontOf(`
	A .###. ##.## ##### ##.## ##.##
	C .#### ##... ##... ##... .####
	D ####. ##.## ##.## ##.## ####.
	E ##### ##... ####. ##... #####
	F ##### ##... ####. ##... ##...
	G .#### ##... ##.## ##.## .####
	H ##.## ##.## ##### ##.## ##.##
	I ## ## ## ## ##
	L ##... ##... ##... ##... #####
	N ##..## ###.## ###### ##.### ##..##
	O .###. ##.## ##.## ##.## .###.
	P ####. ##.## ####. ##... ##...
	R ####. ##.## ####. ##.## ##.##
	S .#### ##... .###. ...## ####.
	T ###### ..##.. ..##.. ..##.. ..##..
	U ##.## ##.## ##.## ##.## .###.
	V ##.## ##.## ##.## .###. ..#..
	W ##...## ##.#.## ####### ###.### ##...##
	Y ##..## ##..## .####. ..##.. ..##..`)

// Logo has the letters of the game's name, eight pixels high.
var Logo = fontOf(`
	A ..###.. .#####. ##...## ##...## ####### ####### ##...## ##...##
	H ##...## ##...## ##...## ####### ####### ##...## ##...## ##...##
	I #### #### .##. .##. .##. .##. #### ####
	O .#####. ####### ##...## ##...## ##...## ##...## ####### .#####.
	P ######. ####### ##...## ####### ######. ##..... ##..... ##.....
	R ######. ####### ##...## ####### ######. ##.##.. ##..##. ##...##
	S .###### ####### ##..... ######. .###### .....## ####### ######.
	T ######## ######## ...##... ...##... ...##... ...##... ...##... ...##...
	U ##...## ##...## ##...## ##...## ##...## ##...## ####### .#####.
	V ##...## ##...## ##...## ##...## ##...## .##.##. .#####. ..###..`)

const spaceWidth = 2

// Width returns how many pixels wide a text is.
func (f Font) Width(text string) int {
	width := -1
	for _, letter := range text {
		width += f.advance(letter)
	}
	return width
}

func (f Font) advance(letter rune) int {
	if sprite := f[letter]; sprite != nil {
		return len(sprite[0]) + 1
	}
	return spaceWidth + 1
}

// Lettering is how a text in a font is painted.
type Lettering struct {
	Scale int
	// Tall makes each pixel a whole cell, as ASCII needs.
	Tall   bool
	Colors canvas.Ramp // from top to bottom
	// Sheen is the column that a slanted gleam crosses, counted from the text's left; zero is none.
	Sheen int
}

// Paint paints a text from cell row y down, with its middle at x.
func (f Font) Paint(c *canvas.Canvas, text string, x, y int, style Lettering) {
	const sheenWidth = 3
	left, pen := x-f.Width(text)*style.Scale/2, 0
	tallness := style.Scale
	if style.Tall {
		tallness *= 2
	}
	for _, letter := range text {
		sprite := f[letter]
		height := len(sprite) * tallness
		for j := range height {
			pixels := sprite[j/tallness]
			for i := range len(pixels) * style.Scale {
				color := style.Colors[j*len(style.Colors)/height]
				if behind := style.Sheen - (pen + i + j); behind > 0 && behind <= sheenWidth*style.Scale {
					color = canvas.White
				}
				if pixels[i/style.Scale] != '.' {
					c.Dot(left+pen+i, 2*y+j, color, '#')
				}
			}
		}
		pen += f.advance(letter) * style.Scale
	}
}
