package narrate

import (
	"cmp"
	"slices"
	"time"

	"sstui/game"
	"sstui/game/tick"
	"sstui/game/travel"
	"sstui/game/view"
	"sstui/internal/settings"
)

const (
	// Lines of flight are earned at this pace, and a few can be saved up.
	lineTime   = 4 * time.Second
	savedLines = 3
	// Over the whole run, cards and all, only urgent lines may come faster than this.
	meanLineTime = 2500 * time.Millisecond
	// leastPause is about how long a line takes to say.
	leastPause = time.Second

	// How long a line stays true.
	alertLife = 3 * time.Second
	newsLife  = 10 * time.Second
)

// urgency orders the lines that wait. A line needs more saved up the less urgent it is, so that chatter never uses up
// a warning's turn.
type urgency uint8

const (
	urgent urgency = iota
	useful
	chatter
)

type waiting struct {
	text    string
	urgency urgency
	// topic is shared by lines of which only the last is true.
	topic string
	stale time.Duration
}

const dangerTopic = "danger"

// Live tells a run in real time, no faster than a screen reader can follow. Its times count from any fixed moment.
type Live struct {
	queue []waiting
	// spent is when the lines said so far will have been earned, and quiet when the last will be over.
	spent, quiet time.Duration
	// ledger is spent for the whole run, at meanLineTime.
	ledger time.Duration
	// warned is set from a spoken warning until the all-clear, which is not due before allClear.
	warned   bool
	allClear tick.Count
}

// LiveFrom returns a Live for a run that begins at a time, with the first few lines earned.
func LiveFrom(now time.Duration) Live { return Live{ledger: now - savedLines*meanLineTime} }

func (l *Live) offer(w waiting) {
	if w.text != "" {
		l.queue = append(slices.DeleteFunc(l.queue, func(old waiting) bool { return old.topic == w.topic }), w)
	}
}

// Observe takes each step of the run, with its alerts.
func (l *Live) Observe(run *game.Run, pilot *travel.Pilot, alerts []travel.Alert, detail settings.Detail, now time.Duration) {
	for i := range run.Events() {
		e := &run.Events()[i]
		text, major := news(run, e, detail)
		switch {
		case major:
			l.offer(waiting{text, urgent, e.Type.String(), now + newsLife})
		case e.Type == game.ShieldRestored && detail > settings.Brief:
			l.offer(waiting{"Shield back.", useful, "shield", now + alertLife})
		default:
			l.offer(waiting{text, chatter, e.Type.String(), now + alertLife})
		}
	}
	for i := range alerts {
		l.alert(run, &alerts[i], detail, now)
	}
	if left := run.Stage.TimeLeft(); run.Timed() && run.Stage.Time > 0 && !run.Frozen() && left > 0 && left%(60*tick.Rate) == 0 {
		l.offer(waiting{when(detail > settings.Brief, clauses(goalWords(run))), useful, "time", now + newsLife})
	}
	if l.warned && run.Time >= l.allClear {
		if _, unsafe := pilot.Danger(run); !unsafe {
			l.warned = false
			l.offer(waiting{"Safe.", urgent, dangerTopic, now + alertLife})
		}
	}
}

func (l *Live) alert(run *game.Run, a *travel.Alert, detail settings.Detail, now time.Duration) {
	w := waiting{Alert(run, a, travel.Order{}, false), useful, "", now + alertLife}
	switch a.Reason {
	case travel.Attacked:
		w.urgency, w.topic, w.stale = urgent, dangerTopic, now+time.Duration(a.Threat.Impact)*time.Second/tick.Rate/2
		l.allClear = run.Time + a.Threat.Impact
	case travel.BurnedOut, travel.Hot, travel.Restarted:
		w.urgency, w.topic = urgent, "engine"
	case travel.Hurt:
		w.topic = "hull"
	case travel.ShieldDown:
		w.topic = "shield"
	case travel.Elite:
		w.urgency, w.topic, w.text = chatter, "elite", when(detail > settings.Brief, w.text)
	case travel.Sighted:
		if w.topic = PickupName(a.Pickup); a.Pickup.Kind != view.Ring {
			w.urgency = urgent
		}
	}
	l.offer(w)
}

// Next returns the line to say now, if there is one.
func (l *Live) Next(now time.Duration) (string, bool) {
	l.queue = slices.DeleteFunc(l.queue, func(w waiting) bool { return w.stale < now })
	if len(l.queue) == 0 || now < l.quiet {
		return "", false
	}
	slices.SortStableFunc(l.queue, func(a, b waiting) int {
		return cmp.Or(cmp.Compare(a.urgency, b.urgency), cmp.Compare(a.stale, b.stale))
	})
	next := l.queue[0]
	if l.spent-now > time.Duration(savedLines-1-next.urgency)*lineTime || next.urgency != urgent && l.ledger > now {
		return "", false
	}
	l.queue, l.spent, l.quiet = l.queue[1:], max(l.spent, now)+lineTime, now+leastPause
	l.Count(1)
	l.warned = l.warned || next.topic == dangerTopic && next.text != "Safe."
	return next.text, true
}

// News empties the queue as play stops for cards or results, and returns the news that must not be lost.
func (l *Live) News() (lines []string) {
	for _, w := range l.queue {
		if w.urgency == urgent && w.topic != dangerTopic {
			lines = append(lines, w.text)
		}
	}
	l.queue, l.warned = nil, false
	return lines
}

// Count notes lines that were said unasked, such as cards.
func (l *Live) Count(lines int) { l.ledger += time.Duration(lines) * meanLineTime }

// Hush keeps unasked lines from talking over an answer.
func (l *Live) Hush(now time.Duration) { l.quiet = now + leastPause }
