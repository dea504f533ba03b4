package render

import (
	"sstui/game"
	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/tick"
	"sstui/render/art"
	"sstui/render/canvas"
	"sstui/render/grid"
)

// turnShare is how far a card's own part of the reveal has come. It begins when the card before has turned.
func turnShare(hand *game.Hand, card int) float64 {
	start := tick.Count(game.AnnounceTicks)
	if card > 0 {
		start = hand.Cards[card-1].TurnsAt
	}
	return (hand.Age - start).Share(hand.Cards[card].TurnsAt - start)
}

// turning paints a card that has yet to turn. The cards pop in from left to right, and each family has its own way
// of turning them.
func (r *Renderer) turning(hand *game.Hand, f *face, place cardPlace) {
	card, share := hand.Cards[place.index], turnShare(hand, place.index)
	switch {
	case hand.Age < game.AnnounceTicks*tick.Count(place.index)/tick.Count(len(hand.Cards)):
	case r.options.Calm:
		r.cardBack(place.Rect, handTitles[hand.Family].colors[2])
	case hand.Family == game.WeaponCards:
		r.silhouette(card, place, share)
	case hand.Family == game.LevelUpCards:
		r.reel(hand, place, share)
	case hand.Family == game.StarCards:
		r.comet(card, f, place, share)
	default:
		r.flip(card, f, place, share)
	}
}

// cardBack paints a card face down: diamonds of its family's colour, which brighten toward a question mark.
func (r *Renderer) cardBack(area grid.Rect, color canvas.RGB) {
	const bandWidth, roomyHeight = 4, 20 // pixels; rows
	const rimPercent = 80
	c, scale := r.c, 1+min(area.H/roomyHeight, 1)
	middle, centre := area.X+area.W/2, 2*(area.Y+area.H/2)
	width, height := art.Mystery.Size()
	clearing, glow := (width+height)*scale/2+1, color.Vivid()
	c.Panel(area, canvas.Double, color.Dim(70).Plain(), art.Slate)
	c.Clip(grid.Rect{X: area.X + 1, Y: area.Y + 1, W: area.W - 2, H: area.H - 2})
	defer c.Clip(c.Bounds())
	for row := 2 * area.Y; row < 2*(area.Y+area.H); row++ {
		for x := area.X; x < area.X+area.W; x++ {
			out := max(x-middle, middle-x) + max(row-centre, centre-row) - clearing
			switch band := out / bandWidth; {
			case out < 0:
				c.Light(x, x, row, art.Night)
			case out == 0:
				c.Dot(x, row, glow.Dim(rimPercent), '+')
			case c.Lit():
				c.Light(x, x, row, art.Slate.Mix(glow, max(32-4*band, 12)>>(band&1)))
			case row&1 == 0 && out%bandWidth == 0:
				c.Put(x, row>>1, [...]rune{'✦', '·'}[band&1], c.Faint(color.Dim(70)))
			}
		}
	}
	c.Stamp(art.Mystery, middle, centre, width*scale, canvas.Coat{Body: color, Grain: '#'})
}

// reel spins emblems past, while its border ticks up through the rarities to the card's own.
func (r *Renderer) reel(hand *game.Hand, place cardPlace, share float64) {
	const pitch, passTicks = art.EmblemHeight + 8, 21 // pixels; fewer than three pass in a second, so none flashes
	if hand.Age < game.AnnounceTicks {
		r.cardBack(place.Rect, art.Good)
		return
	}
	rarity := content.Rarity(share * float64(hand.Cards[place.index].Rarity+1))
	grade, all := &art.Grades[rarity], content.Modifiers.All()
	r.c.Panel(place.Rect, grade.Border, grade.Card.Plain(), art.Slate)
	r.c.Write(grade.Card.Chip()).Glyph(' ').Glyph(rarity.Spec().Letter).Glyph(' ').At(place.X+1, place.Y)
	r.c.Clip(grid.Rect{X: place.X, Y: place.Y + 1, W: place.W, H: place.H - 2})
	travelled := pitch*int(hand.Age)/passTicks + 5*place.index
	for i := range 2*place.H/pitch + 2 {
		emblem := art.ModifierEmblem(all[(5*(travelled/pitch+len(all)*place.H-i)+place.index)%len(all)])
		emblem.Color = grade.Card.Dim(60)
		r.emblem(emblem, place.X+place.W/2, 2*place.Y+(i-1)*pitch+travelled%pitch+art.EmblemHeight, 1)
	}
	r.c.Clip(r.c.Bounds())
}

// flip turns a card about its middle: the back narrows, and the face widens.
func (r *Renderer) flip(card game.Card, f *face, place cardPlace, share float64) {
	const begins, edgeOn = 0.4, 0.7
	narrowed := func(part float64) grid.Rect {
		inset := int(float64(place.W/2-1) * part)
		return grid.Rect{X: place.X + inset, Y: place.Y, W: place.W - 2*inset, H: place.H}
	}
	if share < edgeOn {
		r.cardBack(narrowed(max(0, share-begins)/(edgeOn-begins)), art.Grades[content.Epic].Card)
		return
	}
	shown, grade := narrowed((1-share)/(1-edgeOn)), &art.Grades[card.Rarity]
	r.c.Panel(shown, grade.Border, grade.Card.Plain(), art.Slate)
	r.partOfFace(card, f, place, grid.Rect{X: shown.X + 1, Y: shown.Y + 1, W: shown.W - 2, H: shown.H - 2})
}

func (r *Renderer) partOfFace(card game.Card, f *face, place cardPlace, part grid.Rect) {
	r.c.Clip(part)
	r.cardFace(card, f, place)
	r.c.Clip(r.c.Bounds())
}

// comet crosses a card, and leaves its face uncovered behind it.
func (r *Renderer) comet(card game.Card, f *face, place cardPlace, share float64) {
	const tail = 22
	r.cardBack(place.Rect, art.Gold)
	if share == 0 {
		return
	}
	crossed, row := int(share*float64(place.W)), 2*place.Y+place.H
	r.partOfFace(card, f, place, grid.Rect{X: place.X, Y: place.Y, W: crossed, H: place.H})
	for i, color := range art.Rainbow {
		offset := i - len(art.Rainbow)/2
		for behind := range tail - (2*offset+1)*(2*offset+1)/3 {
			r.c.Dot(place.X+crossed-behind, row+offset, color, '=')
		}
	}
	width, _ := art.Star.Sprite.Size()
	r.c.Stamp(art.Star.Sprite, place.X+crossed+1, row, width, canvas.Coat{Body: art.Golden[0], Grain: '*'})
}

// silhouette is a weapon's outline in the dark, which takes on colour as the spotlight finds it.
func (r *Renderer) silhouette(card game.Card, place cardPlace, share float64) {
	const shadow, found = 0x606068, 0.55
	emblem, scale := art.EmblemOf(card.Option), max(1, place.emblemScale())
	if share >= found {
		r.emblem(emblem, place.X+place.W/2, 2*place.Y+place.H, scale)
	} else {
		r.c.Silhouette(emblem.Sprite, place.X+place.W/2, 2*place.Y+place.H, scale, shadow)
	}
	r.c.Write(art.Muted.Bold()).Glyph('?').Around(place.X+place.W/2, place.Y+place.H/2+scale*emblemRows/2+2)
}

// spotlight swings from card to card as each turns, and then rests on the one with the focus.
func (r *Renderer) spotlight(hand *game.Hand, places []cardPlace, focus int, area grid.Rect) {
	const swing, beam, core, pool = 0.4, 0x262214, 0x3c351c, 0x6c5a24
	if hand.Age < game.AnnounceTicks {
		return
	}
	middle := func(card int) float64 { return float64(places[card].X + places[card].W/2) }
	aim := middle(focus)
	for i := len(places) - 1; i >= 0 && hand.Age < hand.Cards[i].TurnsAt; i-- {
		aim = geom.Lerp(middle(max(i-1, 0)), middle(i), min(1, turnShare(hand, i)/swing))
	}
	c, lamp, reach := r.c, geom.Lerp(aim, float64(area.W/2), 0.35), float64(places[0].W/2+2)
	top, floor := 2*area.Y, 2*(places[0].Y+places[0].H)-3
	for row := top; row <= floor; row++ {
		share := float64(row-top) / float64(floor-top)
		x, half := int(geom.Lerp(lamp, aim, share)), int(geom.Lerp(2, reach, share))
		c.Light(x-half, x+half, row, beam)
		c.Light(x-half*2/3, x+half*2/3, row, core)
		if !c.Lit() {
			c.Put(x-half, row>>1, '·', art.Gold.Plain())
			c.Put(x+half, row>>1, '·', art.Gold.Plain())
		}
	}
	for i, share := range [...]float64{0.7, 0.95, 1, 0.95, 0.7} {
		c.Light(int(aim)-int(reach*share), int(aim)+int(reach*share), floor-2+i, pool)
	}
}
