package term

// StopJob returns at once: Windows has no job control.
func StopJob() {}
