package app

import (
	"path/filepath"

	"sstui/internal/settings"
	"sstui/render"
)

// Folders is the disk of a player who sits at it.
type Folders interface {
	// List returns a folder's full path, and the names of the folders in it. "" is where a search best starts.
	List(dir string) (path string, inside []string, err error)
	// UseSound plays from two folders from now on. "" is the built-in sound.
	UseSound(soundsDir, musicDir string) error
}

// folderName returns what fits in a menu of a folder's path.
func folderName(path string) string {
	if path == "" {
		return "built-in"
	}
	return clipped(filepath.Base(path), 20)
}

func clipped(text string, most int) string {
	if letters := []rune(text); len(letters) > most {
		return "..." + string(letters[len(letters)-most+3:])
	}
	return text
}

// browse shows a page that looks into a folder for an option, or else into the folder where a search starts.
func (a *App) browse(o *settings.Option, dir string, show func(*page)) {
	path, inside, err := a.options.Folders.List(dir)
	if err != nil && dir != "" && dir == o.Text(a.options.Settings) {
		path, inside, err = a.options.Folders.List("")
	}
	if err != nil {
		a.refuseWith(err.Error())
		return
	}
	choose := func(dir string) {
		if a.setOption(o, dir) {
			a.pop()
		}
	}
	here := "You are in " + clipped(path, 120)
	into := func(label, dir string) entry {
		return entry{Item: render.Item{Label: label, Note: here}, act: func() { a.browse(o, dir, a.replace) }}
	}
	entries := []entry{
		{Item: render.Item{Label: "Use this folder", Tag: folderName(path), Note: here}, act: func() { choose(path) }},
		{Item: render.Item{Label: "Use what is built in"}, act: func() { choose("") }},
		into("Up", filepath.Dir(path)),
	}
	for _, name := range inside {
		entries = append(entries, into(clipped(name, 60)+"/", filepath.Join(path, name)))
	}
	p := list(o.Label, func() []entry { return entries })
	p.words = func() []string { return []string{here + ". Type a path to go there."} }
	p.line = func(text string) bool {
		isPath := filepath.Base(text) != text && text != ""
		if isPath {
			a.browse(o, text, a.replace)
		}
		return isPath
	}
	show(p)
}

// replace opens a page in place of the present one.
func (a *App) replace(p *page) {
	a.keepPages(len(a.pages) - 1)
	a.push(p)
}
