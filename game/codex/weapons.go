package codex

import (
	"fmt"
	"slices"
	"strings"

	"sstui/game/content"
	"sstui/game/prose"
)

// weaponFacts returns a weapon's main figures at a level. Cards compare them; the codex gives both ends.
func weaponFacts(w *content.Weapon, level int, stats *content.Stats) []Fact {
	p := w.Power(level, stats)
	facts := []Fact{{"Damage", num(p.Damage)}, {"Volleys/s", num(volleysASecond(w, &p))}}
	shots, size := "Shots", Fact{"Range", num(p.Range)}
	switch d := w.Delivery.(type) {
	case content.Chain:
		shots = "Jumps"
	case content.Blades:
		shots, size = "Blades", Fact{"Radius", num(p.Of(d.Radius))}
	case content.Arcs:
		size = Fact{"Radius", num(p.Of(d.Radius))}
	case content.Patch:
		size = Fact{"Radius", num(p.Of(d.Radius))}
	case content.Halo:
		shots, size = "Stars", Fact{"Blast", num(p.Of(d.Blast))}
	case content.Bomber:
		shots, size = "Bombs", Fact{"Blast", num(p.Of(d.Blast))}
	case content.Lob:
		size = Fact{"Blast", num(p.Of(d.Blast))}
	case content.Boomerang:
		size = Fact{"Size", num(p.Of(d.Size))}
	case content.Tether:
		size = Fact{"Width", num(2 * p.Of(d.Spread))}
	case content.Jet:
		size.Value = num(p.Range * w.Travel)
	}
	if len(w.Shots) > 0 {
		facts = append(facts, Fact{shots, fmt.Sprint(p.Shots)})
	}
	return append(facts, size)
}

func volleysASecond(w *content.Weapon, p *content.Power) float64 { return 1 / (p.Cooldown + w.WarmUp) }

func tagsOf(w *content.Weapon) string { return strings.Join(each(w.Tags, content.Tag.String), " + ") }

func weaponPage(id content.WeaponID) Page {
	w := id.Spec()
	var bare content.Stats
	facts := weaponFacts(w, 1, &bare)
	for i, last := range weaponFacts(w, content.MaxLevel, &bare) {
		if last != facts[i] {
			facts[i].Value += " to " + last.Value
		}
	}
	kind, origin := prose.Capital(tagsOf(w)), Fact{"Found", "in weapon chests"}
	switch w.Class {
	case content.MergedWeapon:
		kind += ", legendary"
		origin = Fact{"Merged", fmt.Sprintf("from two weapons at level %d: %s + %s", content.MaxLevel, w.Tags[0], w.Tags[len(w.Tags)-1])}
	case content.RelicWeapon:
		kind += ", legendary"
		origin.Value = "in shooting stars, with a slot free"
	}
	return page(w.Entry, kind, weaponText(w), append(facts, origin)...)
}

func weaponText(w *content.Weapon) string {
	text := prose.Sentence(deliveryText(w))
	if aim := [...]string{
		content.Furthest: " Aims at the furthest.", content.Flanking: " Aims to the sides.", content.Weakest: " Aims at the weakest.",
		content.Untargeted: "",
	}[w.Target]; aim != "" {
		text += aim
	}
	if w.HasTag(content.Fire) {
		text += " Sets enemies burning."
	}
	return text
}

func deliveryText(w *content.Weapon) string {
	switch d := w.Delivery.(type) {
	case content.Bolt:
		return boltText(&d, w.Shots.At(1))
	case content.Ray:
		return rayText(&d, w.Shots.At(1))
	case content.Chain:
		return fmt.Sprintf("leaps from enemy to enemy, %s weaker at each jump, and stuns for %s", percent(1-d.Falloff), seconds(d.Stun))
	case content.Boomerang:
		return "a boomerang that pierces going out and coming back"
	case content.Tether:
		return "a cutting line that drifts toward the enemy, widening as it goes"
	case content.Blades:
		if len(w.Shots) == 0 {
			return "a blade that sweeps all round the ship"
		}
		return "blades that sweep all round the ship"
	case content.Arcs:
		return "arcs circle the ship and drag enemies onto them"
	case content.Lob:
		return lobText(&d)
	case content.Patch:
		return "leaves pools of fire that deal their damage over a few seconds"
	case content.Jet:
		return fmt.Sprintf("an unbroken %s-degree jet that hits everything in it", num(d.Degrees))
	case content.Aura:
		return "an aura that hits everything in range"
	case content.Halo:
		return "stars wreathe the ship, then fly out and burst"
	}
	return "a bomber crosses the screen, leaving burning craters"
}

func boltText(d *content.Bolt, shots int) string {
	switch {
	case d.Fizzles:
		return "rounds that lock on to one enemy"
	case d.Collision == content.TargetOnly:
		return "missiles that seek their target and explode"
	case d.Trail.Share > 0:
		return "a spray of piercing rounds that leaves a burning lane"
	case d.Collision == content.PierceAll && d.Spread > 0:
		return fmt.Sprintf("a %s-degree fan of piercing pellets", num(d.Spread))
	case d.Collision == content.PierceAll && shots > 1:
		return "huge slugs that pierce everything in their way"
	case d.Collision == content.PierceAll:
		return "a stream of wide waves that pierce everything"
	}
	return fmt.Sprintf("a %s-degree cone of embers", num(d.Spread))
}

func rayText(d *content.Ray, shots int) string {
	switch {
	case d.Lingers > 0:
		return fmt.Sprintf("a piercing beam; blasts run along it for %s", seconds(d.Lingers))
	case d.Locks:
		return "empties into one enemy, splashing those beside it"
	case d.Apart > 0:
		return "instant explosive shots in different directions"
	case shots > 1:
		return "instant piercing shots, each at a different enemy"
	}
	return "an instant beam that hits everything on its line"
}

func lobText(d *content.Lob) string {
	switch {
	case d.Falls:
		return "a huge bomb falls on the target"
	case d.Droplets > 0:
		return "shells that splash and leave burning pools"
	case d.Falloff == content.Splash:
		return "lobbed shells with a wide, soft blast"
	}
	return "quick shells with a tight, hard blast"
}

// mergeHint names what a base weapon would become with one of some others.
func mergeHint(id content.WeaponID, others []content.WeaponID) string {
	i := slices.IndexFunc(others, func(other content.WeaponID) bool { return other != id && other.Spec().Class == content.BaseWeapon })
	if i < 0 || id.Spec().Class != content.BaseWeapon {
		return ""
	}
	return content.MergeOf(id, others[i]).Spec().Name
}
