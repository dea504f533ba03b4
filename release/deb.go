package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/goreleaser/chglog"
	"github.com/goreleaser/nfpm/v2"
	"github.com/goreleaser/nfpm/v2/deb"
	"github.com/goreleaser/nfpm/v2/files"
)

const (
	// Debian insists on an address, and the project has none.
	maintainer  = "the sstui authors <nobody@sstui.invalid>"
	debRevision = "1"
	description = `real-time survivors roguelike for the terminal
An unofficial port of Starship Survivors, with its own art and sound. Fly,
keep the engine from burning out, and build a ship that lasts five stages.

It can also host the game over SSH. The systemd unit for that is not enabled.`
)

func (r *release) debVersion() string { return r.version + "-" + debRevision }

func (r *release) debName(t target) string {
	return fmt.Sprintf("sstui_%s_%s.deb", r.debVersion(), t.arch)
}

func (r *release) writeDeb(w io.Writer, t target, binary []byte) error {
	info := nfpm.WithDefaults(&nfpm.Info{
		Name: "sstui", Arch: t.arch, Version: r.version, Release: debRevision, MTime: r.date,
		Section: "games", Maintainer: maintainer, Description: description,
		Changelog: filepath.Join(r.scratch, "changelog.yml"),
		Overridables: nfpm.Overridables{
			Suggests: []string{"pipewire-pulse | pulseaudio | alsa-utils"},
			Scripts:  nfpm.Scripts{PostInstall: "debian/postinst", PreRemove: "debian/prerm", PostRemove: "debian/postrm"},
		},
	})
	changes := chglog.ChangeLogEntries{{
		Semver: r.debVersion(), Date: r.date, Packager: maintainer,
		ChangeLogOverridables: chglog.ChangeLogOverridables{Deb: &chglog.ChangelogDeb{Distributions: []string{"unstable"}}},
		Changes:               chglog.ChangeLogChanges{{Note: "Package sstui " + r.version + ". changelog.gz describes it."}},
	}}
	if err := changes.Save(info.Changelog); err != nil {
		return err
	}
	installed, err := r.installed(binary)
	if err != nil {
		return err
	}
	stage := filepath.Join(r.scratch, "deb", t.arch)
	for _, f := range installed {
		if err := f.save(stage); err != nil {
			return err
		}
		info.Contents = append(info.Contents, &files.Content{
			Source: filepath.Join(stage, f.name), Destination: "/" + f.name, FileInfo: &files.ContentFileInfo{Mode: f.mode()},
		})
	}
	info.DisableGlobbing = true
	return deb.Default.Package(info, w)
}

// installed is what the package puts on a system.
func (r *release) installed(binary []byte) ([]file, error) {
	unit, err := os.ReadFile(filepath.Join(root, "examples", "sstui.service"))
	if err != nil {
		return nil, err
	}
	overrides, err := os.ReadFile("debian/lintian-overrides")
	if err != nil {
		return nil, err
	}
	all := []file{
		{name: "usr/bin/sstui", data: binary, executable: true},
		{name: "usr/lib/systemd/system/sstui.service", data: unit},
		{name: "usr/share/lintian/overrides/sstui", data: overrides},
		{name: "usr/share/man/man1/sstui.1.gz", data: gzipped(r.manPage)},
		{name: "usr/share/doc/sstui/changelog.gz", data: gzipped(r.changelog)},
		// Slim images drop the rest of this folder, so the notices go in the one file that they keep.
		{name: "usr/share/doc/sstui/copyright", data: slices.Concat(r.license, []byte("\n"), r.notices)},
	}
	for _, shell := range shells {
		all = append(all, file{name: shell.installed, data: r.completions[shell.name]})
	}
	return append(all, under("usr/share/doc/sstui", r.docs)...), nil
}

// gzipped compresses as Debian's policy asks. Neither the level nor a buffer can give an error.
func gzipped(data []byte) []byte {
	var out bytes.Buffer
	w, _ := gzip.NewWriterLevel(&out, gzip.BestCompression)
	_, _ = w.Write(data)
	_ = w.Close()
	return out.Bytes()
}
