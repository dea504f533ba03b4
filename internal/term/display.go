package term

import "sstui/render"

// Display returns the colours and glyphs that the player's terminal shows.
func (env Env) Display() render.Options {
	return render.Options{Depth: env.ColorDepth(), ASCII: !env.Unicode()}
}
