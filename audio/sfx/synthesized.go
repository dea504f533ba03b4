package sfx

import "sstui/game/content"

// Every recipe, level and gap here is the port's own, but for the gaps of XP and EnemySpawn and the blocks of RingDone.

const (
	deathDB         = -24
	deathGapSeconds = 0.08
)

// inGame is a cue on the game bus, heard at most once in gap seconds.
func inGame(id, about string, gainDB, gap float64, r recipe) cueInfo {
	return cueInfo{id: id, about: about, recipe: r, route: toGame, gainDB: gainDB, gapSeconds: gap}
}

// inUI is the same on the UI bus, which has no filter.
func inUI(id, about string, gainDB, gap float64, r recipe) cueInfo {
	return cueInfo{id: id, about: about, recipe: r, route: toSignal, gainDB: gainDB, gapSeconds: gap}
}

var synthesized = [firstChime]cueInfo{
	MenuMove:    inUI("menu-move", "the focus moves in a menu", -28, 0.025, recipe{{click, 0, 0.7, 0}, {blip, 7, 0.5, 0}}),
	MenuConfirm: inUI("menu-confirm", "a menu item is chosen", -25, 0.025, arpeggio(blip, 0.055, 7, 12).and(step{click, 0, 0.5, 0})),
	MenuBack:    inUI("menu-back", "a menu is left", -26, 0.025, arpeggio(blip, 0.055, 7, -5)),
	MenuRefuse:  inUI("menu-refuse", "a choice is not allowed", -24, 0.15, recipe{{blip, -17, 1, 0}, {blip, -16, 1, 0}, {blip, -19, 1, 0.11}, {blip, -18, 1, 0.11}}),
	Banish:      inUI("banish", "a card is banished", -23, 0, recipe{{laser, -5, 0.8, 0}, {sizzle, 3, 1, 0.02}, {thud, 0, 0.7, 0.12}}),
	RareCard:    inUI("rare-card", "an epic or legendary card locks into place", -25, 0, recipe{{sparkle, 0, 1, 0}, {bell, 19, 0.6, 0}}),

	Burnout:        inGame("burnout", "the engine overheats and stalls", -17, 0.3, recipe{{heavyThud, 0, 1, 0}, {laser, -19, 0.7, 0}, {sizzle, -10, 0.9, 0.05}, {crackle, -8, 0.7, 0.3}}),
	Restart:        inGame("restart", "the stall is over", -24, 0.3, recipe{{click, -12, 1, 0}, {charge, -5, 0.8, 0.03}}),
	Crash:          inGame("crash", "the ship hits terrain", -21, 0.2, recipe{{heavyThud, 2, 1, 0}, {crackle, -9, 0.7, 0.01}}),
	RammingLight:   inGame("ram-light", "the ship rams an enemy", -23, 0.08, recipe{{thud, 0, 1, 0}, {clang, 4, 0.3, 0}}),
	RammingMedium:  inGame("ram-medium", "it rams at speed", -21, 0.08, recipe{{thud, -3, 1, 0}, {clang, 0, 0.6, 0}, {balloon, -5, 0.5, 0}}),
	RammingHeavy:   inGame("ram-heavy", "it rams at great speed", -19, 0.1, recipe{{heavyThud, 0, 1, 0}, {clang, -5, 0.8, 0}, {crackle, -3, 0.6, 0.02}}),
	ShieldBreak:    inGame("shield-break", "the shield is gone", -17, 0.3, recipe{{shatter, -3, 1, 0}, {laser, -9, 0.6, 0}, {thud, 0, 0.6, 0}}),
	ShieldRestored: inGame("shield-restored", "the shield is back", -27, 0.5, recipe{{charge, 7, 0.6, 0}, {glass, 19, 1, 0.22}}),
	Heal:           inGame("heal", "the hull is mended", -31, 0.9, arpeggio(sine, 0.07, 16, 19, 24)),
	Wrecked:        inGame("wrecked", "the ship is wrecked, with a revive to come", -15, 0, recipe{{boom, 0, 1, 0}, {shatter, -7, 0.6, 0.03}, {laser, -24, 0.5, 0.1}}),
	Revive:         inUI("revive", "the ship comes back", -17, 0, arpeggio(bell, 0.06, 0, 7, 16, 19, 24).and(step{boom, 3, 1.5, 0}, step{sparkle, 0, 1, 0.3})),
	PlayerDeath: inGame("player-death", "the run is lost", -12, 0, recipe{
		{boom, 0, 1, 0}, {shatter, -5, 0.6, 0.02}, {boom, -7, 1, 0.25}, {crackle, -12, 0.5, 0.5},
		{horn, 4, 0.45, 0.7}, {horn, 0, 0.45, 1.05}, {horn, -3, 0.5, 1.4}, {bell, -15, 0.5, 1.4},
	}),
	StarPower: inUI("star-power", "Star Power begins", -21, 0.5, arpeggio(blip, 0.05, 4, 7, 12, 7, 12, 16, 12, 16, 19, 24).and(step{sparkle, 0, 1, 0.45})),

	EnemyHit:   inGame("enemy-hit", "an enemy is hit", -33, 0.07, recipe{{click, -9, 1, 0}, {thud, 9, 0.6, 0}}),
	HitBlocked: inGame("hit-blocked", "a hit glances off", -30, 0.15, recipe{{clang, 19, 1, 0}}),
	Blast:      inGame("blast", "one of the ship's explosions", -26, 0.13, recipe{{boom, 9, 1, 0}}),
	EliteKill:  inGame("elite-kill", "an elite dies", -18, 0.2, recipe{{boom, 4, 1, 0}, {clang, 0, 0.5, 0}, {sparkle, -5, 0.5, 0.1}}),
	Streak:     inGame("streak", "a kill streak reaches a milestone", -22, 0.3, arpeggio(pluck, 0.06, 7, 12, 16, 19).and(step{bell, 24, 0.7, 0.24})),

	WarnBlast:  inGame("warn-blast", "a blast or field is marked", -28, 0.35, arpeggio(blip, 0.08, 9, 4)),
	WarnBeam:   inGame("warn-beam", "a beam charges", -23, 0.3, recipe{{charge, 7, 1, 0}, {charge, 19, 0.4, 0}}),
	WarnGun:    inGame("warn-gun", "an enemy takes aim", -29, 0.35, arpeggio(click, 0.06, -5, 0).and(step{blip, 14, 0.4, 0.06})),
	WarnDash:   inGame("warn-dash", "an enemy winds up to charge", -28, 0.35, recipe{{charge, -5, 1, 0}}),
	EnemyBlast: inGame("enemy-blast", "a marked area goes off", -25, 0.15, recipe{{heavyThud, 0, 1, 0}, {sizzle, -7, 0.6, 0}}),
	EnemyBeam:  inGame("enemy-beam", "a beam fires", -21, 0.2, recipe{{laser, -12, 1, 0}, {sizzle, -3, 0.7, 0}, {horn, -2, 0.5, 0}}),
	EnemyShot:  inGame("enemy-shot", "an enemy shoots", -28, 0.12, recipe{{laser, -3, 1, 0}, {pop, -7, 0.5, 0}}),
	EnemyDash:  inGame("enemy-dash", "an enemy charges", -27, 0.2, recipe{{whoosh, 9, 1, 0}, {thud, 0, 0.4, 0}}),
	EnemySpawn: inGame("enemy-spawn", "an enemy hatches", -27, 0.3, arpeggio(pop, 0.05, -9, -5, 2).and(step{crackle, -9, 0.6, 0})),

	WaveWarning:  inGame("wave-warning", "a wave is coming, from that side", -22, 1, arpeggio(horn, 0.2, 9, 9)),
	EliteWarning: inGame("elite-warning", "an elite arrives, on that side", -18, 1, arpeggio(horn, 0.18, 4, 5, 4).and(step{clang, -8, 0.8, 0})),
	BossChange:   inGame("boss-change", "a boss takes a new form", -16, 0.5, recipe{{horn, -5, 1, 0}, {horn, 1, 0.8, 0}, {charge, -12, 0.8, 0}, {heavyThud, -2, 1, 0.6}}),
	BossPart:     inGame("boss-part", "one of a boss's bodies is destroyed", -17, 0.16, recipe{{boom, 0, 1, 0}, {clang, -7, 0.6, 0}, {crackle, -5, 0.5, 0.1}}),
	BossKill:     inGame("boss-kill", "a boss dies", -12, 0, arpeggio(boom, 0.22, 4, 1, -2, -8).and(step{shatter, -5, 0.7, 0.66}, step{sparkle, -12, 0.6, 0.9})),
	PillarBreak:  inGame("pillar-break", "a pillar falls", -21, 0.2, arpeggio(heavyThud, 0.09, 3, 0, -3).and(step{crackle, -10, 1, 0.05})),

	XP:            inGame("xp", "XP is collected; a string of orbs climbs the scale", -29, 0.1, recipe{{tinkle, 0, 1, 0}}),
	Magnet:        inGame("magnet", "a magnet draws in the XP", -23, 0.5, recipe{{charge, 0, 0.7, 0}, {whoosh, 0, 1, 0}, {sparkle, -5, 0.7, 0.25}}),
	PrizeAppeared: inUI("prize-appeared", "a chest or an artifact box appears, on that side", -26, 0.5, arpeggio(bell, 0.12, 19, 24)),
	StarAppeared:  inUI("star-appeared", "a shooting star appears, on that side", -25, 0.5, arpeggio(sparkle, 0.13, 7, 0, -5)),
	PrizeTouched:  inUI("prize-touched", "a chest, box or star flies to the ship", -24, 0, recipe{{pop, 7, 0.8, 0}, {whoosh, -2, 1, 0}, {charge, 17, 0.4, 0.12}}),
	ArtifactFired: inGame("artifact-fired", "an artifact triggers", -29, 0.4, recipe{{glass, 19, 1, 0}, {crystal, 26, 0.6, 0.04}}),
	CrateBreak:    inGame("crate-break", "a crate breaks", -24, 0.08, recipe{{balloon, -5, 1, 0}, {crackle, -5, 0.8, 0.01}, {thud, 2, 0.6, 0}}),
	MetalBreak:    inGame("metal-break", "scrap, a wreck, a pod or a magnetar breaks", -22, 0.08, recipe{{clang, -2, 1, 0}, {crackle, -2, 0.7, 0.02}, {clang, 7, 0.4, 0.09}}),
	CrystalBreak:  inGame("crystal-break", "a crystal, a vein or a comet fragment breaks", -22, 0.08, recipe{{shatter, -5, 1, 0}, {thud, 4, 0.5, 0}}),
	RingDone:      inUI("ring-done", "an event ring is completed", -21, 0, recipe{{sparkle, 0, 1, 0}, {click, 0, 0.7, 0}, {sizzle, 5, 0.4, 0.05}}),
	StageStart:    inGame("stage-start", "the ship arrives in a new stage", -19, 0, recipe{{whoosh, -7, 1, 0}, {heavyThud, 0, 0.8, 0.3}, {horn, 0, 0.4, 0.3}, {horn, 7, 0.4, 0.3}}),
}

// deaths has a recipe for each archetype. The two of a family share a first block.
var deaths = [...]recipe{
	content.Orb:        {{pop, 0, 1, 0}, {balloon, 0, 0.3, 0}},
	content.Wisp:       {{pop, 9, 1, 0}, {sizzle, 7, 0.3, 0}},
	content.Charger:    {{thud, 0, 1, 0}, {balloon, -3, 0.8, 0}},
	content.Brute:      {{thud, -5, 1, 0}, {heavyThud, 0, 1, 0.02}, {crackle, -7, 0.5, 0.03}},
	content.Shooter:    {{balloon, 0, 1, 0}, {laser, 0, 0.5, 0}},
	content.Spitter:    {{balloon, -5, 1, 0}, {pop, -7, 0.7, 0.05}, {sizzle, -5, 0.5, 0.02}},
	content.MortarBug:  {{heavyThud, 5, 1, 0}, {crackle, 0, 0.6, 0.02}},
	content.Bombardier: {{heavyThud, 2, 1, 0}, {boom, 10, 0.8, 0.05}},
	content.Gunner:     {{clang, 7, 0.8, 0}, {balloon, 2, 1, 0}},
	content.Suppressor: {{clang, 0, 1, 0}, {click, -7, 0.7, 0.06}, {click, -10, 0.6, 0.11}, {thud, 0, 0.7, 0}},
	content.Field:      {{sizzle, 0, 1, 0}, {pop, -5, 0.8, 0}},
	content.Burner:     {{sizzle, -8, 1, 0}, {crackle, -4, 0.8, 0}, {thud, 0, 0.5, 0}},
	content.Sniper:     {{shatter, 0, 1, 0}, {pop, 4, 0.7, 0}},
	content.Lurker:     {{shatter, -9, 0.8, 0}, {laser, -12, 0.8, 0}},
	content.Racer:      {{laser, 4, 1, 0}, {pop, 5, 0.8, 0.04}},
	content.Sprinter:   {{laser, 10, 1, 0}, {click, -3, 0.8, 0.03}, {balloon, 5, 0.6, 0}},
}

// Death is the cue of an archetype's death.
func Death(enemy content.EnemyID) Cue { return firstDeath + Cue(enemy) }

func deathInfo(enemy content.EnemyID) cueInfo {
	return inGame("kill-"+enemy.String(), "an enemy dies: "+enemy.Spec().Name, deathDB, deathGapSeconds, deaths[enemy])
}
