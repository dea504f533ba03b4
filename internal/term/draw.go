package term

import (
	"errors"
	"time"

	"sstui/render/grid"
)

const (
	// retryWait is how soon a frame that is not all shown is tried again, if no newer one comes.
	retryWait = 40 * time.Millisecond
	// answerWait is how long the last answer may take, besides a round trip. A
	// terminal that has never answered gets silentWait.
	answerWait, silentWait = 2 * time.Second, 300 * time.Millisecond
)

// request is what the drawing goroutine has yet to do.
type request struct {
	frame   *grid.Grid
	fresh   bool // frame has not been taken
	afresh  bool // the screen's content is not known
	bell    bool
	suspend func() // see Suspend
	mend    func() // sets the line settings right
	mouse   bool   // see ReportMouse
}

// draw is the only caller of tcell's Show, Suspend and Resume: Show spins for
// ever on a screen that is suspended or finished.
func (t *Terminal) draw() {
	defer stopOnPanic(t.stop)
	t.greet()
	frame, behind := new(grid.Grid), false
	retry := time.NewTimer(0)
	defer retry.Stop()
	for {
		if retry.Stop(); behind {
			retry.Reset(retryWait)
		}
		select {
		case <-t.ctx.Done():
			return
		case <-t.wake:
		case <-retry.C:
		}
		t.mu.Lock()
		job := t.next
		if t.next.suspend, t.next.mend, t.next.bell = nil, nil, false; job.fresh {
			t.next, frame = request{frame: frame, mouse: job.mouse}, job.frame
		}
		t.mu.Unlock()

		if job.mend != nil {
			job.mend()
		}
		t.reportMouse(job.mouse)
		if job.bell {
			t.tty.send(bell)
		}
		if job.fresh && job.afresh {
			t.painter.forget(frame.W, frame.H)
		}
		if job.fresh || behind {
			behind = t.paint(frame) != whole
		}
		if job.suspend != nil {
			if behind = false; !t.suspend(job.suspend) {
				return
			}
		}
	}
}

// paint shows as much of a frame as the link has room for.
func (t *Terminal) paint(frame *grid.Grid) outcome {
	var budget int
	var cut, probe bool
	link := t.tty.link
	link.with(func(now time.Time) {
		budget, cut = link.pace.Budget(now)
		probe = link.pace.Probe(now)
	})
	if probe {
		t.tty.send(askPosition)
	}
	result := t.painter.paint(frame, budget, cut)
	link.painted(result)
	return result
}

func (t *Terminal) reportMouse(on bool) {
	if on == t.mouse {
		return
	}
	if t.mouse = on; on {
		t.tty.send(mouseOn)
	} else {
		t.tty.send(mouseOff)
	}
}

// greet asks for the round trip, before any frame is in the way. Nothing waits for the answer.
func (t *Terminal) greet() {
	t.greeted = true
	t.tty.link.with(func(time.Time) { t.tty.link.pace.Forget() })
	t.tty.sendPaced(nil)
}

// part tells the terminal to stop reporting, and then waits out the reports and
// answers that are on their way, which a shell would otherwise get as typing.
func (t *Terminal) part() {
	if !t.greeted {
		return
	}
	t.greeted = false
	select {
	case <-t.lastAnswer: // of an earlier parting
	default:
	}
	t.reportMouse(false)
	if t.tty.send(inputModesOff + askIdentity); errors.Is(t.Err(), ErrGone) {
		return
	}
	wait := silentWait
	if status := t.Status(); status.Answers {
		wait = status.RoundTrip + answerWait
	}
	select {
	case <-t.lastAnswer:
	case <-t.tty.finished:
	case <-time.After(wait):
	}
}

// suspend reports whether it has taken the terminal over again.
func (t *Terminal) suspend(while func()) bool {
	t.part()
	err := t.painter.screen.Suspend()
	if err == nil {
		while()
		if t.awaitTurn(t.ctx); t.ctx.Err() != nil {
			return false
		}
		err = t.painter.screen.Resume()
	}
	if err != nil {
		t.tty.lost(err)
		return false
	}
	t.greet()
	t.Repaint()
	return true
}
