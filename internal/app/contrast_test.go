package app

import (
	"testing"
	"unicode"

	"sstui/render"
	"sstui/render/canvas"
	"sstui/render/grid"
)

func TestEveryScreensWordsHaveContrastInEveryTheme(t *testing.T) {
	for _, screen := range Screens.All() {
		r := flying(t, empty)
		r.Open(screen)
		for _, theme := range render.Themes.All() {
			for _, depth := range []grid.Depth{grid.TrueColor, grid.Colors256} {
				r.renderer.SetOptions(render.Options{Depth: depth, Theme: theme})
				r.Draw(r.frame)
				letters := 0
				for i, c := range r.frame.Cells {
					if !unicode.IsLetter(c.Rune) && !unicode.IsDigit(c.Rune) {
						continue
					}
					letters++
					if contrast := canvas.Shown(c.FG).Contrast(canvas.Shown(c.BG)); contrast < 4.5 {
						t.Fatalf("%v in %v: %q in %q has %.2f to 1", theme, depth, c.Rune, r.frame.Line(i/r.frame.W), contrast)
					}
				}
				if white := canvas.Shown(r.frame.At(0, 0).BG).Luminance() > 0.5; letters == 0 || white != (theme == render.Light) {
					t.Fatalf("%s is not shown in the %v theme:\n%s", Screens.ID(screen), theme, r.frame.Text())
				}
			}
		}
	}
}
