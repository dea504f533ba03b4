package term

import (
	"cmp"
	"slices"
	"strings"

	"sstui/render/grid"
)

// Env looks up a variable in the player's environment, which need not be this
// process's. It returns "" for one that is not set.
type Env func(name string) string

// EnvOf returns the environment of some "NAME=value" pairs. Open changes this
// process's own, so take os.Environ before it.
func EnvOf(pairs ...string) Env {
	values := make(map[string]string, len(pairs))
	for _, pair := range pairs {
		name, value, _ := strings.Cut(pair, "=")
		values[name] = value
	}
	return func(name string) string { return values[name] }
}

// ColorDepth works out how many colours the player's terminal shows. It claims
// 24-bit colour only on evidence: a terminal without it shows nonsense.
func (env Env) ColorDepth() grid.Depth {
	name := env("TERM")
	family, _, _ := strings.Cut(name, "-")
	trueColorNames := []string{"xterm-kitty", "xterm-ghostty", "alacritty", "foot", "wezterm", "contour", "rio"}
	switch {
	case env("NO_COLOR") != "", isDEC(name),
		strings.HasSuffix(name, "-m"), strings.HasSuffix(name, "-mono"):
		return grid.Mono
	case slices.Contains([]string{"linux", "ansi", "cons25", "cygwin"}, family):
		return grid.Colors16
	case env("STY") != "", strings.HasPrefix(name, "screen") && env("TMUX") == "":
		// GNU screen passes on COLORTERM, but not the colours.
	case env("COLORTERM") == "truecolor", env("COLORTERM") == "24bit", env("WT_SESSION") != "",
		strings.HasSuffix(name, "-direct"), slices.Contains(trueColorNames, name):
		return grid.TrueColor
	}
	if slices.Contains([]string{"screen", "rxvt", "xterm-color"}, name) || strings.HasSuffix(name, "-16color") {
		return grid.Colors16
	}
	return grid.Colors256
}

// Unicode reports whether the player's terminal shows more than ASCII. The
// Linux console takes UTF-8, but its fonts have too few glyphs.
func (env Env) Unicode() bool {
	name := env("TERM")
	return env.UTF8() && name != "linux" && !strings.HasPrefix(name, "linux-") && !isDEC(name)
}

// isDEC reports whether a TERM is such as vt100.
func isDEC(name string) bool { return strings.HasPrefix(name, "vt") && !strings.HasPrefix(name, "vte") }

// UTF8 reports whether the player's locale takes UTF-8.
func (env Env) UTF8() bool {
	locale := strings.ToLower(cmp.Or(env("LC_ALL"), env("LC_CTYPE"), env("LANG")))
	if locale == "" {
		// Windows and containers set no locale, and their terminals take UTF-8.
		return true
	}
	return strings.Contains(locale, "utf-8") || strings.Contains(locale, "utf8")
}
