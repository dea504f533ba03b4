package term

import "context"

// StopJob returns at once: Windows has no job control.
func StopJob() {}

func awaitForeground(context.Context) {}

func (t *Terminal) mendAfterStops() {}
