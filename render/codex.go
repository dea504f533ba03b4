package render

import (
	"sstui/game/codex"
	"sstui/game/content"
	"sstui/render/art"
	"sstui/render/canvas"
	"sstui/render/grid"
)

// Codex draws a page of codex.Open().Chapters(), both counted from 0. Its Items are the pages of the chapter; one
// that is scrolled out of sight has an empty area.
func (r *Renderer) Codex(g *grid.Grid, chapter, page int) Drawn {
	if r.chapters == nil {
		r.chapters = codex.Open().Chapters()
	}
	return r.frame(g, func() {
		const listWidth = 25
		chapter = min(max(chapter, 0), len(r.chapters)-1)
		pages := r.chapters[chapter].Pages
		page = min(max(page, 0), len(pages)-1)

		sheet := r.sheet(110, 30)
		r.tabs(chapter, sheet)
		body := grid.Rect{X: sheet.X + listWidth + 1, Y: sheet.Y + 1, W: sheet.W - listWidth - 1, H: sheet.H - 2}
		index := Menu{Items: make([]Item, len(pages)), Focus: page}
		for i := range pages {
			index.Items[i].Label = pages[i].Name
		}
		r.scrolled(g, index, grid.Rect{X: sheet.X, Y: body.Y, W: listWidth, H: body.H})
		r.page(&pages[page], r.chapters[chapter].Title, body)
		r.c.Write(art.Muted.Plain()).Glyph(' ').Int(page+1).Glyph('/').Int(len(pages)).Glyph(' ').Before(body.X+body.W-2, body.Y)
		keys := keyHint(keyHint(r.c.Write(art.Text.Plain()), "← →", "chapter"), "↑ ↓", "page")
		keyHint(keys, "Esc", "back").Around(r.c.W/2, sheet.Y+sheet.H-1)
	})
}

// tabs paints the titles of as many chapters round the open one as fit.
func (r *Renderer) tabs(open int, sheet grid.Rect) {
	const arrows = 4
	width := func(chapter int) int { return canvas.Width(r.chapters[chapter].Title) + 2 }
	first, last, used := open, open, width(open)+arrows
	for grown := true; grown; {
		grown = false
		if last+1 < len(r.chapters) && used+width(last+1) <= sheet.W {
			last, used, grown = last+1, used+width(last+1), true
		}
		if first > 0 && used+width(first-1) <= sheet.W {
			first, used, grown = first-1, used+width(first-1), true
		}
	}
	line := r.c.Write(art.Accent.Bold()).Text("‹ ")
	r.button(line, 0, PressChapter, -1)
	for i := first; i <= last; i++ {
		from := line.Width()
		if i == open {
			line.In(art.Accent.Chip()).Glyph('[').Text(r.chapters[i].Title).Glyph(']')
		} else {
			r.button(line.In(art.Muted.Plain()).Glyph(' ').Text(r.chapters[i].Title).Glyph(' '), from, PressChapter, i-open)
		}
	}
	from := line.Width()
	r.button(line.In(art.Accent.Bold()).Text(" ›"), from, PressChapter, 1)
	r.placeButtons(line, sheet.Y)
}

func (r *Renderer) page(page *codex.Page, chapter string, area grid.Rect) {
	const portraitWidth = 16
	c, x, width := r.c, area.X+cardMargin, area.W-2*cardMargin
	c.Panel(area, canvas.Rounded, canvas.Track.Plain(), art.Slate)
	c.Write(art.Bright.Bold()).Text(page.Name).At(x, area.Y+1)
	y := r.paragraph(page.Kind, art.Accent.Plain(), x, area.Y+2, width-portraitWidth)
	y = r.paragraph(page.Text, art.Text.Plain(), x, max(y+1, r.portrait(page.ID, chapter, x+width-portraitWidth/2, area.Y+1)), width) + 1
	r.facts(page.Facts, x, y, width)
}

// portrait paints what a page is about, if it has a picture, round column x from row y. It returns the row after it.
func (r *Renderer) portrait(id, chapter string, x, y int) int {
	var sprite canvas.Sprite
	var glyphs string
	coat := canvas.Coat{Accent: art.Amber, Grain: '#'}
	show := func(emblem art.Emblem) { sprite, coat.Body = emblem.Sprite, emblem.Color }
	if weapon, err := content.Weapons.Parse(id); err == nil && chapter == "Weapons" {
		show(art.WeaponEmblem(weapon))
	} else if modifier, err := content.Modifiers.Parse(id); err == nil && chapter == "Modifiers" {
		show(art.ModifierEmblem(modifier))
	} else if artifact, err := content.Artifacts.Parse(id); err == nil && chapter == "Artifacts" {
		show(art.ArtifactEmblem(artifact))
	} else if enemy, err := content.Enemies.Parse(id); err == nil && chapter == "Enemies" {
		look := &art.Enemies[enemy]
		sprite, glyphs, coat.Body, coat.Accent = look.Sprite, string(look.Glyph), art.Grades[content.Common].Enemy.Color, look.Accent
	} else if boss, err := content.Bosses.Parse(id); err == nil && chapter == "Bosses" {
		sprite, coat = art.BodyOf(boss, &boss.Spec().Bodies[0].Forms[0])
	} else if ship, err := content.Ships.Parse(id); err == nil && chapter == "Ships" {
		hull := art.HullOf(ship.Spec())
		sprite, coat.Body, coat.Accent = hull.Large[0], hull.Coat.Body, hull.Coat.Accent
	} else if prop, err := content.Props.Parse(id); err == nil && chapter == "Props" {
		sprite, glyphs, coat.Body = art.Props[prop].Sprite, art.Props[prop].Glyphs, canvas.RGB(prop.Spec().Colour)
	} else {
		return y
	}
	width, height := sprite.Size()
	r.c.Stamp(sprite, x, 2*y+height/2, width, coat)
	r.c.Write(coat.Body.Bold()).Text(glyphs).Before(x-width/2-2, y)
	return y + (height+1)/2 + 1
}
