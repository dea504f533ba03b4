package canvas

import "strings"

// standIns gives each ASCII character the glyphs that it stands for. Things that a player must tell apart keep
// characters of their own: enemies are letters, XP is + % $, a hostile shot is *, and the player's fire is strokes.
var standIns = func() map[rune]rune {
	table := map[rune]rune{}
	for _, group := range strings.Fields(`
		"▀ ,▄ #█▌▇▆▅▬ _▁▂▃ :∷ ;░∴ X▒╳ !▓ %◈ .·∙˙ -─┄╌– =━═≡≈ |│┃║¦ /╱↗↙◥◣ \╲↘↖◢◤
		+┌┐└┘╭╮╰╯┏┓┗┛╔╗╚╝◆✦┼ $❖ *✱★ ^▲↑ v▼↓ >►→»› <◄←«‹ ~∿≀✧♪ '°• x×✶ (◖ )◗ &▣
		o● w○ CЖ BЩ sΨ pѰ mΩ MΘ g■ UĦ F⊞ N⊠ T† L‡ RΞ rξ dж Q◉ 0◎`) {
		for _, glyph := range group[1:] {
			table[glyph] = rune(group[0])
		}
	}
	return table
}()

// StandIn returns a glyph's ASCII form.
func StandIn(glyph rune) rune {
	if plain, ok := standIns[glyph]; ok {
		return plain
	}
	return '?'
}
