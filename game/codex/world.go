package codex

import (
	"fmt"
	"slices"
	"strings"

	"sstui/game"
	"sstui/game/content"
	"sstui/game/prose"
)

func shipPage(id content.ShipID) Page {
	s := id.Spec()
	text := fmt.Sprintf("%s; starts with %s.", prose.Count(s.Slots, "weapon slot"), s.Weapon.Spec().Name)
	if s.Hovers {
		text += " It hovers."
	}
	text += [...]string{
		content.EvenDrag: "", content.FrontLoadedDrag: " It brakes hard.", content.BackLoadedDrag: " It glides.",
	}[s.Family.DragCurve]
	heat := "none"
	if s.HeatGain > 0 {
		heat = fmt.Sprintf("gains %s, cools %s", num(s.HeatGain), num(s.Cooling))
	}
	grade := s.Rarity.Spec()
	return page(s.Entry, grade.Name+", "+s.Family.Name, text,
		Fact{"Hull", num(s.Hull)}, Fact{"Shield", num(s.Shield)}, Fact{"Armour", num(s.Armour) + "%"},
		Fact{"Top speed", num(s.TopSpeed)}, Fact{"Thrust", num(s.Thrust)}, Fact{"Heat", heat},
		Fact{"Passive", "+" + percent(grade.Hull.Passive) + " to most stats"},
		Fact{"Enemies", percent(grade.Hull.Opposition) + " strength"},
		Fact{"Stars raise", "hull, shield, damage and " + strings.ToLower(s.Family.StarStat.Spec().Name)})
}

func planetPage(id content.PlanetID) Page {
	p := id.Spec()
	var locals []string
	for _, enemy := range content.Enemies.All() {
		for _, share := range p.Enemies.Mix {
			if share.Enemy == enemy {
				locals = append(locals, enemyName(enemy))
				break
			}
		}
	}
	text := prose.Sentence(strings.ReplaceAll(p.Terrain.String(), "-", " "))
	if p.Count != 1 {
		text += " " + percent(p.Count-1) + " more enemies."
	}
	text += " Beware of " + prose.List(each(p.Enemies.Leaders[:min(3, len(p.Enemies.Leaders))], func(id content.EnemyID) string { return id.String() + "s" })) + "."
	return page(p.Entry, "Planet", text, Fact{"Enemies", prose.List(locals)}, Fact{"Elites", prose.List(each(p.Enemies.Leaders, enemyName))})
}

// RingText says what a ring gives.
func RingText(id content.RingID) string { return prose.Sentence(payoutText(id.Spec().Payout)) }

func ringPage(id content.RingID) Page {
	r := id.Spec()
	return page(r.Entry, "Event ring", RingText(id),
		Fact{"Stay inside", seconds(game.RingTicks.Seconds())}, Fact{"Radius", num(r.Radius)}, Fact{"Wakes at", prose.Count(game.RingKills, "kill")})
}

func propPage(id content.PropID) Page {
	p := id.Spec()
	xp := percent(p.Share.First * float64(p.Orbs))
	if p.Share.Last != p.Share.First {
		xp += " to " + percent(p.Share.Last*float64(p.Orbs))
	}
	text, breaks := "Holds "+xp+" of a level's XP.", "on touch"
	if p.Chance == 1 {
		text += " " + prose.Sentence(payoutText(p.Payout))
	} else if p.Chance > 0 {
		text += " " + prose.Sentence(percent(p.Chance)+" of the time: "+payoutText(p.Payout))
	}
	if p.HP > 0 {
		breaks += ", or at " + num(p.HP) + " damage"
	}
	return page(p.Entry, "Prop", text, Fact{"Breaks", breaks})
}

func boonPage(id content.BoonID) Page {
	return page(id.Spec().Entry, "Shooting star", prose.Sentence(payoutText(id.Spec().Payout)))
}

func payoutText(payout content.Payout) string {
	switch p := payout.(type) {
	case content.GlobalMagnet:
		return "draws in every XP orb"
	case content.Phase:
		return "invulnerable for " + seconds(p.Seconds)
	case content.Boost:
		return "a burst of " + percent(p.Factor-1) + " more speed"
	case content.FireCloud:
		return fmt.Sprintf("a cloud deals %s damage within %s, to the ship too; enemies take more as they toughen", num(p.Damage), num(p.Radius))
	case content.PropRing:
		return "leaves " + propsText(p.Props)
	case content.Vortex:
		return "drags in the enemies within " + num(p.Radius)
	case content.FreeLevel:
		return "gives a level"
	case content.WeaponChest:
		return "gives a weapon chest"
	case content.ArtifactBox:
		return "gives an artifact box if you hold two artifacts and one can rise, or else a weapon chest"
	case content.Station:
		return fmt.Sprintf("mends %s of the hull a second for %s, while you stay inside", percent(p.Share), seconds(p.Seconds))
	case content.Forage:
		return fmt.Sprintf("scatters %s of %d XP", prose.Count(p.Orbs, "orb"), p.XP)
	case content.Horde:
		return "calls " + prose.Count(p.Count, p.Rarity.String()+" "+p.Enemy.String())
	case content.Pulse:
		return fmt.Sprintf("deals %s damage, more as enemies toughen, to all within %s", num(p.Damage), num(p.Radius))
	case content.StarPower:
		return "for " + seconds(p.Seconds) + ": invulnerable, double damage, more speed and no heat"
	case content.LevelWeapons:
		return "every weapon gains a level"
	case content.RaiseArtifacts:
		return "every artifact rises a tier"
	case content.Restock:
		return restockText(p)
	case content.Relic:
		return "equips a legendary weapon: " + deliveryText(p.Weapon.Spec())
	}
	return ""
}

// propsText gives "2 Scrap Piles and 1 Mineral Vein".
func propsText(props []content.PropID) string {
	var kinds []string
	for _, id := range content.Props.All() {
		others := slices.DeleteFunc(slices.Clone(props), func(other content.PropID) bool { return other == id })
		if n := len(props) - len(others); n > 0 {
			kinds = append(kinds, prose.Count(n, id.Spec().Name))
		}
	}
	return prose.List(kinds)
}

func restockText(p content.Restock) string {
	switch {
	case p.Rerolls > 0:
		return "gives " + prose.Count(p.Rerolls, "more reroll")
	case p.Banishes > 0:
		return fmt.Sprintf("gives %d more banishes", p.Banishes)
	}
	return "gives " + prose.Count(p.Revives, "more revive")
}
