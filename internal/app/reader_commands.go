package app

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"sstui/audio"
	"sstui/game/prose"
	"sstui/internal/narrate"
	"sstui/internal/settings"
	"sstui/internal/typed"
)

// idioms turn what people say into what the settings and menus take.
var idioms = []struct {
	said  *regexp.Regexp
	meant string
}{
	{regexp.MustCompile(`(?i)(\d) *per ?cent`), "$1%"},
	{regexp.MustCompile(`(?i)^(?:turn|switch) (on|off) (?:the )?(.+)`), "$2 $1"},
	{regexp.MustCompile(`(?i)^(?:turn|switch|set) (?:the )?(.+ .+)`), "$1"},
	{regexp.MustCompile(`(?i)^volume `), "master volume "},
	{regexp.MustCompile(`(?i)^(?:less detail|detail (?:less|short|terse))$`), "detail brief"},
	{regexp.MustCompile(`(?i)^(?:more detail|detail (?:more|long|verbose))$`), "detail full"},
	{regexp.MustCompile(`(?i)^(?:give up|abandon(?: run)?)$`), "end run"},
	{regexp.MustCompile(`(?i)^main menu$`), "title"},
}

// typed takes a line.
func (r *reader) typed(text string) {
	for _, idiom := range idioms {
		text = idiom.said.ReplaceAllString(text, idiom.meant)
	}
	// A setting's name may begin with a command's, as in "mute off".
	if c, _ := typed.Parse(text); (c.Kind == typed.Mute || c.Kind == typed.Open) && len(c.Rest) > 0 && r.setByName(text) {
		return
	}
	if r.on(Play) {
		r.runLine(text)
	} else {
		r.menuLine(text)
	}
}

func (r *reader) refuse(reason string) {
	r.cue(audio.MenuRefuse)
	r.say(reason)
}

// offers reports whether a kind of command makes sense on the page.
func (r *reader) offers(kind typed.Kind) bool {
	switch {
	case kind >= typed.Continue:
		return true
	case kind >= typed.Take:
		return r.on(Play)
	}
	return r.inRun() || r.on(Results) && (kind == typed.Build || kind == typed.Stats)
}

// misunderstood answers a line that is no command. Anywhere, it may still set an option, or name something to describe.
func (r *reader) misunderstood(text string, err error, labels []string) {
	wasRealTime := r.wantsRealTime()
	if r.setByName(text) {
		if r.on(Play) && r.wantsRealTime() && !wasRealTime {
			r.tellNotice()
			r.held = true
			r.offerRealTime()
		}
		return
	}
	if words := typed.Words(text); len(words) > 0 && r.explain(words, false) {
		return
	}
	unknown, ok := errors.AsType[*typed.UnknownError](err)
	if !ok {
		r.refuse(prose.Sentence(err.Error()))
		return
	}
	word := fmt.Sprintf("%.40s", unknown.Word)
	if hand := r.hand(); hand != nil {
		labels = append(labels, cardNames(hand)...)
	}
	r.refuse("Unknown: " + word + "." + guess(word, r.offers, labels) + " Help lists the commands.")
}

func guess(word string, kinds func(typed.Kind) bool, names []string) string {
	nearest, like := typed.Nearest(word, kinds, names...)
	return pick(like, " Did you mean "+nearest+"?", "")
}

func (r *reader) command(c typed.Command) {
	survey := func() *narrate.Survey { return narrate.Of(r.flight.Run, r.detail()) }
	switch c.Kind {
	case typed.Fly:
		r.give(c.Order)
	case typed.Take, typed.Reroll, typed.Banish:
		r.answerHand(c.Kind, r.cardNamed(c.Rest, true))
	case typed.Status:
		r.say(survey().Status()...)
	case typed.Threats:
		r.say(survey().Threats()...)
	case typed.Pickups:
		r.say(survey().Pickups()...)
	case typed.Open:
		r.say(survey().Open()...)
	case typed.Build:
		r.say(survey().Build()...)
	case typed.Stats:
		r.say(survey().Stats()...)
	case typed.Listen:
		r.toggleListening()
	case typed.Repeat:
		r.say(r.said...)
	case typed.About:
		r.about(c.Rest)
	case typed.Detail:
		r.setDetail(c.Rest)
	case typed.Mute:
		r.toggleMute()
	case typed.Help:
		r.help(c.Rest)
	case typed.Quit:
		r.quit = true
	default:
		pick(r.on(Play), r.moveInRun, r.moveInMenu)(c.Kind)
	}
}

// moveInRun takes the commands that find the way about, while the run is the page.
func (r *reader) moveInRun(kind typed.Kind) {
	switch {
	case kind == typed.Continue:
		r.carryOn()
	case kind == typed.Pause || kind == typed.Back:
		r.pause()
	case r.hand() != nil:
		r.tellHand()
	default:
		survey := narrate.Of(r.flight.Run, r.detail())
		r.say(slices.Concat(survey.Status()[:1], survey.Threats(), survey.Pickups())...)
	}
}

func (r *reader) toggleListening() {
	if !r.interactive() {
		r.refuse("Listening needs a terminal.")
		return
	}
	r.listening = !r.listening
	r.say(pick(r.listening, "Orders now play out in real time, with their sound. Enter stops one.", "Orders now play out at once."))
}

func (r *reader) setDetail(words []string) {
	option := settings.Find(settings.ReaderSection, "detail")
	if len(words) == 0 {
		r.change(func(s *settings.Settings) { option.Step(s, 1) })
	} else if !r.setOption(option, strings.Join(words, " ")) {
		return
	}
	r.say("Detail: " + option.Text(r.options.Settings) + ".")
}

func (r *reader) about(words []string) {
	switch {
	case len(words) == 0:
		r.refuse("About what? Add a number or a name, as in about 1, or about charger.")
	case !r.explain(words, false) && !r.explain(words, true):
		name, known := fmt.Sprintf("%.40s", strings.Join(words, " ")), labelsOf(r.entries())
		for _, chapter := range r.book().Chapters() {
			for _, page := range chapter.Pages {
				known = append(known, page.Name)
			}
		}
		r.refuse("Nothing here or in the codex is called " + name + "." + guess(name, func(typed.Kind) bool { return false }, known))
	}
}

// explain describes a card, an entry of the menu, anything in the codex or a setting, and reports whether it found one.
func (r *reader) explain(words []string, loosely bool) bool {
	if card := r.cardNamed(words, loosely); card >= 0 {
		r.say(narrate.Card(r.flight.Run, r.hand().Cards[card], settings.Full))
		return true
	}
	term := pick(loosely, "", glossary[strings.TrimSuffix(strings.Join(words, " "), "s")])
	r.say(term)
	var found []entry
	options := r.optionEntries(r.optionsWhere(func(o *settings.Option) bool { return o.Section != settings.KeysSection }))
	if i := r.entryNamed(words, loosely); i >= 0 {
		found, r.page().focus, r.described = r.entries()[i:i+1], i, true
	} else if found = r.lookUp(words, loosely); len(found) == 0 {
		if i := typed.Match(words, labelsOf(options), loosely); i >= 0 {
			found = options[i : i+1]
		}
	}
	for _, e := range found {
		r.describe(e)
	}
	return len(found) > 0 || term != ""
}

// lookUp returns the pages of the codex that have a name. A hull and a boss may share one.
func (r *reader) lookUp(words []string, loosely bool) (found []entry) {
	for _, chapter := range r.book().Chapters() {
		names := make([]string, len(chapter.Pages))
		for i, page := range chapter.Pages {
			names[i] = page.Name
		}
		i := typed.Match(words, names, loosely)
		if last := len(words) - 1; i < 0 && words[last] == "ring" && chapter.Title == "Events" {
			i = typed.Match(words[:last], names, loosely)
		}
		if i >= 0 {
			found = append(found, pageEntry(chapter.Pages[i]))
		}
	}
	return found
}
