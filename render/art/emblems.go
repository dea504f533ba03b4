package art

import (
	"sstui/game"
	"sstui/game/content"
	"sstui/game/rng"
	"sstui/render/canvas"
)

// EmblemHeight is the height of every emblem, in pixels.
const EmblemHeight = 6

// Emblem is the picture on a card.
type Emblem struct {
	Sprite canvas.Sprite
	Color  canvas.RGB
}

var (
	heart  = Emblem{canvas.Mirror(`.++.. +*##+ +#### .#### ..-## ....-`), 0xff6c7c}
	shield = Emblem{canvas.Mirror(`+++++ +###* +##** .###* ..-## ....-`), 0x58c0ff}
	plate  = Emblem{canvas.Mirror(`.++++ +o### +#--- +#--- #o### .----`), 0xa8b4c8}
	wings  = Emblem{canvas.Draw(`-..#..+*... .-..#..+*.. ..-..#..+** ..-..#..+** .-..#..+*.. -..#..+*...`), 0x5ce1ff}
	frost  = Emblem{canvas.Mirror(`.+..+ ..#.# +.-#* +.-#* ..#.# .+..+`), 0x90d8ff}
	clover = Emblem{canvas.Mirror(`.++#. .+##- ...-o .+##- .##-. ....-`), 0x58e080}
	jewel  = Emblem{canvas.Mirror(`..++* .++** +#### .-### ..-## ....-`), 0x70f070}
	burst  = Emblem{canvas.Mirror(`.#..+ ..#+* #++** ..+** .#.#+ ....#`), 0xffb040}
)

// Mystery is on the back of a card.
var Mystery = canvas.Draw(`.+++. +...+ ....+ ..++. ..+.. ..... ..*..`)

// WeaponEmblem returns a weapon's emblem.
func WeaponEmblem(id content.WeaponID) Emblem { return Emblem{Weapons[id].Emblem, Weapons[id].Color} }

// ModifierEmblem returns the emblem of the first stat that a modifier raises.
func ModifierEmblem(id content.ModifierID) Emblem {
	switch id.Spec().Bonuses[0].Stat {
	case content.MaxHull, content.HullRegen, content.LifeSteal:
		return heart
	case content.MaxShield, content.ShieldRegen:
		return shield
	case content.Armour:
		return plate
	case content.TopSpeed, content.Thrust:
		return wings
	case content.HeatGain:
		return frost
	case content.LuckBoost:
		return clover
	case content.XPGain:
		return jewel
	case content.MagnetRange:
		return WeaponEmblem(content.Magnetar)
	case content.BulletRanks:
		return WeaponEmblem(content.MegaBullet)
	case content.EnergyRanks:
		return WeaponEmblem(content.Lightning)
	case content.FireRanks:
		return WeaponEmblem(content.Flame)
	case content.BombRanks:
		return WeaponEmblem(content.Missile)
	}
	return burst
}

// ArtifactEmblem returns an artifact's rune: a symmetric sign round a bright core, the same in every run.
func ArtifactEmblem(id content.ArtifactID) Emblem {
	const runeStream, shades, halfWidth = 7, "...##+", 5
	random := rng.New(uint64(id), runeStream)
	var rows []byte
	for y := range EmblemHeight {
		row := make([]byte, halfWidth, halfWidth+1)
		for x := range row {
			row[x] = shades[random.Below(len(shades))]
		}
		switch y {
		case 0, EmblemHeight - 1:
			row[0] = '.'
		case EmblemHeight/2 - 1, EmblemHeight / 2:
			copy(row[halfWidth-2:], "o*")
		}
		rows = append(rows, append(row, ' ')...)
	}
	return Emblem{canvas.Mirror(string(rows)), Rainbow.Cycle(int(id))}
}

// EmblemOf returns the picture for a card.
func EmblemOf(option game.Option) Emblem {
	switch option.Kind {
	case game.MergeCard:
		return WeaponEmblem(content.MergeOf(option.Weapon, option.Partner))
	case game.ModifierCard:
		return ModifierEmblem(option.Modifier)
	case game.ArtifactCard:
		return ArtifactEmblem(option.Artifact)
	case game.BoonCard:
		return Emblem{Star.Sprite[:EmblemHeight], Rainbow.Cycle(int(option.Boon))}
	}
	return WeaponEmblem(option.Weapon)
}
