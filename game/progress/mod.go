package progress

import (
	"sstui/game/content"
	"sstui/game/names"
)

// MergeCount is how many mods alike make one of the next rarity.
const MergeCount = 3

// modPriceACell is the price of a common mod for each cell that it covers (own).
const modPriceACell = 60

// TemplateID names a kind of mod.
type TemplateID uint8

// Template is a kind of mod. Its size is part of the stored format.
type Template struct {
	content.Entry
	W, H    int
	Bonuses []content.Bonus // when common
}

func template(id, name string, w, h int, bonuses ...content.Bonus) Template {
	return Template{content.Entry{ID: id, Name: name}, w, h, bonuses}
}

func plus(stat content.Stat, amount float64) content.Bonus {
	return content.Bonus{Stat: stat, Flat: amount}
}

var templates = [...]Template{
	template("targeting-chip", "Targeting Chip", 1, 1, plus(content.Damage, 3)),
	template("hull-plate", "Hull Plate", 2, 1, plus(content.MaxHull, 20)),
	template("thruster-strut", "Thruster Strut", 1, 2, plus(content.TopSpeed, 12), plus(content.Thrust, 8)),
	template("magnet-array", "Magnet Array", 3, 1, plus(content.MagnetRange, 80), plus(content.Luck, 4)),
	template("reactor-core", "Reactor Core", 2, 2, plus(content.MaxShield, 25), plus(content.ShieldRegen, 2)),
	template("repair-rail", "Repair Rail", 4, 1, plus(content.HullRegen, 1)), // own
	template("armour-block", "Armour Block", 2, 3, plus(content.MaxHull, 60), plus(content.Armour, 4)),
	template("capacitor-bank", "Capacitor Bank", 2, 4, plus(content.FireRate, 10), plus(content.Damage, 5)),
	template("titan-frame", "Titan Frame", 3, 3, plus(content.MaxHull, 100), plus(content.MaxShield, 20), plus(content.Armour, 3)),
}

// Templates holds the templates' ids, smallest first.
var Templates = func() names.List[TemplateID] {
	ids := make([]string, len(templates))
	for i := range templates {
		ids[i] = templates[i].ID
	}
	return names.Of[TemplateID]("mod", ids...)
}()

func (id TemplateID) Spec() *Template                  { return &templates[id] }
func (id TemplateID) String() string                   { return Templates.ID(id) }
func (id TemplateID) MarshalText() ([]byte, error)     { return []byte(id.String()), nil }
func (id *TemplateID) UnmarshalText(text []byte) error { return Templates.Set(id, text) }

func (t *Template) area() int { return t.W * t.H }

// Mod is a template at a rarity.
type Mod struct {
	Template TemplateID     `json:"mod"`
	Rarity   content.Rarity `json:"rarity"`
}

// Name gives "Rare Hull Plate".
func (m Mod) Name() string { return m.Rarity.Spec().Name + " " + m.Template.Spec().Name }

// Strength is how many common mods the mod is as strong as. Each rarity doubles it.
func (m Mod) Strength() int { return 1 << m.Rarity }

// Bonuses returns what the mod adds when fitted.
func (m Mod) Bonuses() (bonuses []content.Bonus) {
	for _, bonus := range m.Template.Spec().Bonuses {
		bonuses = append(bonuses, plus(bonus.Stat, bonus.Flat*float64(m.Strength())))
	}
	return bonuses
}

// price is that of the common mods that would merge into m.
func (m Mod) price() int {
	price := modPriceACell * m.Template.Spec().area()
	for range m.Rarity {
		price *= MergeCount
	}
	return price
}

// Stack is some spare mods that are alike.
type Stack struct {
	Mod
	Count int `json:"count"`
}
