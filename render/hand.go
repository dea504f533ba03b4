package render

import (
	"cmp"

	"sstui/game"
	"sstui/render/art"
	"sstui/render/canvas"
	"sstui/render/grid"
)

var handTitles = [...]struct {
	text   string
	colors canvas.Ramp
}{
	game.LevelUpCards: {"LEVEL UP", canvas.Ramp{0xe0ffc0, 0xb4f050, art.Good, 0x30c080}},
	game.WeaponCards:  {"WEAPON CHEST", art.Golden},
	game.BoxCards:     {"ARTIFACT", canvas.Ramp{0xf0dcff, 0xd8a8ff, 0xc884ff, 0x9c5cf0}},
	game.StageCards:   {"STAGE CLEAR", art.Icy},
	game.StarCards:    {"SHOOTING STAR", art.Rainbow[:5]},
}

// headlineRows is the height of a headline in large letters.
const headlineRows = 3

// hand paints the cards on offer, with their heading above and their keys below.
func (r *Renderer) hand(hand *game.Hand, area grid.Rect, status *Status, cursor *grid.Cursor) {
	const widest, roomyRows, leastRows, keyRows = 36, 2*emblemRows + 6, 15, 2
	count, gap := len(hand.Cards), 1+min(2, (area.W-MinWidth)/12)
	width := min(widest, (area.W-gap*(count-1))/count)
	faces, needed := make([]face, count), 0
	for i, card := range hand.Cards {
		faces[i] = faceOf(r.run, card, width)
		needed = max(needed, faces[i].rows())
	}
	titleRows := 1
	if area.H >= max(needed+roomyRows, MinHeight)+headlineRows {
		titleRows = headlineRows + 1
	}
	height := min(max(needed+roomyRows, leastRows), area.H-titleRows-keyRows)
	left, top := (area.W-count*(width+gap)+gap)/2, area.Y+(area.H-height-keyRows+titleRows)/2

	places := make([]cardPlace, count)
	focus := min(max(status.Focus, 0), count-1)
	for i := range places {
		rect := grid.Rect{X: left + i*(width+gap), Y: top, W: width, H: height}
		places[i] = cardPlace{rect, i, height - needed, i == focus && !status.NoCardFocus, status.Banishing}
		r.drawn.Items = append(r.drawn.Items, rect)
	}
	if hand.Family == game.WeaponCards && !r.options.Calm {
		r.spotlight(hand, places, focus, area)
	}
	title := &handTitles[hand.Family]
	r.headline(title.text, title.colors, top-titleRows, titleRows > 1)
	for i, place := range places {
		if hand.Age < hand.Cards[i].TurnsAt {
			r.turning(hand, &faces[i], place)
			continue
		}
		r.cardFace(hand.Cards[i], &faces[i], place)
		if at := r.cardKey(place, status.keys().Cards[i]); place.focused {
			*cursor = at
		}
	}
	r.handKeys(hand, status, top+height+min(1, area.Y+area.H-top-height-keyRows))
}

// headline paints a title from row y: in large letters if they are wanted and the terminal can shape them.
func (r *Renderer) headline(text string, colors canvas.Ramp, y int, large bool) {
	if large && !r.c.ASCII() {
		art.Headline.Paint(r.c, text, r.c.W/2, y, art.Lettering{Scale: 1, Colors: colors})
		return
	}
	if large {
		y++
	}
	r.c.Write(colors[2].Bold()).Text(" ━━━ ").Text(text).Text(" ━━━ ").Around(r.c.W/2, y)
}

// handKeys paints the keys that answer a hand, on row y.
func (r *Renderer) handKeys(hand *game.Hand, status *Status, y int) {
	const gap = 2
	line, keys := r.c.Write(art.Text.Plain()), status.keys()
	counted := func(key, does string, left int, press Press) {
		if from := line.Width() + gap; key != "" {
			r.button(keyHint(line, key, does).Text(" (").Int(left).Glyph(')'), from, press, 0)
		}
	}
	switch {
	case status.oneSwitch(), status.Transport != nil:
	case !hand.Revealed():
		keyHint(line, "Enter", "skip")
	case status.Banishing:
		from := keyHint(line, "Enter", "banish this card for the whole run").Width() + gap
		r.button(keyHint(line, cmp.Or(keys.Banish, "Esc"), "cancel"), from, PressBanish, 0)
	default:
		keyHint(keyHint(line, "← →", "move"), "Enter", "take")
		if r.run.CanReroll() {
			counted(keys.Reroll, "reroll", r.run.Pilot.Rerolls, PressReroll)
		}
		if r.run.CanBanish() {
			counted(keys.Banish, "banish", r.run.Pilot.Banishes, PressBanish)
		}
	}
	r.placeButtons(line.Glyph(' '), y)
}
