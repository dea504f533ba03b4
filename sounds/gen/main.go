// Command gen synthesizes the game's samples into the current folder.
//
// Run it with go generate ./sounds. The OGG files need oggenc, from vorbis-tools.
package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const (
	oneShotPeakDB = -1.5
	// The thrust bus adds 12 dB, and the engine must not bury a light hit.
	enginePeakDB = -7.5
)

// recipes makes each file. Long sounds are OGG; short ones and the loop, which must join exactly, are WAV.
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
}

func main() {
	log.SetFlags(0)
	for name, recipe := range recipes {
		if err := save(name, recipe()); err != nil {
			log.Fatalf("%s: %v", name, err)
		}
	}
}

func save(name string, sound track) error {
	peakDB := float64(oneShotPeakDB)
	if strings.HasPrefix(name, "thrust") {
		peakDB = enginePeakDB
	}
	if filepath.Ext(name) == ".wav" {
		return sound.writeWAV(name, peakDB)
	}
	source := name + ".wav"
	if err := sound.writeWAV(source, peakDB); err != nil {
		return err
	}
	defer os.Remove(source)
	// A fixed serial number makes the same sound give the same bytes.
	if said, err := exec.Command("oggenc", "--quiet", "--quality=5", "--serial=1", "-o", name, source).CombinedOutput(); err != nil {
		return fmt.Errorf("oggenc: %w %s", err, said)
	}
	return nil
}
