package progress

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"sstui/game/content"
)

// Grid returns the cells that mods can lie on.
func (h Hangar) Grid() Cells {
	if h.OpenAll {
		return openCells(cellsForSale)
	}
	return openCells(h.Earned.Cells)
}

// Room returns the cells of the grid that no mod covers.
func (h Hangar) Room() Cells {
	room := h.Grid()
	for _, f := range h.Fitted() {
		room &^= f.Cells()
	}
	return room
}

// NextCell returns the cell that is for sale, if the grid is not yet whole.
func (h Hangar) NextCell() (cell Cell, price int, ok bool) {
	switch bought := h.Earned.Cells; {
	case h.OpenAll || bought == cellsForSale:
		return Cell{}, 0, false
	case bought < innerCells:
		return saleOrder[bought], innerCellPrice, true
	default:
		return saleOrder[bought], outerCellPrice, true
	}
}

// BuyCell buys the cell that is for sale.
func (h Hangar) BuyCell(cell Cell) error {
	next, price, ok := h.NextCell()
	if !ok || next != cell {
		return fmt.Errorf("cell %s is not for sale", cell)
	}
	if err := h.pay(price); err != nil {
		return err
	}
	h.Earned.Cells++
	return nil
}

// Fitted returns the mods on the grid, which callers must not change.
func (h Hangar) Fitted() []Fitting { return h.outfit().Fitted }

// Spares returns the mods that are not on the grid: the rarest first, then the largest.
func (h Hangar) Spares() []Stack {
	return slices.SortedFunc(slices.Values(h.outfit().Spare), func(a, b Stack) int {
		return cmp.Or(cmp.Compare(b.Rarity, a.Rarity), largerFirst(a.Mod, b.Mod))
	})
}

// Spare returns how many of a mod are not on the grid.
func (h Hangar) Spare(mod Mod) int {
	if o := h.outfit(); o.stack(mod) >= 0 {
		return o.Spare[o.stack(mod)].Count
	}
	return 0
}

func (o *Outfit) stack(mod Mod) int {
	return slices.IndexFunc(o.Spare, func(s Stack) bool { return s.Mod == mod })
}

// stock changes the count of a spare mod.
func (o *Outfit) stock(mod Mod, by int) {
	i := o.stack(mod)
	if i < 0 {
		i, o.Spare = len(o.Spare), append(o.Spare, Stack{Mod: mod})
	}
	if o.Spare[i].Count = add(o.Spare[i].Count, by); o.Spare[i].Count == 0 {
		o.Spare = slices.Delete(o.Spare, i, i+1)
	}
}

// Bonuses returns what the fitted mods add, with one bonus for each stat.
func (h Hangar) Bonuses() (bonuses []content.Bonus) {
	var sum content.Stats
	for _, f := range h.Fitted() {
		for _, bonus := range f.Bonuses() {
			sum[bonus.Stat] += bonus.Flat
		}
	}
	for stat, amount := range sum {
		if amount != 0 {
			bonuses = append(bonuses, plus(content.Stat(stat), amount))
		}
	}
	return bonuses
}

// ModPrice returns what a mod costs.
func (h Hangar) ModPrice(mod Mod) int { return h.priced(mod.price()) }

// BuyMod buys a mod, and fits it if there is room.
func (h Hangar) BuyMod(mod Mod) error {
	if err := h.pay(h.ModPrice(mod)); err != nil {
		return err
	}
	h.receive(mod)
	return nil
}

// receive takes in a new mod, and reports whether it found room on the grid.
func (h Hangar) receive(mod Mod) bool {
	o, places := h.refit(), h.Room().Places(mod)
	if len(places) == 0 {
		o.stock(mod, 1)
		return false
	}
	o.Fitted = append(o.Fitted, places[0])
	return true
}

// Under returns the fitted mods that f would cover any part of.
func (h Hangar) Under(f Fitting) []Fitting {
	return slices.DeleteFunc(slices.Clone(h.Fitted()), func(other Fitting) bool { return other.Cells()&f.Cells() == 0 })
}

// Fit puts a spare mod on the grid. Any in its way become spare.
func (h Hangar) Fit(f Fitting) error {
	if h.Spare(f.Mod) == 0 {
		return fmt.Errorf("you have no spare %s", f.Name())
	}
	if !h.Grid().holds(f.Cells()) {
		return errors.New("that place is not on the open cells of the grid")
	}
	h.Remove(f.Cells())
	o := h.refit()
	o.stock(f.Mod, -1)
	o.Fitted = append(o.Fitted, f)
	return nil
}

// Move takes a fitted mod to another place. Any in its way become spare.
func (h Hangar) Move(from, to Fitting) error {
	if !slices.Contains(h.Fitted(), from) || to.Mod != from.Mod || !h.Grid().holds(to.Cells()) {
		return fmt.Errorf("the %s cannot be moved there", from.Name())
	}
	h.Remove(from.Cells())
	return h.Fit(to)
}

// Remove makes spare every mod that covers any of some cells.
func (h Hangar) Remove(cells Cells) {
	o := h.refit()
	o.Fitted = slices.DeleteFunc(o.Fitted, func(f Fitting) bool {
		if f.Cells()&cells == 0 {
			return false
		}
		o.stock(f.Mod, 1)
		return true
	})
}

// AutoFit lays the grid out afresh: the rarest mods first, and of those the largest, for as long as they can be packed.
func (h Hangar) AutoFit() {
	h.Remove(h.Grid())
	o := h.refit()
	var taken []Mod
	for _, stack := range h.Spares() {
		for range stack.Count {
			fitted, ok := h.Grid().pack(append(taken, stack.Mod))
			if !ok {
				break
			}
			taken, o.Fitted = append(taken, stack.Mod), fitted
			o.stock(stack.Mod, -1)
		}
	}
}

func (h Hangar) firstFitted(mod Mod) int {
	return slices.IndexFunc(h.Fitted(), func(f Fitting) bool { return f.Mod == mod })
}

// CanMerge reports whether there are three of a mod to merge. One of them may be fitted (own), and is then raised
// where it lies, so that a merge never weakens the ship.
func (h Hangar) CanMerge(mod Mod) bool {
	spare := h.Spare(mod)
	return mod.Rarity < content.Legendary && (spare >= MergeCount || spare == MergeCount-1 && h.firstFitted(mod) >= 0)
}

// Merge turns three of a mod into one of the next rarity.
func (h Hangar) Merge(mod Mod) error {
	if !h.CanMerge(mod) {
		return fmt.Errorf("a merge takes %d alike below legendary, and only one of them may be fitted", MergeCount)
	}
	h.merge(mod)
	return nil
}

func (h Hangar) merge(mod Mod) {
	o := h.refit()
	if i := h.firstFitted(mod); i >= 0 {
		o.Fitted[i].Rarity++
		o.stock(mod, 1-MergeCount)
		return
	}
	o.stock(mod, -MergeCount)
	o.stock(Mod{mod.Template, mod.Rarity + 1}, 1)
}

// MergeAll makes every merge that can be made, and those that they allow, and returns how many that was.
func (h Hangar) MergeAll() (merges int) {
	for _, rarity := range content.Rarities.All()[:content.Legendary] {
		for _, template := range Templates.All() {
			mod := Mod{template, rarity}
			for ; h.CanMerge(mod) && h.firstFitted(mod) >= 0; merges++ {
				h.merge(mod)
			}
			if sets := h.Spare(mod) / MergeCount; sets > 0 {
				h.refit().stock(mod, -sets*MergeCount)
				h.refit().stock(Mod{template, rarity + 1}, sets)
				merges += sets
			}
		}
	}
	return merges
}
