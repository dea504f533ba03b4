package art

import (
	"cmp"

	"sstui/game/content"
	"sstui/render/canvas"
)

// Enemy is the look of an archetype at each size: one glyph, that glyph between two wings, and a sprite.
type Enemy struct {
	Glyph  rune
	Wings  [2]rune
	Accent canvas.RGB
	Sprite canvas.Sprite
}

func enemy(glyphs string, accent canvas.RGB, half string) Enemy {
	g := []rune(glyphs)
	return Enemy{g[1], [2]rune{g[0], g[2]}, accent, canvas.Mirror(half)}
}

// Enemies holds the look of each archetype.
var Enemies = [...]Enemy{
	content.Orb:        enemy("‹●›", 0xffd8c8, `.++ #x# ### .-.`),
	content.Wisp:       enemy("~○~", 0xffc8f0, `..+ .#o -.# .-.`),
	content.Charger:    enemy("»Ж«", 0xffe070, `o.. .++ #x# .## -..`),
	content.Brute:      enemy("[Щ]", 0xffe070, `o..+ ++++ ##x# #-## -.-.`),
	content.Shooter:    enemy("╲Ψ╱", 0xffb0e0, `+.. #.+ ##o .-# ..-`),
	content.Spitter:    enemy("{Ѱ}", 0xffb0e0, `.+. +#+ #xo .## -.-`),
	content.MortarBug:  enemy("╱Ω╲", 0xffc080, `..o ..+ .## #x# -.-`),
	content.Bombardier: enemy("╱Θ╲", 0xffc080, `.o.o .+.+ .### ##x# -.-.`),
	content.Gunner:     enemy("-■-", 0xffd8c8, `.++ ##o .## .-.`),
	content.Suppressor: enemy("═Ħ═", 0xffd8c8, `o.. +.+ ##x #.# -..`),
	content.Field:      enemy("¦⊞¦", 0xf0b0ff, `++. #.. ..o #.. --.`),
	content.Burner:     enemy("≀⊠≀", 0xffe070, `..o o.+ +## #x# .--`),
	content.Sniper:     enemy("─†─", 0xffffff, `..o ..+ ..+ ##x -.-`),
	content.Lurker:     enemy("╌‡╌", 0xffffff, `..o +.+ ##x ..# .-.`),
	content.Racer:      enemy("«Ξ»", 0xffe070, `+++ ..# .#o ..# ---`),
	content.Sprinter:   enemy("‹ξ›", 0xffe070, `+.. .+. ..o .#. -..`),
}

// body is the look of one form of a boss's body. A zero Color means the boss's own.
type body struct {
	Sprite        canvas.Sprite
	Glyph         rune // when it is too small for its sprite, and its grain in ASCII
	Color, Accent canvas.RGB
}

var gem = canvas.Draw(`...*... ..*+#.. .++*##. +++*##- .###--. ..#--.. ...-...`)

// bodies holds the look of each form, by its name.
var bodies = map[string]body{
	"Killer Croc": {canvas.Mirror(`
		..++.. .+oo++ .#ox## -##### ##-### #.-#++ ..*### ..x### ..*#++ ...#x# ...*.*`), 'K', 0, 0xffe040},
	"Caiman":  {canvas.Mirror(`.o+ ### -## .*# ..#`), 'k', 0, 0xffe040},
	"Citrine": {gem, 'Y', 0xffd040, 0},
	"Ruby":    {gem, 'Y', 0xff4060, 0},
	"Jade":    {gem, 'Y', 0x30c890, 0},
	"Pearl":   {gem, 'Y', 0xd8c8f0, 0},
	"Pierre": {canvas.Mirror(`
		.++... +--+.. +--+++ .+#### ..#ox# ..#### -.-##+ #-.-## ##.*#x .#.*.# ....**`), 'P', 0, 0xff4040},
	"Marco": {canvas.Mirror(`++.. +-++ .#o# -### #.-# #..*`), 'J', 0, 0xff4040},
	"Loader": {canvas.Mirror(`
		...+++ ...#oo .+-### ++#+++ #.##x# #.#### #.-x-x *..### *.--.. ..##.. .+++..`), 'H', 0, 0xff5030},
	"Drillbot": {canvas.Mirror(`
		+..+++ #++#o# ###### -.#xxx ..#### .-**** ..-+-+ ...*** ....-+ ....** .....*`), 'V', 0xf0a040, 0xff3030},
	"Bigbot": {canvas.Mirror(`
		++..++ ##+#oo ###-## ##++++ -###xo #-##xo #.#### *.-### *.##-. ..##.. .+++..`), 'W', 0xf08040, 0xfff060},
	"Hive Queen": {canvas.Mirror(`
		..+..+ ...+++ *..o## **.-## ***+++ .**### -.-xxx .-#### -.-xxx ...-## .....o`), 'Q', 0, 0xff4060},
	"Stinger": {canvas.Mirror(`*.o **# .-x .## ..o`), 'y', 0, 0xff4060},
	"Foreman": {canvas.Mirror(`..+* .+++ ++++ .#o# -### #.-x *.#.`), 'E', 0, 0xff4040},
	"Digbot":  {canvas.Mirror(`.+ #o -.`), 'ж', 0, 0xff4040},
	"Doomsayer": {canvas.Mirror(`
		+..... +..+++ #++### -##### .#xx## .#xo## .####x ..-### ..*x*x ..-### ...-.-`), 'D', 0, 0xfff060},
	"Reactor Core": {canvas.Mirror(`
		...+++ .++#-- .+-xxx +#xxoo +-xoo* #-xo** #-xoo* ##xxoo .#-xxx .--#-- ...---`), 'O', 0, 0xff7050},
}

// BodyOf returns the look of a form of one of a boss's bodies.
func BodyOf(boss content.BossID, form *content.Form) (canvas.Sprite, canvas.Coat) {
	look := bodies[form.Name]
	return look.Sprite, canvas.Coat{Body: cmp.Or(look.Color, canvas.RGB(boss.Spec().Colour)), Accent: look.Accent, Grain: look.Glyph}
}
