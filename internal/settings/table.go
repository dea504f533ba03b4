package settings

import (
	"slices"
	"strings"

	"sstui/audio"
	"sstui/game"
	"sstui/internal/controls"
	"sstui/render"
)

// Options describes every setting, section by section. Outside the keys' section no two have the same Key.
var Options = slices.Concat(
	displayOptions(), soundOptions(), sonarOptions(), controlOptions(), keyOptions(),
	assistOptions(), readerOptions(), progressOptions())

func section(s Section, options ...*Option) []*Option {
	for _, o := range options {
		o.Section = s
	}
	return options
}

func displayOptions() []*Option {
	frameRates := scale{stops: []int{1, 5, 10, 15, 20, 30, 45, 60, 120, 240}, per: 1}
	return section(DisplaySection, &Option{
		Key: "theme", Flag: "theme", Label: "Theme", Needs: LowVision,
		Note:  "The colours. Three themes are for colour blindness: weak red (protanopia), weak green (deuteranopia) and weak blue (tritanopia).",
		field: choice(render.Themes, func(s *Settings) *render.Theme { return &s.Display.Theme }),
	}, &Option{
		Key: "zoom", Flag: "zoom", Label: "Zoom", Needs: LowVision,
		Note:  "A close view draws things larger, and marks at its edge the threats that it leaves out.",
		field: choice(render.Zooms, func(s *Settings) *render.Zoom { return &s.Display.Zoom }),
	}, &Option{
		Key: "calm", Flag: "calm", Label: "Calm", Needs: LowVision,
		Note:  "Leaves out stars, particles and all else that moves only for show.",
		field: toggle(func(s *Settings) *bool { return &s.Display.Calm }),
	}, &Option{
		Key: "color", Flag: "color", Label: "Colours", Needs: LowVision,
		Note:  "How many colours to use. Auto goes by the terminal, and by NO_COLOR.",
		field: choice(colors, func(s *Settings) *Color { return &s.Display.Color }),
	}, &Option{
		Key: "glyphs", Flag: "glyphs", Label: "Glyphs",
		Note:  "Which characters to draw with. Choose ascii if the font lacks some.",
		field: choice(glyphSets, func(s *Settings) *Glyphs { return &s.Display.Glyphs }),
	}, &Option{
		Key: "fps", Flag: "fps", Label: "Frame rate",
		Note:  "The most frames in a second. Fewer spare a slow link; the game runs as fast.",
		field: frameRates.number(func(s *Settings) *int { return &s.Display.FPS }),
	}, &Option{
		Key: "hints", Label: "Hints",
		Note:  "Teaches steering, heat, XP and chests in your first runs.",
		field: toggle(func(s *Settings) *bool { return &s.Display.Hints }),
	})
}

func volumeOptions(sonar bool) (options []*Option) {
	volumes := scale{stops: stops(0, audio.FullVolume, 10), per: 1, unit: "%"}
	for _, channel := range audio.Channels.All() {
		if channel.Sonar() != sonar {
			continue
		}
		o := &Option{
			Key: strings.TrimPrefix(channel.String(), "sonar-") + "_volume", Label: channel.Name(), Note: channel.About(),
			field: volumes.number(func(s *Settings) *int { return &s.Sound.Mix.Volumes[channel] }),
		}
		if o.Needs = Blind; !sonar {
			o.Label, o.Needs = o.Label+" volume", Hearing
		}
		options = append(options, o)
	}
	return options
}

func soundOptions() []*Option {
	return section(SoundSection, slices.Concat([]*Option{{
		Key: "mute", Flag: "mute", Label: "Mute",
		Note:  "Turns all sound off.",
		field: toggle(func(s *Settings) *bool { return &s.Sound.Mute }),
	}, {
		Key: "music", Label: "Music",
		Note:  "Plays music during a run.",
		field: toggle(func(s *Settings) *bool { return &s.Sound.Music }),
	}, {
		Key: "captions", Flag: "captions", Label: "Captions", Needs: Hearing,
		Note:  "Writes out each sound that tells you something, with its direction. Auto writes the urgent ones while there is no sound.",
		field: choice(captionChoices, func(s *Settings) *Captions { return &s.Sound.Captions }),
	}, {
		Key: "mono", Label: "Mono", Needs: Hearing,
		Note:  "Plays the same in both ears.",
		field: toggle(func(s *Settings) *bool { return &s.Sound.Mix.Mono }),
	}, {
		Key: "bell", Label: "Terminal bell", Needs: Hearing,
		Note:  "Rings the terminal's bell, which many can show as a flash, for the heat warning. Auto does so when sound is on but cannot be heard.",
		field: choice(captionChoices, func(s *Settings) *Captions { return &s.Sound.Bell }),
	}}, volumeOptions(false), []*Option{{
		Key: "sounds_folder", Flag: "sounds", Label: "Sounds folder",
		Note:  "The WAV and OGG files there replace the samples of the same names.",
		field: folder(func(s *Settings) *string { return &s.Sound.SoundsDir }),
	}, {
		Key: "music_folder", Flag: "music", Label: "Music folder",
		Note:  "The WAV and OGG files there play in place of the built-in music.",
		field: folder(func(s *Settings) *string { return &s.Sound.MusicDir }),
	}})...)
}

func sonarOptions() []*Option {
	return section(SonarSection, slices.Concat([]*Option{{
		Key: "sonar", Flag: "sonar", Label: "Sonar", Needs: Blind,
		Note:  "Sounds threats, the best pickup, walls and the safe way, each where it lies. Use headphones.",
		field: toggle(func(s *Settings) *bool { return &s.Sound.Mix.Sonar }),
	}}, volumeOptions(true))...)
}

func controlOptions() []*Option {
	scanTimes := scale{stops: []int{4, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50, 70, 100}, per: 10, unit: " s"}
	return section(ControlsSection, &Option{
		Key: "scheme", Flag: "controls", Label: "Controls", Needs: Motor,
		Note:  "How to fly. Auto is hold where keys report their release, and latch elsewhere; switch needs one key only.",
		field: choice(controls.Schemes, func(s *Settings) *controls.Scheme { return &s.Controls.Scheme }),
	}, &Option{
		Key: "preset", Flag: "key-preset", Label: "Key preset", Needs: Motor,
		Note:  "The keys to start from. Those that you have set yourself stay.",
		field: choice(controls.Presets, func(s *Settings) *controls.Preset { return &s.Controls.Layout.Preset }),
	}, &Option{
		Key: "governor", Flag: "governor", Label: "Governor",
		Note:  "Cuts a latched engine before it burns out, and relights it once it has cooled.",
		field: toggle(func(s *Settings) *bool { return &s.Controls.Governor }),
	}, &Option{
		Key: "scan_time", Flag: "scan-time", Label: "Scan time", Needs: Motor,
		Note:  "How many seconds the switch scheme stays on each choice.",
		field: scanTimes.number(func(s *Settings) *int { return &s.Controls.ScanTenths }),
	})
}

func assistOptions() []*Option {
	speeds := scale{stops: stops(10, 200, 10), per: 100, unit: "%"}
	reliefs := scale{stops: stops(0, game.MostRelief, 10), per: 1, unit: "%"}
	return section(AssistsSection, &Option{
		Key: "speed", Flag: "speed", Label: "Speed", Needs: Motor | Pace,
		Note:  "The pace of flight, from a tenth to twice the usual. Cards and menus always wait for you.",
		field: speeds.number(func(s *Settings) *int { return &s.Assists.Speed }),
	}, &Option{
		Key: "step_mode", Label: "Step mode", Needs: Motor | Pace,
		Note:  "The world moves only when you give a command, and stops for a new threat.",
		field: toggle(func(s *Settings) *bool { return &s.Assists.Step }),
	}, &Option{
		Key: "dodge", Label: "Dodge assist", Needs: Motor | Pace | Blind,
		Note:  "Steers the ship clear of an attack that is about to hit it.",
		field: toggle(func(s *Settings) *bool { return &s.Assists.Dodge }),
	}, &Option{
		Key: "always_govern", Label: "Always govern heat", Needs: Motor | Pace,
		Note:  "The governor in every scheme: an engine that you hold on never burns out.",
		field: toggle(func(s *Settings) *bool { return &s.Assists.Governor }),
	}, &Option{
		Key: "less_damage", Label: "Less damage", Needs: Pace,
		Note:  "The percentage of each hit that you are spared.",
		field: reliefs.number(func(s *Settings) *int { return &s.Assists.Relief }),
	}, &Option{
		Key: "invulnerable", Label: "Invulnerable", Needs: Pace,
		Note:  "Nothing hurts the ship. For practice, or to see it all.",
		field: toggle(func(s *Settings) *bool { return &s.Assists.Invulnerable }),
	})
}

func readerOptions() []*Option {
	return section(ReaderSection, &Option{
		Key: "reader_mode", Flag: "reader", Label: "Reader mode", Needs: Blind,
		Note:  "Plays in plain lines of text and typed commands, for a screen reader or a braille display.",
		field: toggle(func(s *Settings) *bool { return &s.Reader.On }),
	}, &Option{
		Key: "detail", Label: "Detail", Needs: Blind,
		Note:  "How much reader mode says unasked.",
		field: choice(Details, func(s *Settings) *Detail { return &s.Reader.Detail }),
	}, &Option{
		Key: "real_time", Label: "Real time", Needs: Blind,
		Note:  "In reader mode the world moves by itself, not step by step. Best with the sonar.",
		field: toggle(func(s *Settings) *bool { return &s.Reader.RealTime }),
	})
}

func progressOptions() []*Option {
	return section(ProgressSection, &Option{
		Key: "open_all", Label: "Open everything",
		Note:  "Every hull, planet, artifact and mode, with nothing to earn first. Turn it off, and what you had is as it was.",
		field: toggle(func(s *Settings) *bool { return &s.Progress.OpenAll }),
	})
}
