// Package career is one player's session with the store: their profile, and the runs that they fly.
//
// A change shows at once and is written in the background. What cannot be written waits in memory, where it can
// still be read, and follows when the disk recovers. Only Open, Flush, Close and the methods that fetch a stored run
// or the history wait for the disk.
//
// One goroutine uses a Career and its runs.
package career

import (
	"cmp"
	"slices"
	"sync"
	"time"

	"sstui/game/progress"
	"sstui/internal/store"
)

// DefaultMemory is how many bytes may wait for the disk.
const DefaultMemory = 32 << 20

// Options says whose career it is, and where it is kept.
type Options struct {
	Store  *store.Store // nil keeps nothing past the session
	Player store.PlayerID
	Now    func() time.Time // nil leaves runs undated
	Memory int              // 0 means DefaultMemory
	// MostSuspended, unless 0, is how many runs may be suspended before a new one is not kept.
	MostSuspended int
	// TakesOver continues or removes a run even if another game holds it, which then loses it. It is for a server,
	// where the other game is the same player's dead link.
	TakesOver bool
}

// Career is one player's progress and runs.
type Career struct {
	options Options
	encoded chan struct{} // closed once every save so far is in its run
	writer  *writer       // nil with no store

	mu        sync.Mutex
	profile   *progress.Profile // with every change, written or not; replaced, never altered
	changes   []change          // not yet written, in order
	runs      []*Run            // being flown, or not yet written; the last played last
	suspended []store.Run       // the latest stored ones
	unusable  []store.RunID     // could not be continued
	stale     bool              // profile and suspended are to be read again
	tasks     int               // encodings and removals under way
	trouble   error             // why the last attempt to write failed
	unkept    bool              // a run was refused or lost, and none has been flown since
	notices   []string
	news      bool
}

// change is a change to the profile: an edit, or else the end of a run.
type change struct {
	edit func(*progress.Profile) error
	ends *Run
}

// InMemory returns a new player's career that is kept nowhere. It need not be closed.
func InMemory() *Career { return Open(Options{}) }

// Open reads a player's career. If the store cannot be read it begins as a new player's, and says so.
func Open(options Options) *Career {
	options.Memory = cmp.Or(options.Memory, DefaultMemory)
	c := &Career{options: options, profile: &progress.Profile{}, encoded: make(chan struct{})}
	close(c.encoded)
	if options.Store != nil {
		c.stale = true
		c.writer = startWriter(c)
	}
	return c
}

// Lasts reports whether the career is kept past the session.
func (c *Career) Lasts() bool { return c.writer != nil }

// Profile returns the profile as it stands. It is only to be read, and a later change does not show in it.
func (c *Career) Profile() *progress.Profile {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.profile
}

// Change applies edit to the profile, unless it returns an error. It is run at once on a copy, and again later, on
// another goroutine, on the stored profile, so it must touch nothing else. If it fails there, because another game has
// spent the credits, it is undone and the player is told.
func (c *Career) Change(edit func(*progress.Profile) error) error {
	profile := c.Profile().Clone()
	if err := edit(&profile); err != nil {
		return err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.adopt(&profile, change{edit: edit})
	return nil
}

// adopt shows a changed profile until the change has been written. c.mu is held.
func (c *Career) adopt(profile *progress.Profile, made change) {
	if c.profile = profile; c.Lasts() {
		c.changes = append(c.changes, made)
		c.writer.wake()
	}
}

// Refresh reads, in the background, what other games have changed.
func (c *Career) Refresh() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.stale = c.Lasts()
	c.writer.wake()
}

// Trouble returns why saves are waiting in memory, or nil.
func (c *Career) Trouble() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.trouble
}

// Unkept reports whether the last run was refused for want of room, or could no longer be saved.
func (c *Career) Unkept() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.unkept
}

// News reports whether anything has changed in the background since it was last asked.
func (c *Career) News() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	news := c.news
	c.news = false
	return news
}

// Busy reports whether there is news, or may soon be.
func (c *Career) Busy() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.news || c.tasks > 0 || c.stale || c.unwritten()
}

// unwritten reports whether anything waits for the disk. c.mu is held.
func (c *Career) unwritten() bool {
	return c.Lasts() && (len(c.changes) > 0 || slices.ContainsFunc(c.runs, (*Run).dirty))
}

// Notice takes the next line that the player should be told, or "".
func (c *Career) Notice() (notice string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.notices) > 0 {
		notice, c.notices = c.notices[0], c.notices[1:]
	}
	return notice
}

// tell leaves a line for the player. c.mu is held.
func (c *Career) tell(notice string) {
	if c.news = true; !slices.Contains(c.notices, notice) {
		c.notices = append(c.notices, notice)
	}
}

func (c *Career) now() time.Time {
	if c.options.Now == nil {
		return time.Time{}
	}
	return c.options.Now()
}
