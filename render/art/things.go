package art

import (
	"sstui/game/content"
	"sstui/render/canvas"
)

// Bullet is the glyph of a hostile shot.
const Bullet = '✱'

// Shred is the mark of an enemy that takes more damage.
const Shred = '↓'

// Arrows points in eight directions, clockwise from up.
var Arrows = [8]rune{'↑', '↗', '→', '↘', '↓', '↙', '←', '↖'}

// Orb is the look of XP of at least some amount.
type Orb struct {
	Least int
	Glyph rune
	// Plain stands for it without colour, where a diamond is too like an enemy's disc.
	Plain rune
	Ink   canvas.Ink
}

// GlyphOn returns the orb's glyph on a canvas.
func (o *Orb) GlyphOn(c *canvas.Canvas) rune {
	if c.Mono() {
		return o.Plain
	}
	return o.Glyph
}

// Orbs holds the sizes of orb, largest first. Their green is bluish, which helps eyes that confuse red and green.
var Orbs = [...]Orb{
	{250, '❖', '$', canvas.RGB(0xa0ffd0).Bold()},
	{60, '◈', '%', canvas.RGB(0x58ffc0).Bold()},
	{0, '◆', '+', canvas.RGB(0x28dca4).Plain()},
}

// OrbOf returns the look of an orb that holds some XP.
func OrbOf(amount int) *Orb {
	for i := range Orbs {
		if amount >= Orbs[i].Least {
			return &Orbs[i]
		}
	}
	return &Orbs[len(Orbs)-1]
}

// Thing is something that lies in the world: three glyphs, or a sprite where there is room.
type Thing struct {
	Glyphs string
	Sprite canvas.Sprite
}

// SmallChest leaves room for its ring's petals, where pixels are large.
var SmallChest = Thing{Chest.Glyphs, canvas.Mirror(`.++ +oo ##* #oo ###`)}

// The prizes.
var (
	Chest       = Thing{"[▣]", canvas.Mirror(`.+++ +ooo ###* #oo* ####`)}
	ArtifactBox = Thing{"<◉>", canvas.Mirror(`...+ .++o +#o* .##o ...-`)}
	Star        = Thing{"‹★›", canvas.Mirror(`...* ..+* ++** .#+* ..## .#-. .-..`)}
)

// Props holds the look of each prop.
var Props = [...]Thing{
	content.ScrapPile:       {"╱#╲", canvas.Draw(`..+.. .+#.- +#-#- ##-#-`)},
	content.DroneWreck:      {"×◎×", canvas.Draw(`+...+ .+#-. .#*#. -..-.`)},
	content.CometFragment:   {"≈≈◗", canvas.Draw(`-.++. .-#*+ --##+ ..--.`)},
	content.VolatileCrystal: {"<!>", canvas.Draw(`..*.. +.+#. #+##- .##-.`)},
	content.MineralVein:     {"{∴}", canvas.Draw(`.+.*. -#-+. +--#- -----`)},
	content.MagnetarPulse:   {"(∿)", canvas.Draw(`*...* +...# +...# .##-.`)},
	content.SupplyPod:       {"◖┼◗", canvas.Draw(`.+++. +#*## #***- .#*-.`)},
	content.Crate:           {"[×]", canvas.Draw(`+++# +x-- #-x- #---`)},
}
