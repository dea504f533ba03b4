package art

import (
	"sstui/game/content"
	"sstui/render/canvas"
)

// Headings is a sprite for each of eight directions, clockwise from up.
type Headings [8]canvas.Sprite

func turning(up, upRight string) Headings {
	all := Headings{canvas.Mirror(up), canvas.Slant(upRight)}
	for i := 2; i < len(all); i++ {
		all[i] = all[i-2].Turned()
	}
	return all
}

func hovering(half string) Headings {
	var all Headings
	for i := range all {
		all[i] = canvas.Mirror(half)
	}
	return all
}

// ShipGlyphs is the ship where it has one cell, for each of eight directions.
var ShipGlyphs = [8]rune{'▲', '◥', '►', '◢', '▼', '◣', '◄', '◤'}

// HoverGlyph is a hovercraft where it has one cell.
const HoverGlyph = '◉'

// Hull is the look of the player's ship. Every one is pale and cool, which no enemy is.
type Hull struct {
	Small, Large Headings
	Coat         canvas.Coat
	// Shield is the glyphs on each side of a ship of one cell.
	Shield [2]rune
}

// build is what hulls that look alike have in common.
type build struct {
	family string
	hovers bool
}

var hulls = map[build]*Hull{
	{"Backwater", false}: {
		turning(`..* ..* .+o ++# #.-`, `...+* .++* #+o .. .`),
		turning(`...* ...* ..+* ..+o .++o ++## #..-`, `.....+* ...++* .+++o ##+o ..- .. .`),
		canvas.Coat{Body: 0x8cd0f8, Accent: 0x1878f0}, [2]rune{'(', ')'},
	},
	{"Industria", false}: {
		turning(`..* .** +++ +#o ##.`, `.+.** +++* +#o .. .`),
		turning(`...* ..** .+++ ++#o +##o ###- ##..`, `..+..** .+++** ++#++ +##o .#- .. .`),
		canvas.Coat{Body: 0xa8bcd8, Accent: 0x2890c8}, [2]rune{'[', ']'},
	},
	{"Junkrats", false}: {
		turning(`.*. .*. ++o ### .-.`, `..+*. .++. #+o -# .`),
		turning(`..*. ..*. .++. .++o ++#o ###- .-..`, `....*.. ..++*. .+++. #++o -## .- .`),
		canvas.Coat{Body: 0x88e0d0, Accent: 0x109890}, [2]rune{'{', '}'},
	},
	{"Solaris", false}: {
		turning(`..* .+* ++o +.# +..`, `++++* ..+* ..o .# .`),
		turning(`...* ..+* .++o ++#o +..# +..- ....`, `.+++++* +++++* ...+o ...o ..# .- .`),
		canvas.Coat{Body: 0xe0e8f0, Accent: 0x10a0e0}, [2]rune{'«', '»'},
	},
	{"Prism", false}: {
		turning(`..* ..* .+* +oo .#-`, `....* ..+* ++o #o .`),
		turning(`...* ...* ..+* ..+* .+oo +#oo ..#-`, `......* ....+* ..++* .++o +#o .- .`),
		prismCoat, [2]rune{'‹', '›'},
	},
	{"Prism", true}: {
		hovering(`..+ .+o +o* .#o ..#`), hovering(`...+ ..+o .+oo +oo* .#oo ..#o ...#`),
		prismCoat, [2]rune{'‹', '›'},
	},
	{"Ancients", true}: {
		hovering(`.++ +.. +.o #.. .##`), hovering(`..++ .+.. +..o +.o* #..o .#.. ..##`),
		canvas.Coat{Body: 0x70e8e8, Accent: 0x20b0c8}, [2]rune{'◖', '◗'},
	},
}

var prismCoat = canvas.Coat{Body: 0xb0c0ff, Accent: 0x5870ff}

// HullOf returns the look of a ship.
func HullOf(ship *content.Ship) *Hull { return hulls[build{ship.Family.Name, ship.Hovers}] }

// Bomber is the aircraft that lays a carpet of bombs.
var Bomber = &hulls[build{"Solaris", false}].Large

// Flagship is the ship on the title screen.
var Flagship = canvas.Mirror(`......* ......* .....+* .....+o +...++o +..++#+ ++++##+ +##-##- #...--.`)
