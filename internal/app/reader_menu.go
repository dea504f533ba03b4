package app

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"sstui/audio"
	"sstui/game/prose"
	"sstui/internal/narrate"
	"sstui/internal/settings"
	"sstui/internal/typed"
)

const (
	// A list of more than wholeList entries is read in parts.
	partLength, wholeList = 10, 13
	// shortList is how many entries a page may have and still give their notes at normal detail.
	shortList = 3
	// mostValues bounds the search through an entry's values.
	mostValues = 200
)

// menuPlace is how far reader mode has read a menu.
type menuPlace struct {
	toldPage    *page
	toldWords   []string
	first       int // the entry that the part last read began with
	taughtMenus bool
	// described is set just after the entry in focus has been, whose note may well say what Enter does.
	described bool
}

func labelsOf(entries []entry) []string {
	labels := make([]string, len(entries))
	for i, e := range entries {
		labels[i] = e.Label
	}
	return labels
}

// tellPage reads a page out from its top.
func (r *reader) tellPage() {
	p := r.page()
	if p.screen == Help {
		r.help([]string{"all"})
		r.pop()
		r.toldPage = r.page()
		return
	}
	r.toldPage = p
	r.say(stopped(prose.Capital(cmp.Or(p.title, "Menu"))))
	switch p.screen {
	case Pause:
		r.say(narrate.Of(r.flight.Run, settings.Brief).Status()...)
	case Results:
		r.say(narrate.Of(r.flight.Run, r.detail()).Results()...)
	}
	if p.words != nil {
		// Pages of one family share much of their words, which need saying only once on the way in.
		words := p.words()
		r.say(flowed(slices.DeleteFunc(slices.Clone(words), func(line string) bool { return slices.Contains(r.toldWords, line) }))...)
		r.toldWords = words
	} else {
		r.toldWords = nil
	}
	r.tellPart(0)
	if !r.taughtMenus && r.detail() > settings.Brief {
		r.taughtMenus = true
		r.say("Type a number or a name, and press Enter." + pick(r.on(Title) || r.on(Pause), " Enter alone is number 1.", "") + " Help lists the commands.")
	}
}

// flowed joins short sentences into lines that can be taken in at one hearing.
func flowed(sentences []string) (lines []string) {
	const comfortable = 80 // characters
	for _, sentence := range sentences {
		if last := len(lines) - 1; last >= 0 && len(lines[last])+len(sentence) < comfortable {
			lines[last] += " " + sentence
		} else {
			lines = append(lines, sentence)
		}
	}
	return lines
}

// stopped ends text with a full stop, which makes a screen reader pause.
func stopped(text string) string {
	if text = strings.TrimSpace(text); text == "" || strings.ContainsAny(text[len(text)-1:], ".?!") && !strings.HasSuffix(text, " "+text[len(text)-1:]) {
		return text
	}
	return text + "."
}

func (r *reader) tellPart(first int) {
	entries := r.entries()
	end := pick(len(entries) <= wholeList, len(entries), min(first+partLength, len(entries)))
	r.first = first
	noted := ""
	for i := first; i < end; i++ {
		e := &entries[i]
		line := fmt.Sprintf("%d. %s", i+1, entryLine(e))
		if e.Note != noted && (r.detail() == settings.Full || r.detail() == settings.Normal && len(entries) <= shortList) {
			line, noted = line+" "+e.Note, e.Note
		}
		r.say(line)
	}
	if end < len(entries) {
		r.say(fmt.Sprintf("%d more. Press Enter for them.", len(entries)-end))
	}
}

func (r *reader) hasMore() bool {
	count := len(r.entries())
	return count > wholeList && r.first+partLength < count
}

func entryLine(e *entry) string {
	if value := cmp.Or(e.Value, e.Tag); value != "" {
		return stopped(e.Label + ": " + value)
	}
	return stopped(e.Label)
}

// describe says all that the screen shows of an entry that has the focus.
func (r *reader) describe(e entry) {
	facts := make([]string, len(e.Facts))
	for i, fact := range e.Facts {
		facts[i] = stopped(strings.TrimPrefix(strings.TrimLeft(fact.Label, "-")+": "+fact.Value, ": "))
	}
	r.say(entryLine(&e) + " " + e.Note)
	r.say(flowed(facts)...)
}

// entryNamed returns the entry that some words are the number or the label of, or loosely part of the label, or -1.
func (r *reader) entryNamed(words []string, loosely bool) int {
	entries := r.entries()
	if len(words) == 1 && typed.Number(words[0], len(entries)) > 0 {
		return typed.Number(words[0], len(entries)) - 1
	}
	i := typed.Match(words, labelsOf(entries), loosely)
	if meant := typed.Meant(words); i < 0 && len(meant) < len(words) {
		return r.entryNamed(meant, loosely)
	}
	return i
}

// menuLine takes a line on any page but the run's. An entry's whole name comes before a command, and a part of one after.
func (r *reader) menuLine(text string) {
	p, words := r.page(), typed.Words(text)
	named := r.entryNamed(words, false)
	if named < 0 {
		named = r.entryNamed(withoutVerb(words), false)
	}
	if named < 0 && r.on(Title) && slices.Equal(words, []string{"resume"}) {
		named = r.entryNamed([]string{"continue"}, false)
	}
	if text == "" && r.described {
		named = p.focus
	}
	r.described = false
	if p.asking {
		if len(words) == 1 && slices.Contains([]string{"y", "yes"}, words[0]) || named == p.focus || r.entryNamed(words, true) == p.focus {
			r.chooseEntry(p.focus)
			return
		}
		p.asking = false
		r.say("Cancelled.")
		if len(words) == 0 || slices.Contains([]string{"n", "no", "cancel", "back"}, words[0]) {
			return
		}
	}
	command, err := typed.Parse(text)
	switch {
	case p.line != nil && p.line(text):
	case named >= 0 && (err != nil || command.Kind != typed.Help):
		r.chooseEntry(named)
	case text == "" && !r.hasMore() && (r.on(Title) || r.on(Pause)):
		r.chooseEntry(0)
	case r.setEntry(strings.Fields(text)):
	case err == nil && r.offers(command.Kind):
		r.command(command)
	case r.goElsewhere(typed.Meant(words)):
	case r.entryNamed(withoutVerb(words), true) >= 0:
		r.chooseEntry(r.entryNamed(withoutVerb(words), true))
	case len(words) == 1 && strings.Trim(words[0], "0123456789") == "":
		r.refuse(fmt.Sprintf("The numbers here go from 1 to %d.", len(r.entries())))
	case err == nil:
		r.refuse("That is for a run. Type look to hear this menu again.")
	default:
		r.misunderstood(text, err, labelsOf(r.entries()))
	}
}

// chooseEntry does what Enter does on an entry, and says what came of it.
func (r *reader) chooseEntry(i int) {
	p, before := r.page(), r.entries()
	e := before[i]
	if e.act == nil && e.adjust == nil {
		r.describe(e)
		return
	}
	labels := labelsOf(before)
	p.focus = i
	r.confirm(e)
	r.Advance(r.now) // for the entries that wait on the career's news
	switch {
	case p.asking:
		if p.screen == Ships {
			r.describe(e) // the screen shows its figures beside the price
		}
		r.say(fmt.Sprintf("%s? %s Type yes or no.", e.Label, e.warning))
	case r.page() != p || r.quit:
	case !slices.Equal(labels, labelsOf(r.entries())):
		r.toldPage = nil
	case r.notice == "":
		after := r.entries()[i]
		r.say(entryLine(&after) + pick(after.Note != e.Note || e.adjust == nil, " "+after.Note, ""))
	}
}

// setEntry takes the number or the label of an entry that has values, followed by one of them.
func (r *reader) setEntry(fields []string) bool {
	const longestLabel = 6 // words
	for split := min(len(fields)-1, longestLabel); split > 0; split-- {
		i := r.entryNamed(typed.Words(strings.Join(fields[:split], " ")), false)
		if i < 0 {
			continue
		}
		e, value := r.entries()[i], strings.TrimPrefix(strings.Join(fields[split:], " "), "to ")
		if line := r.page().line; line != nil && line(e.Label+" "+value) {
			return true
		}
		if e.adjust != nil {
			r.turnTo(i, typed.Words(value))
			return true
		}
		if e.act == nil && cmp.Or(e.Value, e.Tag) != "" {
			r.describe(e) // it is locked, and says why
			return true
		}
	}
	return false
}

// turnTo steps an entry all the way round its values to learn them, and then on to the one that is named.
func (r *reader) turnTo(i int, name []string) {
	value := func() string { return r.entries()[i].Value }
	var values []string
	for len(values) < mostValues && !slices.Contains(values, value()) {
		values = append(values, value())
		if typed.Match(name, values, false) >= 0 {
			break
		}
		r.entries()[i].adjust(1)
	}
	wanted := typed.Match(name, values, true)
	for steps := 0; steps < len(values) && value() != values[max(wanted, 0)]; steps++ {
		r.entries()[i].adjust(1)
	}
	if r.notice = ""; wanted < 0 {
		r.refuse(r.entries()[i].Label + " can be " + prose.List(values) + ".")
		return
	}
	r.cue(audio.MenuConfirm)
	r.say(entryLine(&r.entries()[i]))
}

// moveInMenu takes the commands that find the way about a menu.
func (r *reader) moveInMenu(kind typed.Kind) {
	switch {
	case kind == typed.Back && r.on(Title):
		r.refuse("This is the first menu. Type quit to leave.")
	case kind == typed.Back:
		r.back()
	case (kind == typed.More || kind == typed.Continue) && r.hasMore():
		r.tellPart(r.first + partLength)
	case kind == typed.More:
		r.refuse("That was the last. Type look to hear them from the top.")
	case kind == typed.Previous:
		r.tellPart(max(r.first-partLength, 0))
	default:
		r.toldWords = nil
		r.tellPage()
	}
}
