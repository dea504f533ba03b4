package app

import (
	"fmt"

	"sstui/game/codex"
	"sstui/game/content"
	"sstui/game/progress"
	"sstui/game/prose"
	"sstui/render"
)

// modsListWidth holds the longest mod's name and its tag.
const modsListWidth = 37

func (a *App) modsPage() *page {
	return a.showroom(Mods, "Mods", modsListWidth, a.modStalls, gridExhibit)
}

func (a *App) modStalls(h progress.Hangar) []stall {
	var stalls []stall
	offer := func(offered bool, label, note string, act func()) {
		e := entry{Item: render.Item{Label: label, Note: note, Faint: !offered}}
		if offered {
			e.act = act
		}
		stalls = append(stalls, stall{entry: e})
	}
	// rearrange returns an act that changes the grid and says what it then gives.
	rearrange := func(change func(progress.Hangar)) func() {
		return func() {
			if a.deal(func(h progress.Hangar) error { change(h); return nil }) {
				a.answer(gridNews(a.hangar()))
			}
		}
	}
	spares := h.Spares()
	mergeable := those(spares, func(s progress.Stack) bool { return h.CanMerge(s.Mod) })
	offer(len(spares) > 0, "Fit it for me", "Lays out the grid afresh, with your rarest mods.", rearrange(progress.Hangar.AutoFit))
	offer(len(mergeable) > 0, "Merge all", "Three alike make one of the next rarity, which is twice as strong.",
		rearrange(func(h progress.Hangar) { h.MergeAll() }))
	offer(len(h.Fitted()) > 0, "Clear the grid", "Every mod becomes spare.", rearrange(func(h progress.Hangar) { h.Remove(h.Grid()) }))
	offer(true, "Buy mods", "Each stage that you clear also drops one.", func() { a.push(a.modShopPage()) })
	if cell, price, ok := h.NextCell(); ok {
		e := entry{Item: render.Item{Label: "Buy cell " + cell.String(), Tag: priceOf(price), Note: "A larger grid holds more mods, and larger ones."}}
		a.sell(&e, "cell "+cell.String(), price, func(h progress.Hangar) error { return h.BuyCell(cell) },
			func() string { return fmt.Sprintf("The grid has %d cells.", a.hangar().Grid().Count()) })
		stalls = append(stalls, stall{entry: e})
	}

	for _, f := range h.Fitted() {
		exhibit := modExhibit(f.Mod, rackOf(h, &f))
		stalls = append(stalls, stall{entry{
			Item: render.Item{Label: f.Name(), Tag: fmt.Sprint("at ", f.Cell), Note: "Fitted on " + f.Place() + ". Enter moves it or takes it off."},
			act:  func() { a.push(a.fittingPage(f.Mod, &f)) },
		}, exhibit})
	}
	for _, stack := range spares {
		fits := len(h.Grid().Places(stack.Mod)) > 0
		note := pick(fits, "Enter fits it.", "It needs a larger grid.") + pick(h.CanMerge(stack.Mod), " You have enough to merge.", "")
		e := entry{Item: render.Item{Label: stack.Name(), Tag: prose.Number(stack.Count) + " spare", Note: note, Faint: !fits}}
		if fits || h.CanMerge(stack.Mod) {
			e.act = func() { a.push(a.fittingPage(stack.Mod, nil)) }
		}
		stalls = append(stalls, stall{e, modExhibit(stack.Mod, rackOf(h, nil))})
	}
	return stalls
}

func rackOf(h progress.Hangar, marked *progress.Fitting) render.Rack {
	rack := render.Rack{Open: h.Grid(), Fitted: h.Fitted(), Marked: marked}
	if cell, _, ok := h.NextCell(); ok {
		rack.ForSale = &cell
	}
	return rack
}

func bonusesText(bonuses []content.Bonus) string {
	var texts []string
	for _, bonus := range bonuses {
		texts = append(texts, codex.BonusText(bonus, 1))
	}
	return prose.List(texts)
}

func gridText(h progress.Hangar) string {
	if len(h.Fitted()) == 0 {
		return "No mod is fitted."
	}
	return bonusesText(h.Bonuses()) + "."
}

func gridNews(h progress.Hangar) string {
	news := fmt.Sprintf("%s fitted, %s free.", prose.Count(len(h.Fitted()), "mod"), prose.Count(h.Room().Count(), "cell"))
	if tooLarge := those(h.Spares(), func(s progress.Stack) bool { return len(h.Grid().Places(s.Mod)) == 0 }); len(tooLarge) > 0 {
		news += " The " + tooLarge[0].Template.Spec().Name + " needs a larger grid."
	}
	return news
}

func gridExhibit(h progress.Hangar) render.Exhibit {
	return render.Exhibit{
		Title: "Grid", Kind: fmt.Sprintf("%d of %d cells free", h.Room().Count(), h.Grid().Count()), Picture: rackOf(h, nil), Text: gridText(h),
	}
}

func modExhibit(mod progress.Mod, picture render.Picture) render.Exhibit {
	t := mod.Template.Spec()
	return render.Exhibit{
		Title: t.Name, Kind: fmt.Sprintf("%s, %d by %d", mod.Rarity.Spec().Name, t.W, t.H), Rarity: mod.Rarity,
		Picture: picture, Text: bonusesText(mod.Bonuses()) + ".",
	}
}

func (a *App) modShopPage() *page {
	var rarity content.Rarity
	return a.showroom(inner, "Buy mods", modsListWidth, func(h progress.Hangar) []stall {
		stalls := []stall{{entry: entry{
			Item:   render.Item{Label: "Rarity", Value: rarity.Spec().Name, Note: "Each rarity is twice as strong, and costs what three to merge would."},
			adjust: func(by int) { rarity = cycle(rarity, by, len(content.Rarities.All())) },
		}}}
		for _, id := range progress.Templates.All() {
			mod := progress.Mod{Template: id, Rarity: rarity}
			price, fate := h.ModPrice(mod), "It needs a larger grid."
			if len(h.Room().Places(mod)) > 0 {
				fate = "It goes straight onto the grid."
			} else if len(h.Grid().Places(mod)) > 0 {
				fate = "It fits the grid, but other mods are in the way."
			}
			e := entry{Item: render.Item{Label: id.Spec().Name, Tag: priceOf(price), Note: "Enter buys one."}}
			a.sell(&e, "this "+id.Spec().Name, price, func(h progress.Hangar) error { return h.BuyMod(mod) }, func() string {
				return "The " + mod.Name() + pick(a.hangar().Spare(mod) > h.Spare(mod), " is among your spares.", " is fitted.")
			})
			exhibit := modExhibit(mod, render.Part{Mod: mod})
			exhibit.Text += fmt.Sprintf(" %s You have %s spare.", fate, prose.Number(h.Spare(mod)))
			stalls = append(stalls, stall{e, exhibit})
		}
		return stalls
	}, gridExhibit)
}
