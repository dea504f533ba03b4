package app

import (
	"cmp"
	"slices"
	"strings"

	"sstui/game/codex"
	"sstui/internal/controls"
	"sstui/internal/settings"
	"sstui/render"
)

var (
	schemeOption = settings.Find(settings.ControlsSection, "scheme")
	scanOption   = settings.Find(settings.ControlsSection, "scan_time")
	sonarOption  = settings.Find(settings.SonarSection, "sonar")
	readerOption = settings.Find(settings.ReaderSection, "reader_mode")
)

func (a *App) settingsPage() *page {
	p := a.optionsList("Settings", func() []entry {
		entries := a.mistakeEntries()
		for section := range settings.SectionCount {
			entries = append(entries, a.sectionLink(section))
		}
		access := a.link("Accessibility", Access)
		access.Note = "The settings that help with sight, hearing, hands and pace, gathered by need."
		return slices.Concat(entries, []entry{access}, a.keepFlagsEntries(), []entry{a.resetEntry("Reset everything", a.optionsWhere(nil)), a.backEntry()})
	})
	p.screen = Settings
	return p
}

// optionsWhere returns the options that this host offers, or those of them that are wanted.
func (a *App) optionsWhere(wanted func(*settings.Option) bool) []*settings.Option {
	return slices.DeleteFunc(slices.Clone(settings.Options), func(o *settings.Option) bool {
		return o.NamesFile() && a.options.Folders == nil || wanted != nil && !wanted(o)
	})
}

func (a *App) optionsIn(section settings.Section) []*settings.Option {
	return a.optionsWhere(func(o *settings.Option) bool { return o.Section == section })
}

func (a *App) sectionLink(section settings.Section) entry {
	facts := a.values(a.optionsIn(section))
	if section == settings.KeysSection {
		facts = a.keyFacts()
	}
	return entry{
		Item: render.Item{Label: section.Name(), Note: section.About(), Facts: facts},
		act:  func() { a.push(a.sectionPage(section)) },
	}
}

func (a *App) values(options []*settings.Option) (facts []codex.Fact) {
	for _, o := range options {
		facts = append(facts, codex.Fact{Label: o.Label, Value: shown(o, a.options.Settings)})
	}
	return facts
}

func (a *App) sectionPage(section settings.Section) *page {
	if section == settings.KeysSection {
		return a.keysPage()
	}
	options := a.optionsIn(section)
	p := a.optionsList(section.Name(), func() []entry {
		entries := a.optionEntries(options)
		switch section {
		case settings.SoundSection:
			entries = append(entries, a.trackEntry())
		case settings.ControlsSection:
			entries = append(entries, a.sectionLink(settings.KeysSection))
		}
		return append(entries, a.resetEntry("Reset these", options), a.backEntry())
	})
	switch section {
	case settings.DisplaySection:
		p.draw = a.renderer.Sampled
	case settings.SoundSection:
		p.screen = Sounds
	}
	return p
}

// savingList is a list that changes settings, and says so if they cannot be saved.
func (a *App) savingList(title string, entries func() []entry) *page {
	p := list(title, entries)
	if len(a.options.Mistakes) > 0 {
		p.caveat = "Changes are lost on quitting, unless the settings file is mended."
	}
	return p
}

// optionsList is a list on which a player who types lines can also set any option at once, as in "speed 50%".
func (a *App) optionsList(title string, entries func() []entry) *page {
	p := a.savingList(title, entries)
	p.line = a.setByName
	return p
}

// setByName takes a line that is an option's name and a value, and reports whether it was one.
func (a *App) setByName(text string) bool {
	var meant *settings.Option
	value := text
	for _, o := range a.optionsWhere(func(o *settings.Option) bool { return o.Section != settings.KeysSection }) {
		// The longest name wins: "music volume 50" is not "music".
		if rest, named := o.After(text); named && len(rest) < len(value) {
			meant, value = o, rest
		}
	}
	if meant != nil && a.setOption(meant, value) {
		a.answer(meant.Label + ": " + shown(meant, a.options.Settings) + ".")
	}
	return meant != nil
}

// setOption reports whether the option took the value, and otherwise says why not.
func (a *App) setOption(o *settings.Option, text string) bool {
	wanted := a.options.Settings
	if err := o.Set(&wanted, text); err != nil {
		a.refuseWith(o.Label + ": " + err.Error())
		return false
	}
	return a.keep([]settings.Change{{Option: o, Text: o.Text(wanted)}})
}

func shown(o *settings.Option, s settings.Settings) string {
	if o.NamesFile() {
		return folderName(o.Text(s))
	}
	return o.Text(s)
}

func (a *App) optionEntries(options []*settings.Option) (entries []entry) {
	for _, o := range options {
		switch entries = append(entries, a.optionEntry(o)); o {
		case schemeOption:
			entries = append(entries, a.oneSwitchEntry())
		case sonarOption:
			entries = append(entries, entry{
				Item: render.Item{Label: "Learn the sonar", Note: "Plays each of its cues, and says what it means."},
				act:  func() { a.push(a.sonarPage()) },
			})
		}
	}
	return entries
}

func (a *App) optionEntry(o *settings.Option) entry {
	e := entry{Item: render.Item{Label: o.Label, Note: o.Note}}
	value := shown(o, a.options.Settings)
	e.Facts = []codex.Fact{{Label: "Takes", Value: o.Takes()}, {Label: "Default", Value: shown(o, settings.Default())}}
	if i := slices.IndexFunc(a.options.Flagged, func(c settings.Change) bool { return c.Option == o }); i >= 0 {
		e.Facts = append(e.Facts, codex.Fact{Label: "For now", Value: "set by a flag, and not saved"})
	}
	switch {
	case o.NamesFile():
		e.Tag, e.act = value, func() { a.browse(o, o.Text(a.options.Settings), a.push) }
		e.Facts[0] = codex.Fact{Label: "Folder", Value: cmp.Or(o.Text(a.options.Settings), "none")}
	case o == schemeOption:
		scheme := a.controlsEntry()
		e.Value, e.Note, e.adjust = value, scheme.Note, scheme.adjust
	case o == readerOption:
		e.Tag, e.act = value, a.toggleReader
		e.warning = pick(a.options.Settings.Reader.On,
			"The lines of text give way to the picture. sstui --reader brings them back.", "The picture gives way to lines of text.")
	default:
		e.Value, e.adjust = value, func(by int) { a.change(func(s *settings.Settings) { o.Step(s, by) }) }
	}
	return e
}

func (a *App) toggleReader() {
	if a.scanner.choosing {
		a.refuseWith("Reader mode needs typed commands, which one switch cannot give.")
		return
	}
	a.change(func(s *settings.Settings) { s.Reader.On = !s.Reader.On })
}

// resetEntry leaves alone what the player may need in order to work the menus at all.
func (a *App) resetEntry(label string, options []*settings.Option) entry {
	note, spared := "Puts the defaults back.", []*settings.Option{}
	if a.options.Settings.Reader.On && slices.Contains(options, readerOption) {
		note, spared = note+" Reader mode stays on.", append(spared, readerOption)
	}
	if a.options.Settings.Controls.Scheme == controls.Switch && slices.Contains(options, schemeOption) {
		note, spared = note+" One switch stays, with its scan time.", append(spared, schemeOption, scanOption)
	}
	return entry{Item: render.Item{Label: label, Note: note}, warning: note, act: func() {
		var changes []settings.Change
		for _, o := range options {
			if !slices.Contains(spared, o) {
				changes = append(changes, settings.Change{Option: o, Text: o.Text(settings.Default())})
			}
		}
		if a.keep(changes) {
			a.answer("The defaults are back.")
		}
	}}
}

// keepFlagsEntries is for a player who needed a flag to get here, and would otherwise need it every time.
func (a *App) keepFlagsEntries() []entry {
	if len(a.options.Flagged) == 0 || a.options.Save == nil {
		return nil
	}
	var set []string
	for _, change := range a.options.Flagged {
		set = append(set, change.Option.Label+" "+shown(change.Option, a.options.Settings))
	}
	return []entry{{
		Item: render.Item{Label: "Keep the flags", Note: "Saves what the command line set: " + strings.Join(set, ", ") + "."},
		act: func() {
			a.keep(a.options.Flagged)
			a.answer("Those flags are no longer needed.")
		},
	}}
}

func (a *App) mistakeEntries() []entry {
	mistakes := a.options.Mistakes
	if len(mistakes) == 0 {
		return nil
	}
	const note = "Found in the settings file at the start. Nothing is saved to it until it is mended."
	facts := make([]codex.Fact, len(mistakes))
	for i, mistake := range mistakes {
		facts[i] = codex.Fact{Label: "-", Value: mistake.Error()}
	}
	return []entry{{Item: render.Item{Label: "Mistakes", Note: note, Facts: facts}}}
}
