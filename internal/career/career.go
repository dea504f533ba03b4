// Package career is one player's session with the store: their profile, and the runs that they fly.
package career

import "sstui/game/progress"

// Career is one player's progress.
type Career struct{ profile progress.Profile }

// InMemory returns a new player's career that is kept nowhere.
func InMemory() *Career { return &Career{} }

// Profile returns the profile as it stands. It is only to be read, and a later change does not show in it.
func (c *Career) Profile() *progress.Profile { return new(c.profile) }

// Change applies change to the profile, unless it returns an error. Change never waits for the disk: change is run at
// once on a copy, and again later, on another goroutine, on the stored profile. So it must touch nothing else.
func (c *Career) Change(change func(*progress.Profile) error) error {
	changed := c.profile.Clone()
	if err := change(&changed); err != nil {
		return err
	}
	c.profile = changed
	return nil
}
