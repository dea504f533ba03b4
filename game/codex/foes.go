package codex

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"sstui/game/content"
	"sstui/game/prose"
)

func enemyPage(id content.EnemyID) Page {
	e := id.Spec()
	span := func(base float64, by func(*content.EnemyGrade) float64) string {
		return num(math.Round(base*by(&content.Common.Spec().Enemy))) + " to " + num(math.Round(base*by(&content.Legendary.Spec().Enemy)))
	}
	return page(e.Entry, "Enemy", prose.Sentence(tacticText(e)),
		Fact{"HP", span(e.HP, func(g *content.EnemyGrade) float64 { return g.HP })},
		Fact{"Speed", span(e.Speed, func(g *content.EnemyGrade) float64 { return g.Speed })},
		Fact{"Damage", span(e.Attack.Damage, func(g *content.EnemyGrade) float64 { return g.Damage })},
		Fact{"Warning", seconds(e.Attack.Warning)},
		Fact{"Ranges", "from common to legendary; each stage scales them"})
}

func tacticText(e *content.Enemy) string {
	a := &e.Attack
	switch e.Tactic {
	case content.Pounces:
		return fmt.Sprintf("backs off, hops, and bursts on the marked circle of radius %s", num(a.Size))
	case content.Charges:
		return fmt.Sprintf("stops, marks a lane %s long, and dashes down it", num(a.Length))
	case content.Circles:
		return fmt.Sprintf("circles the ship %s away and fires bursts of %s", num(e.Orbit), prose.Count(a.Hits, "bullet"))
	case content.Shells:
		return fmt.Sprintf("shells where the ship is going, with a blast of radius %s", num(a.Size))
	case content.Strafes:
		return fmt.Sprintf("comes within %s and rakes a line with %s", num(a.Range), prose.Count(a.Hits, "instant shot"))
	case content.Plants:
		return fmt.Sprintf("plants a field %s wide that hurts for %s", num(a.Size), seconds(float64(a.Hits)*a.Gap))
	case content.Snipes:
		return fmt.Sprintf("takes aim from %s away, then fires one fast shot through terrain", num(a.Range))
	}
	return "ignores the ship and runs a marked lane in a group; it cannot be stunned or pushed"
}

func affixPage(id content.AffixID) Page {
	a := id.Spec()
	p := page(a.Entry, "Boss affix", prose.Sentence(affixText(id)))
	if int(id) < content.EliteAffixCount {
		p.Kind = "Elite affix"
		p.Facts = []Fact{{"Favoured by", prose.List(each(a.Favoured, enemyName))}}
	}
	if a.Drops > 0 {
		p.Facts = append(p.Facts, Fact{"Leaves", prose.Count(a.Drops, a.Drop.Spec().Name)})
	}
	return p
}

func enemyName(id content.EnemyID) string { return id.Spec().Name }

func affixText(id content.AffixID) string {
	a := id.Spec()
	switch id {
	case content.Phasing:
		return fmt.Sprintf("immune for %s of every %s", seconds(a.Seconds), seconds(a.Every))
	case content.ReflectiveBurst:
		return fmt.Sprintf("when hit for %s or more, it deals %s damage to a ship within %s", num(a.Threshold), num(a.Amount), num(a.Radius))
	case content.BurningAura:
		return fmt.Sprintf("deals %s damage a second to a ship within %s", num(a.Amount), num(a.Radius))
	case content.Volatile:
		return fmt.Sprintf("explodes %s after its death, for %s damage within %s", seconds(a.Seconds), num(a.Amount), num(a.Radius))
	case content.GravityWell:
		return "harmless in life, but what it leaves drags enemies together"
	case content.Regenerating:
		return fmt.Sprintf("heals %s of its HP a second", percent(a.Amount))
	case content.Summoner:
		return fmt.Sprintf("calls %s, once, at %s HP", prose.Count(int(a.Amount), "orb"), percent(a.Threshold))
	case content.Hardened:
		return fmt.Sprintf("hardens over %s, until it takes %s less damage", seconds(a.Seconds), percent(a.Amount))
	case content.Shielded:
		return "immune until its guards are dead"
	case content.ShieldedRespawn:
		return "immune until its guards are dead; they return every " + seconds(a.Every)
	case content.RespawnAs:
		return "takes a new body and new attacks as its HP falls"
	case content.Gated:
		return "immune until its lieutenants are dead"
	}
	return "takes " + percent(1-a.Amount) + " less damage"
}

// BossText says how a boss is beaten.
func BossText(id content.BossID) string { return bossPage(id).Text }

func bossPage(id content.BossID) Page {
	b := id.Spec()
	var facts []Fact
	text := ""
	for affix := range b.Bodies[0].Forms[0].Affixes.All {
		text += b.Bodies[0].Forms[0].Name + ": " + affixText(affix) + ". "
	}
	hp, bodies := 0.0, 0
	for _, body := range b.Bodies {
		if !body.Anchor {
			hp, bodies = hp+float64(body.HP*float64(body.Count)), bodies+body.Count
		}
		for _, form := range body.Forms {
			facts = append(facts, formFact(&body, &form))
		}
	}
	if bodies > 1 {
		text += fmt.Sprintf("Its %d bodies share one bar. ", bodies)
	}
	facts = append(facts, Fact{"Base HP", num(hp) + "; stage and weapons multiply it"})
	if len(b.Adds.Counts) > 0 {
		facts = append(facts, Fact{"Adds", prose.Count(slices.Max(b.Adds.Counts), strings.ToLower(enemyName(b.Adds.Enemy))) + " at a time, more in later stages"})
	}
	if len(b.Pillars) > 0 {
		facts = append(facts, Fact{"Cover", prose.Count(len(b.Pillars), "pillar")})
	}
	if len(b.Pads) > 0 {
		facts = append(facts, Fact{"Last form", prose.Count(len(b.Pads), "burning pad")})
	}
	return page(b.Entry, "Boss", text+"It attacks faster as the fight drags on.", facts...)
}

func formFact(body *content.Body, form *content.Form) Fact {
	var traits []string
	if form.Below < 1 {
		traits = append(traits, "from "+percent(form.Below)+" HP")
	}
	if form.Affixes.Has(content.Armored) {
		traits = append(traits, "armored")
	}
	for _, ability := range form.Abilities {
		if traits = append(traits, ability.Pattern.String()); ability.Pattern == content.DeathBeam {
			traits[len(traits)-1] += " from " + seconds(ability.Delay) + " (it kills)"
		}
	}
	if body.Guards {
		traits = append(traits, "guarding the leader")
	}
	if len(traits) == 0 {
		traits = []string{"unarmed"}
	}
	label := form.Name
	if body.Count > 1 {
		label = prose.Count(body.Count, label)
	}
	return Fact{label, strings.Join(traits, ", ")}
}
