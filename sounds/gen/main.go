// Command gen synthesizes the game's samples and music into the current folder.
//
// Run it with go generate ./sounds. Given file names, it makes only those.
// The OGG files need oggenc, from vorbis-tools.
package main

import (
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"sstui/audio/dsp"
)

const (
	oneShotPeakDB = -1.5
	// The thrust bus adds 12 dB, and the engine must not bury a light hit.
	enginePeakDB = -7.5

	// Vorbis qualities. The music takes most of the 6 MB that sound may have.
	sampleQuality = "5"
	musicQuality  = "2"
)

// recipes makes each file. The loop is a WAV, since it must join exactly.
var recipes = map[string]func() track{
	"thrust.ogg":           thrust,
	"thrust_low.wav":       rumble,
	"launch.ogg":           launch,
	"energy_1.wav":         func() track { return energy(1, 1500, 330, 1.5) },
	"energy_2.wav":         func() track { return energy(2, 1850, 392, 2.01) },
	"energy_3.wav":         func() track { return energy(3, 1200, 262, 2.76) },
	"shield_hit.wav":       shieldHit,
	"player_hull_1.wav":    func() track { return hullHit(1, 196) },
	"player_hull_2.wav":    func() track { return hullHit(2, 233) },
	"player_hull_3.wav":    func() track { return hullHit(3, 165) },
	"player_hull_4.wav":    func() track { return hullHit(4, 277) },
	"mission_complete.ogg": missionComplete,
	"artifact_reveal.ogg":  artifactReveal,
	"weapon_chest.ogg":     weaponChest,
	"level_up.ogg":         levelUp,
	"level_up_click.wav":   levelUpClick,
	"reward.ogg":           reward,
	"gong.ogg":             gong,

	"block_click.ogg":      click,
	"block_pop.ogg":        pop,
	"block_crackle.ogg":    crackle,
	"block_thud.ogg":       thud,
	"block_heavy_thud.ogg": heavyThud,
	"block_sizzle.ogg":     sizzle,
	"block_sparkle.ogg":    sparkle,
	"block_balloon.ogg":    balloon,
	"block_laser.ogg":      laser,
	"block_boom.ogg":       boom,
	"block_whoosh.ogg":     whoosh,
	"block_charge.ogg":     charge,
	"block_horn.ogg":       horn,
	"block_blip.ogg":       blip,
	"block_clang.ogg":      clang,
	"block_shatter.ogg":    shatter,
	"block_tinkle.ogg":     tinkle,

	"tone_glass.ogg":   chime(0.3, glassTone),
	"tone_bronze.ogg":  chime(0.3, bronzeTone),
	"tone_crystal.ogg": chime(0.36, crystalTone),
	"tone_sine.ogg":    chime(0.24, sineTone),
	"tone_tine.ogg":    chime(0.24, tineTone),
	"tone_pluck.ogg":   chime(0.2, pluckTone),
	"tone_bell.ogg":    chime(0.5, bellTone),
	"tone_impact.ogg":  chime(0.24, impactTone),

	"shot_1.wav": func() track { return shot(1250, 300) },
	"shot_2.wav": func() track { return shot(1420, 210) },
	"shot_3.wav": func() track { return shot(1580, 385) },
	"shot_4.wav": func() track { return shot(1740, 260) },

	"music/Escape Velocity.ogg": escapeVelocity,
	"music/Cold Orbit.ogg":      coldOrbit,
	"music/Swarm Logic.ogg":     swarmLogic,
	"music/Golden Mandala.ogg":  goldenMandala,
	"music/Homeward Burn.ogg":   homewardBurn,
}

func main() {
	log.SetFlags(0)
	wanted := os.Args[1:]
	if len(wanted) == 0 {
		wanted = slices.Collect(maps.Keys(recipes))
	}
	for _, name := range wanted {
		recipe, known := recipes[name]
		if !known {
			log.Fatalf("there is no recipe for %q", name)
		}
		if err := save(name, recipe()); err != nil {
			log.Fatalf("%s: %v", name, err)
		}
	}
}

func save(name string, sound track) error {
	peak, quality := dsp.Clip(sound).Peak(), sampleQuality
	gain := dsp.FromDB(oneShotPeakDB) / peak
	switch {
	case strings.HasPrefix(name, "thrust"):
		gain = dsp.FromDB(enginePeakDB) / peak
	case strings.HasPrefix(name, "music/"):
		gain, quality = 1, musicQuality
	}
	if filepath.Ext(name) == ".wav" {
		return sound.writeWAV(name, gain)
	}
	source := name + ".wav"
	if err := sound.writeWAV(source, gain); err != nil {
		return err
	}
	defer os.Remove(source)
	// A fixed serial number makes the same sound give the same bytes.
	if said, err := exec.Command("oggenc", "--quiet", "--quality="+quality, "--serial=1", "-o", name, source).CombinedOutput(); err != nil {
		return fmt.Errorf("oggenc: %w %s", err, said)
	}
	return nil
}
