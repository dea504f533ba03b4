package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/cpuguy83/go-md2man/v2/md2man"
)

// shells has each shell's completion script: its name in an archive, and its path in the Debian package.
var shells = []struct{ name, archived, installed string }{
	{"bash", "sstui.bash", "usr/share/bash-completion/completions/sstui"},
	{"zsh", "_sstui", "usr/share/zsh/vendor-completions/_sstui"},
	{"fish", "sstui.fish", "usr/share/fish/vendor_completions.d/sstui.fish"},
	{"powershell", "sstui.ps1", "usr/share/sstui/sstui.ps1"},
}

// release is what every target's packages have in common.
type release struct {
	version string
	date    time.Time // of every file, so that the bytes do not depend on the day they were built
	scratch string

	changelog, license, notices, manPage []byte
	completions                          map[string][]byte // by shell
	docs                                 []file
}

func gather(scratch string) (r *release, err error) {
	r = &release{scratch: scratch, completions: map[string][]byte{}}
	tree := os.DirFS(root)
	if r.changelog, err = fs.ReadFile(tree, "CHANGELOG.md"); err != nil {
		return nil, err
	}
	if r.version, r.date, err = newest(r.changelog); err != nil {
		return nil, err
	}
	if r.license, err = fs.ReadFile(tree, "LICENSE"); err != nil {
		return nil, err
	}
	if r.docs, err = readAll(tree, "README.md", "docs", "examples"); err != nil {
		return nil, err
	}
	if r.notices, err = notices(); err != nil {
		return nil, err
	}
	return r, r.askTheGame()
}

var (
	firstEntry   = regexp.MustCompile(`(?m)^## .*`)
	entryHeading = regexp.MustCompile(`^## (\d+\.\d+\.\d+) - (\S+)\s*$`)
)

// newest reads the heading of a changelog's first entry.
func newest(changelog []byte) (version string, date time.Time, err error) {
	found := entryHeading.FindSubmatch(firstEntry.Find(changelog))
	if found != nil {
		date, err = time.Parse(time.DateOnly, string(found[2]))
	}
	if found == nil || err != nil {
		return "", date, errors.New(`the first entry of CHANGELOG.md must be headed like "## 1.2.3 - 2027-03-31"`)
	}
	return string(found[1]), date, nil
}

// askTheGame has the program describe its own commands, so that the man page and completions cannot drift from them.
func (r *release) askTheGame() error {
	program, err := r.build(host)
	if err != nil {
		return err
	}
	for _, shell := range shells {
		if r.completions[shell.name], err = output(exec.Command(program, "completion", shell.name)); err != nil {
			return err
		}
	}
	manual, err := output(exec.Command(program, "manual"))
	title := fmt.Sprintf("%% SSTUI 1 %s \"sstui %s\" \"User Commands\"\n", r.date.Format(time.DateOnly), r.version)
	const noHyphenation = ".nr HY 0\n" // it would break flags and commands
	r.manPage = append([]byte(noHyphenation), md2man.Render(append([]byte(title), manual...))...)
	return err
}

// archived is what an archive holds besides the program.
func (r *release) archived() []file {
	files := []file{
		{name: "CHANGELOG.md", data: r.changelog},
		{name: "LICENSE", data: r.license},
		{name: "NOTICES", data: r.notices},
		{name: "man/sstui.1", data: r.manPage},
	}
	for _, shell := range shells {
		files = append(files, file{name: "completions/" + shell.archived, data: r.completions[shell.name]})
	}
	return slices.Concat(files, r.docs)
}

// readAll reads files and folders, without what editors and desktops hide in them.
func readAll(tree fs.FS, names ...string) (files []file, err error) {
	for _, name := range names {
		err = errors.Join(err, fs.WalkDir(tree, name, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || strings.Contains(path, "/.") || strings.HasSuffix(path, "~") {
				return err
			}
			data, err := fs.ReadFile(tree, path)
			// Not the file's own mode, which a checkout on Windows does not have.
			files = append(files, file{name: path, data: data, executable: strings.HasSuffix(path, ".sh")})
			return err
		}))
	}
	return files, err
}
