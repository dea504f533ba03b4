package art

import (
	"sstui/game"
	"sstui/game/content"
	"sstui/render/canvas"
)

// Stroke is the way in which a weapon's projectiles or rays are drawn.
type Stroke uint8

// The strokes.
const (
	Pellet   Stroke = iota // its glyph alone
	Tracer                 // a dash along its way
	Comet                  // its glyph, with a tail
	Rocket                 // an arrow, with smoke
	Flame                  // fire that cools as it flies
	Ball                   // a disc of its true size
	Crescent               // a wave front of its true size
	Dotted                 // a line of its glyph
	Beam                   // a glowing band with a bright core
	Forked                 // lightning
)

// Weapon is the look of a weapon, or of another source of damage.
type Weapon struct {
	Icon   rune // in the HUD, and on its shots if its stroke has a glyph
	Color  canvas.RGB
	Stroke Stroke
	Emblem canvas.Sprite // on its card
}

func weapon(icon rune, color canvas.RGB, stroke Stroke, emblem string) Weapon {
	return Weapon{icon, color, stroke, canvas.Draw(emblem)}
}

// Weapons holds the look of each weapon.
var Weapons = [...]Weapon{
	content.Rifle:        weapon('─', 0xf0e8a0, Tracer, `...+......... ++++++++++.o* ####-##---... ##.#.#....... #....#....... .............`),
	content.Burst:        weapon('≡', 0xa0f0d0, Tracer, `.......oo.oo* +++++........ ######.oo.oo* ##-#-........ ##.....oo.oo* .............`),
	content.Revolver:     weapon('∙', 0xf8d890, Dotted, `.+.........+. .++++++++++++ .##xx##------ ###--#....... ##..-........ ##...........`),
	content.Shotgun:      weapon('∴', 0xf8e0a0, Pellet, `...........o. .........o... ..++++++...o* ####----.o... ##.##......o. .............`),
	content.Railgun:      weapon('═', 0x80c8f8, Beam, `..+.+.+...... +++++++++.... ##ooooooo**** ###------.... ##.-.-.-..... .............`),
	content.Coilgun:      weapon('✧', 0x70e0d8, Comet, `...o.o.o..... +++o+o+o+..o. ###o#o#o#.o*o ##.o.o.o...o. ##........... .............`),
	content.Lightning:    weapon('≀', 0xa0c8ff, Forked, `.......++*... .....++#..... ...++*****... ......+#-.... ....+#-...... ...*.........`),
	content.Disc:         weapon('◎', 0x60d0e8, Ball, `....+++++.... --.++...##... ...+..*..#... --.#..o..#... ...##...--... ....#----....`),
	content.Line:         weapon('┄', 0x70e0c0, Dotted, `............. .+#.......+#. +*##o.o.o+*## ###-.o.o.###- .#-.......#-. .............`),
	content.Magnetar:     weapon('∿', 0x98a0ff, Forked, `..**..o..**.. ..++.o.o.##.. ..++..o..##.. ..++.....##.. ..+##...##-.. ....###--....`),
	content.Sweep:        weapon('╱', 0x88e8f0, Beam, `....---..**.. ..--....**... .-.....++.... ......++..... ....o##...... ....oo.......`),
	content.Barrier:      weapon(')', 0x68b8f0, Beam, `...++...++... ..++.....##.. ..+...*...#.. ..+..*o*..#.. ..##.....--.. ...##...--...`),
	content.Missile:      weapon('→', 0xffd890, Rocket, `...--........ ....-++++++.. .oo*#######** o.oo#------*. ....-........ ...--........`),
	content.Mortar:       weapon('°', 0xf8c060, Pellet, `.......o..o.. ....++......* ...+##-...... ..+##-....... .+##-.-...... --------.....`),
	content.Cannon:       weapon('•', 0xf8b070, Comet, `.......++..o. ..+++++##.o*o +#######-..o. ###--#-...... .-xx-........ ..--.........`),
	content.Flame:        weapon('░', 0xf0a040, Flame, `.........##.# ......##++##. ---.#++**++## --oo+****+##. -.....##++#.# .........#...`),
	content.FireRing:     weapon('∷', 0xf09838, Flame, `.....+*#..... ..#.......#.. .+*...o...*+. ..#..ooo..#.. ............. ....#+.+#....`),
	content.FireTrail:    weapon('≈', 0xe88c38, Flame, `......#...... ..#...+#..*.. ..+#.#+#..**. #.++#+*+#.oo* +#*+#+**+.**. ---------.*..`),
	content.Defy:         weapon('»', 0x78b8ff, Beam, `..........### ......###++++ oo.##+++***** oo.##+++***** ......###++++ ..........###`),
	content.MegaBullet:   weapon('◉', 0xffd060, Ball, `--..++++++... ...o+*****++. ---o########+ ---o########- ...o######--. --..------...`),
	content.Hellrain:     weapon('↓', 0xf8a850, Rocket, `.-....-...-.. .#....-...#.. .+....#...+.. .*....+...*.. ......*...... .oo.ooooo.oo.`),
	content.StarHalo:     weapon('✶', 0x98c8ff, Comet, `......*...... .+...***...+. +*+...*...+*+ .+.........+. ....#...#.... ...###.###...`),
	content.Phoenix:      weapon('^', 0xf8a030, Flame, `+.....*.....+ #+...+*o...+# -##+..+..+##- .-####+####-. ...-.###.-... ....#.#.#....`),
	content.FourWayBurst: weapon('×', 0xf8c860, Dotted, `..*+.....+*.. ....#...#.... .....ooo..... .....ooo..... ....#...#.... ..*+.....+*..`),
	content.WaveGun:      weapon('›', 0x68d8e0, Crescent, `......#..++.. ...-...#...*. oo..-..#...** oo..-..#...** ...-...#...*. ......#..++..`),
	content.Trailblazer:  weapon('›', 0xf0b050, Comet, `....--##+*... ............. --oo####++**. .--oo###++*** ............. ...--##+*....`),
	content.Railstorm:    weapon('║', 0xa898ff, Beam, `..o......o... .ooo.+..ooo.. ++*+++++*++++ ##*#####*###* .ooo..-.ooo.. ..o......o...`),
	content.CarpetBomber: weapon('¦', 0xf8b860, Pellet, `+....++...... ++++++++++*.. .-####-####+. ....--....... .o...o...o... .o...o.......`),
	content.PlasmaMortar: weapon('◎', 0x70e8b0, Comet, `.......+++... ...-.-+***#.. .-....+**##.. -......##-... oo...#.....#. ooo.....#....`),
}

var (
	artifactFire = Weapon{Icon: '✧', Color: 0xa8a0f8, Stroke: Comet}
	otherFire    = Weapon{Icon: '×', Color: 0x90c8e0}
)

// Of returns the look of a source of damage.
func Of(source game.Source) *Weapon {
	switch source.Kind {
	case game.FromWeapon:
		return &Weapons[source.Weapon]
	case game.FromArtifact:
		return &artifactFire
	}
	return &otherFire
}
