package pace

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"
)

const frameTime = time.Second / 60

// wire is a link in arithmetic: a queue, a rate, a round trip, and jitter that keeps the order.
type wire struct {
	rate              float64 // or 0 for no limit
	roundTrip, jitter time.Duration

	link    Link
	random  *rand.Rand
	now     time.Time
	through time.Time
	answers []time.Time
	owed    int // bytes of the picture that have not been sent
}

// record is what happened to the frames of a stretch of play.
type record struct {
	sent, lost, bytes, mostUnanswered int
	delays                            []time.Duration // from each frame until it or a later one was on screen, and a key's way up
	stalled                           bool
}

func (w *wire) start() *wire {
	w.random, w.now = rand.New(rand.NewPCG(1, 2)), time.Unix(1e9, 0)
	w.send(30)
	return w
}

// send returns when the answer to a query after the bytes would come.
func (w *wire) send(bytes int) time.Time {
	if w.through = later(w.through, w.now); w.rate > 0 {
		w.through = w.through.Add(time.Duration(float64(bytes) / w.rate * float64(time.Second)))
	}
	back := w.through.Add(w.roundTrip + time.Duration(w.random.Float64()*float64(w.jitter)))
	if len(w.answers) > 0 {
		back = later(back, w.answers[len(w.answers)-1])
	}
	if w.link.Sent(w.now, bytes) {
		w.answers = append(w.answers, back)
	}
	return back
}

// play offers frames that each change about so many bytes.
func (w *wire) play(length time.Duration, bytes int) (r record) {
	var waiting []time.Time
	for range length / frameTime {
		w.now = w.now.Add(frameTime)
		for ; len(w.answers) > 0 && !w.answers[0].After(w.now); w.answers = w.answers[1:] {
			w.link.Answered(w.answers[0])
		}
		w.owed = min(w.owed+bytes/2+w.random.IntN(bytes), 3*bytes)
		waiting = append(waiting, w.now)
		budget, cut := w.link.Budget(w.now)
		if budget < w.owed {
			r.lost++
		}
		if budget >= w.owed || cut {
			size := min(budget, w.owed)
			back := w.send(size)
			for _, at := range waiting {
				r.delays = append(r.delays, back.Sub(at))
			}
			w.owed, waiting, r.sent, r.bytes = w.owed-size, nil, r.sent+1, r.bytes+size
		}
		r.stalled, r.mostUnanswered = r.stalled || w.link.Stalled(w.now), max(r.mostUnanswered, len(w.answers))
	}
	return r
}

func (r record) delay95() time.Duration {
	slices.Sort(r.delays)
	return r.delays[len(r.delays)*95/100]
}

func milliseconds(t *rapid.T, name string, most int) time.Duration {
	return time.Duration(rapid.IntRange(0, most).Draw(t, name)) * time.Millisecond
}

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line may set another
	m.Run()
}

func TestAFastLinkLosesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := (&wire{rate: 5e6, roundTrip: milliseconds(t, "round trip", 1500), jitter: milliseconds(t, "jitter", 60)}).start()
		for _, bytes := range rapid.SliceOfN(rapid.IntRange(20, 30_000), 5, 5).Draw(t, "frames") {
			if r := w.play(3*time.Second, bytes); r.lost > 0 || r.stalled || r.mostUnanswered > maxUnanswered {
				t.Fatalf("lost %d frames, with %d queries unanswered; stalled: %v", r.lost, r.mostUnanswered, r.stalled)
			}
		}
	})
}

func TestASlowLinkIsKeptFullAndNoFuller(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := (&wire{
			rate: rapid.Float64Range(8e3, 200e3).Draw(t, "rate"), roundTrip: milliseconds(t, "round trip", 300), jitter: milliseconds(t, "jitter", 20),
		}).start()
		heavy := int(w.rate * rapid.Float64Range(1.5, 10).Draw(t, "overload") / 60)
		w.play(10*time.Second, heavy)
		w.play(milliseconds(t, "lull", 5000), 40)
		r := w.play(20*time.Second, heavy)
		if used := float64(r.bytes) / 20 / w.rate; used < 0.8 || r.sent < 10*20 || r.delay95() > w.roundTrip*5/4+200*time.Millisecond || r.stalled {
			t.Fatalf("used %.2f of the link for %d frames a second, delayed by %v; stalled: %v", used, r.sent/20, r.delay95(), r.stalled)
		}
	})
}

func TestTheLinkIsFollowedAsItChanges(t *testing.T) {
	w := (&wire{roundTrip: 40 * time.Millisecond, jitter: 5 * time.Millisecond}).start()
	for _, step := range []struct {
		name      string
		rate      float64
		roundTrip time.Duration
	}{
		{"fast", 5e6, 40}, {"slow", 32e3, 40}, {"slower", 8e3, 40}, {"fast again", 5e6, 40}, {"a longer route", 5e6, 400}, {"slow and short", 32e3, 20},
	} {
		w.rate, w.roundTrip = step.rate, step.roundTrip*time.Millisecond
		w.play(12*time.Second, 2000)
		r := w.play(10*time.Second, 2000)
		if wanted := min(0.8*w.rate, 110e3); float64(r.bytes)/10 < wanted || r.delay95() > w.roundTrip+200*time.Millisecond {
			t.Errorf("%s: %d bytes a second, delayed by %v", step.name, r.bytes/10, r.delay95())
		}
	}
}

func TestAHiccupSetsNoLimit(t *testing.T) {
	w := (&wire{rate: 5e6, roundTrip: 30 * time.Millisecond}).start()
	for range 5 {
		w.play(time.Second, 3000)
		w.through = w.now.Add(600 * time.Millisecond)
		if r := w.play(time.Second, 3000); r.stalled || r.lost == 0 || w.link.Rate() != 0 {
			t.Fatalf("lost %d frames, limited to %v; stalled: %v", r.lost, w.link.Rate(), r.stalled)
		}
	}
}

func TestATerminalThatNeverAnswersIsNotHeldBack(t *testing.T) {
	w := (&wire{roundTrip: time.Hour}).start()
	if r := w.play(10*time.Second, 3000); r.lost > 0 || r.stalled || len(w.answers) > maxUnanswered {
		t.Errorf("lost %d frames after %d queries; stalled: %v", r.lost, len(w.answers), r.stalled)
	}
}
