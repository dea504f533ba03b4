package codex

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"sstui/game"
	"sstui/game/content"
	"sstui/game/prose"
)

// StatValue gives a stat with its unit.
func StatValue(stat content.Stat, value float64) string {
	spec := stat.Spec()
	return strconv.FormatFloat(value, 'f', spec.Decimals, 64) + spec.Unit
}

// BonusText gives a bonus, taken some times over, as "+15% max hull".
func BonusText(b content.Bonus, times float64) string {
	name := strings.ToLower(b.Stat.Spec().Name)
	name = strings.Replace(name, "xp", "XP", 1)
	switch {
	case b.Stat >= content.BulletRanks:
		return rankText(b.Stat, b.Flat*times)
	case b.Stat == content.ExtraShots:
		return extraShotsText(int(b.Flat))
	case b.Stat == content.HullRegen:
		return "+" + num(b.Flat*times) + " hull a second"
	case b.Stat == content.LuckBoost:
		return "+" + num(b.Flat*times) + "% luck"
	case b.Percent < 0:
		return fmt.Sprintf("%s%% %s", num(b.Percent*times), name)
	case b.Percent > 0 && b.Stat == content.Armour:
		return fmt.Sprintf("%s%% more %s", num(b.Percent*times), name)
	case b.Percent > 0:
		return fmt.Sprintf("+%s%% %s", num(b.Percent*times), name)
	}
	return fmt.Sprintf("+%s%s %s", num(b.Flat*times), b.Stat.Spec().Unit, name)
}

// extraShotsText names each weapon that gains shots at a value of the ExtraShots stat, with how many.
func extraShotsText(extra int) string {
	var gains []string
	for _, id := range content.Weapons.All() {
		w := id.Spec()
		if more := w.Power(1, &content.Stats{content.ExtraShots: float64(extra)}).Shots - w.Shots.At(1); more > 0 {
			gains = append(gains, fmt.Sprintf("%s +%d", w.Name, more))
		}
	}
	return "more shots: " + strings.Join(gains, ", ")
}

func rankText(stat content.Stat, ranks float64) string {
	weapons := "all"
	if stat != content.AllRanks {
		weapons = content.Tag(stat - content.BulletRanks).String()
	}
	usual := content.UsualPerRank()
	return fmt.Sprintf("about +%s damage and +%s fire rate for %s weapons", percent(usual.Damage*ranks), percent(usual.Rate*ranks), weapons)
}

func modifierText(m *content.Modifier, times float64) string {
	text := prose.Sentence(prose.List(each(m.Bonuses, func(b content.Bonus) string { return BonusText(b, times) })))
	switch m.Bonuses[0].Stat {
	case content.LuckBoost:
		text += " Luck brings rarer cards."
	case content.LifeSteal:
		text += " Damage dealt slowly mends the hull."
	}
	return text
}

func modifierPage(id content.ModifierID) Page {
	m := id.Spec()
	return page(m.Entry, m.Rarity.Spec().Name+" modifier", modifierText(m, 1),
		Fact{"Ranks", fmt.Sprint(content.MaxRank)},
		Fact{"Rarer cards", "up to " + num(content.Legendary.Spec().Card.Multiplier) + " times as much"})
}

func artifactPage(id content.ArtifactID) Page {
	a := id.Spec()
	return page(a.Entry, "Artifact", artifactText(a, content.Common, 1),
		Fact{"Always", BonusText(a.Bonus(content.Common), 1) + " for each tier"},
		Fact{content.Legendary.Spec().Name, artifactText(a, content.Legendary, 1)})
}

// artifactText describes an artifact at a tier, with its flat damage raised to the enemies' toughness.
func artifactText(a *content.Artifact, tier content.Rarity, toughness float64) string {
	when := triggerText(&a.Trigger, tier)
	for _, condition := range a.When {
		switch c := condition.(type) {
		case content.Chance:
			if share := c.Share.At(tier); share < 1 {
				when += ", " + percent(share) + " of the time"
			}
		case content.HullBelow:
			when += " while the hull is damaged"
		case content.OrdinaryEnemy:
			when += " on an ordinary enemy"
		}
	}
	does := ""
	for i, action := range a.Do {
		does += actionText(action, tier, toughness)
		buff, isBuff := action.(content.Buff)
		switch {
		case !isBuff:
			does += "; "
		case i+1 < len(a.Do) && lastsAsLong(buff, a.Do[i+1]):
			does += " and "
		default:
			does += durationText(buff, a.Trigger.Kind, tier) + "; "
		}
	}
	if does = strings.TrimSuffix(does, "; "); a.Trigger.Kind == content.Constant {
		return prose.Sentence(does)
	}
	return prose.Sentence(when + ": " + does)
}

func lastsAsLong(buff content.Buff, next content.Action) bool {
	other, ok := next.(content.Buff)
	return ok && other.Seconds == buff.Seconds
}

func durationText(buff content.Buff, trigger content.TriggerKind, tier content.Rarity) string {
	switch {
	case buff.Stacks > 1:
		return fmt.Sprintf(" for %s, up to %d times over", seconds(buff.Seconds.At(tier)), buff.Stacks)
	case buff.Seconds.At(tier) > 0:
		return " for " + seconds(buff.Seconds.At(tier))
	case trigger == content.Unhurt:
		return " until hit"
	}
	return ""
}

var signalNouns = [...]string{
	content.OnCast: "volley", content.OnWeaponHit: "weapon hit", content.OnKill: "kill", content.OnStreak: "streak milestone",
	content.OnHurt: "hit", content.OnHealed: "heal", content.OnLevelUp: "level-up", content.OnRingDone: "finished event",
	content.OnCrateBroken: "broken crate or prop", content.OnWeaponCard: "weapon upgrade",
}

func triggerText(t *content.Trigger, tier content.Rarity) string {
	switch t.Kind {
	case content.Timed:
		return "every " + seconds(t.Every.At(tier))
	case content.Unhurt:
		return "after " + seconds(t.Every.At(tier)) + " unhurt"
	}
	text := "each " + signalNouns[t.Signal]
	if n := t.Every.Count(tier); n > 1 {
		text = "every " + prose.Count(n, signalNouns[t.Signal])
	}
	if t.Signal == content.OnHurt {
		text += " taken"
	}
	if cooldown := t.Cooldown.At(tier); cooldown > 0 {
		text = "on a" + strings.TrimPrefix(text, "each") + ", at most every " + seconds(cooldown)
	}
	return text
}

func damageText(amount float64, basis content.Basis, toughness float64) string {
	if basis == content.FlatDamage {
		amount = math.Round(amount * toughness)
	}
	return num(amount) + [...]string{
		content.FlatDamage: " damage", content.WeaponDamage: "% weapon damage", content.EnemyHP: "% of each enemy's full HP (far less of a boss's)",
	}[basis]
}

func actionText(action content.Action, tier content.Rarity, toughness float64) string {
	switch a := action.(type) {
	case content.Buff:
		return BonusText(content.ArtifactBonus(a.Stat, a.Amount.At(tier)), 1)
	case content.Nova:
		return novaText(&a, tier, toughness)
	case content.Shred:
		return fmt.Sprintf("enemies within %s take +%s%% damage, up to %d times over", num(a.Radius.At(tier)), num(a.Percent.At(tier)), a.Stacks.Count(tier))
	case content.Ignite:
		return fmt.Sprintf("leave a fire that deals %s a second for %s", damageText(a.DPS.At(tier), content.FlatDamage, toughness), seconds(a.Seconds.At(tier)))
	case content.Launch:
		return fmt.Sprintf("fire %s for %s", prose.Count(a.Count.Count(tier), shotKind(&a, tier)+a.What), damageText(a.Damage.At(tier), a.Basis, toughness))
	case content.Barrage:
		return fmt.Sprintf("%s of %s rain down", prose.Count(a.Count.Count(tier), "blast"), damageText(a.Damage.At(tier), content.FlatDamage, toughness))
	case content.Emit:
		return fmt.Sprintf("leave %s, cutting for %s", prose.Count(a.Count.Count(tier), "circling blade"), damageText(a.Damage.At(tier), content.WeaponDamage, toughness))
	case content.Drone:
		return fmt.Sprintf("a drone hunts crowds; each pulse takes %s%% of their full HP, or %s%% of an elite's", num(a.Percent.At(tier)), num(a.ElitePercent.At(tier)))
	case content.Repel:
		return "knock it back and stun it for " + seconds(a.Stun.At(tier))
	case content.Empower:
		return "a random weapon's next volley deals " + num(a.Factor.At(tier)) + " times the damage"
	case content.Heal:
		return "mend " + num(a.Percent.At(tier)) + "% of the hull"
	case content.Recharge:
		return "fill the shield"
	case content.Vent:
		return "vent all heat"
	case content.Ward:
		return "invulnerable for " + seconds(min(a.Seconds.At(tier), game.WardLimit.Seconds()))
	case content.Tinker:
		return "gain " + prose.Count(a.Count.Count(tier), "random modifier")
	case content.Resonate:
		return "the other weapons gain " + prose.Count(a.Levels.Count(tier), "level")
	}
	return ""
}

func shotKind(l *content.Launch, tier content.Rarity) string {
	switch {
	case l.Blast.At(tier) > 0:
		return "explosive "
	case l.Seeks:
		return "homing "
	}
	return "piercing "
}

func novaText(n *content.Nova, tier content.Rarity, toughness float64) string {
	var does []string
	if damage := n.Damage.At(tier); damage > 0 {
		text := damageText(damage, n.Basis, toughness)
		if n.Edge.At(tier) > 0 {
			text = "up to " + text
		}
		does = append(does, text)
	}
	if stun := n.Stun.At(tier); stun > 0 {
		does = append(does, "a "+seconds(stun)+" stun")
	}
	if push := n.Push.At(tier); push > 0 {
		does = append(does, "knockback")
	} else if push < 0 {
		does = append(does, "a pull")
	}
	text := prose.List(does) + " within " + num(n.Radius.At(tier))
	if n.Radius.At(tier) > 2*game.ViewWidth {
		text = prose.List(does) + " to every enemy"
	}
	if n.AtSignal {
		text += " of it"
	}
	if echoes := n.Echoes.Count(tier); echoes > 0 {
		text += fmt.Sprintf(", %d times", echoes+1)
	}
	return text
}
