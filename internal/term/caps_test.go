package term

import (
	"strings"
	"testing"

	"sstui/render/grid"
)

func TestCapabilities(t *testing.T) {
	for _, tc := range []struct {
		env     string
		depth   grid.Depth
		unicode bool
	}{
		{"TERM=xterm-256color LANG=en_GB.UTF-8", grid.Colors256, true},
		{"TERM=xterm-256color COLORTERM=truecolor LANG=de_DE.utf8", grid.TrueColor, true},
		{"TERM=xterm-kitty LANG=C.UTF-8 LC_ALL=C", grid.TrueColor, false},
		{"TERM=screen.xterm-256color STY=1.x COLORTERM=truecolor LANG=de_DE.ISO-8859-1", grid.Colors256, false},
		{"TERM=linux COLORTERM=truecolor LANG=C.UTF-8", grid.Colors16, false},
		{"TERM=screen-256color COLORTERM=truecolor", grid.Colors256, true},
		{"TERM=screen-256color TMUX=x COLORTERM=truecolor", grid.TrueColor, true},
		{"TERM=putty", grid.Colors256, true},
		{"TERM=vte-256color", grid.Colors256, true},
		{"TERM=linux-16color", grid.Colors16, false},
		{"TERM=screen", grid.Colors16, true},
		{"TERM=vt100", grid.Mono, false},
		{"TERM=foot NO_COLOR=1", grid.Mono, true},
		{"TERM=-unheard-of", grid.Colors256, true},
		{"WT_SESSION=x", grid.TrueColor, true},
	} {
		env := EnvOf(strings.Fields(tc.env)...)
		if env.ColorDepth() != tc.depth || env.Unicode() != tc.unicode {
			t.Errorf("%s: depth %v, unicode %v", tc.env, env.ColorDepth(), env.Unicode())
		}
	}
}
