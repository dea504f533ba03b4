package app

import (
	"time"

	"sstui/audio"
	"sstui/game"
	"sstui/internal/controls"
	"sstui/internal/input"
	"sstui/render"
	"sstui/render/grid"
)

// helpTime is how long after an arrow or Esc the keyboard is taken to be in the hands of someone who is helping.
const helpTime = 10 * time.Second

// scanner is the state of the one-switch scheme.
type scanner struct {
	controls.Scan
	debouncer controls.Debouncer
	subject   scanSubject
	offer     offer  // what is being scanned
	stops     []stop // of that, as last worked out
	orders    *page  // the last page of orders
	helpEnd   time.Duration
	choosing  bool // the switch is working an entry
}

// scanSubject is what the scan is about. When it changes, the scan starts afresh.
type scanSubject struct {
	page      *page
	hand      *game.Hand
	banishing bool
}

// offer returns a set of stops. It is asked again at each step, since a list can change while it is scanned.
type offer func() []stop

// stop is a choice that the scan comes to. It stands for the entries or cards from first up to end, or for none.
type stop struct {
	label      string // "" for one entry or card, which shows its own focus
	first, end int
	choose     func()
}

func (a *App) oneSwitch() bool { return a.stick.Scheme() == controls.Switch && a.reader == nil }

// takeSwitch has the first look at each event, and reports whether it took it.
func (a *App) takeSwitch(e input.Event) bool {
	s := &a.scanner
	switch pressed := e.Kind == input.Press || e.Kind == input.Repeat; {
	case !a.oneSwitch() || a.tooSmall:
		return false
	case e.FromMouse() && (e.Kind == input.Motion || !controls.IsSwitch(e.Key)):
		return true
	case !controls.IsSwitch(e.Key) && pressed:
		s.helpEnd, s.subject = a.now+helpTime, scanSubject{}
		return false
	case !controls.IsSwitch(e.Key), e.Key == input.Enter && a.now < s.helpEnd:
		return false
	}
	a.followScan()
	s.helpEnd = 0
	if s.debouncer.Pressed(e, a.now, a.keyboard.Releases()) {
		a.pressSwitch()
		a.followScan()
		a.touch()
	}
	s.Linger(a.now) // letting go can take longer than pressing
	return true
}

func (a *App) pressSwitch() {
	s, run := &a.scanner, a.flight.Run
	switch hand := a.hand(); {
	case a.on(Play) && run.Outcome != game.Playing:
		a.Open(Results)
	case a.on(Play) && (run.Rewards.Show != nil || hand != nil && !hand.Revealed()):
		a.choose(game.Skip, 0)
		a.followScan()
		a.scan(s.offer, 0)
	case a.on(Play) && hand == nil:
		a.takeOver()
		a.halt()
	case len(s.stops) == 0:
		a.back() // from a page that is only read
	case s.Resting():
		a.scan(s.offer, s.At())
		a.cue(audio.MenuMove)
	default:
		s.choosing = true
		s.stops[s.At()].choose()
		s.choosing = false
	}
}

// scan starts on an offer, at one of its stops.
func (a *App) scan(o offer, from int) {
	s := &a.scanner
	s.offer, s.stops = o, o()
	if s.Rest(); len(s.stops) > 0 {
		s.Start(len(s.stops), from%len(s.stops), a.now)
		a.showStop()
	}
}

func (a *App) showStop() {
	// A list scrolls to have its focus in the middle, and so shows as much of a group as it can.
	if at := a.scanner.stops[a.scanner.At()]; at.end > at.first {
		p := a.page()
		p.focus, p.asking = (at.first+at.end-1)/2, p.asking && at.label != ""
	}
	a.touch()
}

// switchOrdersPage has Pause after the orders, since the switch has no other way to the menu.
func (a *App) switchOrdersPage() *page {
	p := a.ordersPage()
	pause := entry{Item: render.Item{Label: "Pause", Note: "Settings, help, and the way out of the run."}, act: func() { a.pop(); a.pause() }}
	entries := append(p.entries(), pause)
	p.entries = func() []entry { return entries }
	return p
}

// followScan starts the scan afresh if the screen has changed under it.
func (a *App) followScan() {
	s := &a.scanner
	if !a.oneSwitch() {
		return
	}
	if a.awaitsOrder() && a.now >= s.helpEnd {
		s.orders = a.switchOrdersPage()
		a.push(s.orders)
		s.debouncer.Hush(a.now) // the player may have been about to stop the ship too
	}
	subject := scanSubject{a.page(), a.hand(), a.flight.banishing}
	if subject == s.subject {
		return
	}
	// Cards and results come unasked, and a press meant for flying must not choose among them.
	unasked := subject.hand != nil && subject.hand != s.subject.hand || a.on(Results) && subject.page != s.subject.page
	s.subject = subject
	focus := a.page().focus
	switch {
	case subject.hand != nil:
		a.scan(a.cardStops, 0)
	case subject.page == s.orders:
		a.scan(a.orderStops, 0)
	case a.on(Play):
		a.scan(func() []stop { return nil }, 0)
	default:
		a.scanTo(focus, a.entryStops(0, listEnd))
	}
	if unasked || a.now < s.helpEnd {
		a.page().focus = focus
		s.Rest()
	}
}

// advanceScan moves the scan on when it is time.
func (a *App) advanceScan() {
	s := &a.scanner
	if !a.oneSwitch() || a.tooSmall {
		s.subject = scanSubject{}
		s.Rest()
		return
	}
	a.followScan()
	if !s.Advance(a.now) {
		return
	}
	if stops := s.offer(); len(stops) != len(s.stops) {
		a.scan(s.offer, 0)
	} else {
		s.stops = stops
		a.showStop()
	}
	if !s.Resting() {
		a.cue(audio.MenuMove)
	}
}

// scansPastCards reports whether what is on offer is not one of the cards.
func (a *App) scansPastCards() bool {
	s := &a.scanner
	return a.oneSwitch() && a.now >= s.helpEnd && (s.Resting() || s.stops[s.At()].label != "")
}

// drawScan adds to a frame the choices that the page itself does not show.
func (a *App) drawScan(g *grid.Grid) {
	s := &a.scanner
	if !a.oneSwitch() || a.on(Play) && len(s.stops) == 0 {
		return
	}
	bar := render.ScanBar{Current: -1, Focus: a.page().focus}
	switch {
	case len(s.stops) == 0:
		bar.Choices, bar.Current = []string{"Press to go back"}, 0
	case s.Resting():
		bar.Choices, bar.Current = []string{"Press to start choosing"}, 0
	default:
		for i, choice := range s.stops {
			current := i == s.At()
			if current && choice.label == "" && !g.Cursor.Visible {
				// A page without a cursor, such as a replay, marks its focus faintly and may name only a key.
				if entries := a.entries(); choice.first < len(entries) {
					choice = stop{label: entries[choice.first].Label}
				}
			}
			if current && choice.label != "" {
				bar.Current, bar.First, bar.End = len(bar.Choices), choice.first, choice.end
			}
			// There is no room to name every group.
			if choice.label != "" && (current || choice.end-choice.first <= 1) {
				bar.Choices = append(bar.Choices, choice.label)
			}
		}
	}
	a.renderer.Scan(g, bar)
}
