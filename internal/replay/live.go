package replay

import (
	"slices"
	"sync"

	"sstui/game"
	"sstui/game/tick"
)

// feed is a recorder's last keyframe, and the commands since the keyframe before it.
type feed struct {
	mu       sync.Mutex
	keyframe *game.State
	after    tick.Count // the tick before the first command
	commands []game.Command
}

func (f *feed) add(command game.Command) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.commands = append(f.commands, command)
}

func (f *feed) rekey(keyframe *game.State) {
	f.mu.Lock()
	defer f.mu.Unlock()
	from := keyframe.Tick
	if f.keyframe != nil {
		from = f.keyframe.Tick
		f.commands = slices.Delete(f.commands, 0, int(from-f.after))
	}
	f.keyframe, f.after = keyframe, from
}

// Watcher follows a live run on a copy of its own. It costs the player nothing, however slow it is.
type Watcher struct {
	// Run is the copy. It is another one after the watcher has fallen so far behind that it starts afresh.
	Run  *game.Run
	feed *feed
}

// Watch returns a watcher that has caught up with the run. Any goroutine may call it.
func (r *Recorder) Watch() (*Watcher, error) {
	w := &Watcher{feed: &r.feed}
	return w, w.catchUp()
}

func (w *Watcher) catchUp() error {
	f := w.feed
	f.mu.Lock()
	keyframe, since := f.keyframe, slices.Clone(f.commands[f.keyframe.Tick-f.after:])
	f.mu.Unlock()
	run, err := game.Resume(*keyframe)
	if err != nil {
		return err
	}
	for _, command := range since {
		run.Step(command)
	}
	w.Run = run
	return nil
}

// Behind is how many ticks the player is ahead.
func (w *Watcher) Behind() tick.Count {
	f := w.feed
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.after + tick.Count(len(f.commands)) - w.Run.Tick
}

// Step plays the next tick, and reports false if the player has not played it yet.
func (w *Watcher) Step() (bool, error) {
	f := w.feed
	f.mu.Lock()
	var command game.Command
	next, count := int(w.Run.Tick-f.after), len(f.commands)
	if next >= 0 && next < count {
		command = f.commands[next]
	}
	f.mu.Unlock()
	switch {
	case next < 0:
		return true, w.catchUp()
	case next < count:
		w.Run.Step(command)
	}
	return next < count, nil
}
