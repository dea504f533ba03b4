// Command release builds the archives and Debian packages of the version at the top of CHANGELOG.md.
//
//	go run -C release . [OS/ARCH ...]
//
// It is a module of its own, so that the game does not depend on what it needs.
package main

import (
	"bytes"
	"crypto/sha256"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"
	"slices"
)

// root is the game's module, from this folder.
const root = ".."

func main() {
	log.SetFlags(0)
	log.SetPrefix("release: ")
	out := flag.String("o", filepath.Join(root, "dist"), "write to `DIR`; a relative one is taken from the release folder")
	flag.Parse()
	if err := run(*out, flag.Args()); err != nil {
		log.Fatal(err)
	}
}

func run(out string, names []string) error {
	chosen, err := choose(names)
	if err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "sstui-release-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	r, err := gather(scratch)
	if err != nil {
		return err
	}
	d := dist{dir: out}
	for _, t := range chosen {
		if err := r.pack(t, &d); err != nil {
			return fmt.Errorf("%s: %w", t, err)
		}
	}
	return d.finish()
}

// pack makes all that is shipped for a target.
func (r *release) pack(t target, d *dist) error {
	program, err := r.build(t)
	if err != nil {
		return err
	}
	binary, err := os.ReadFile(program)
	if err != nil {
		return err
	}
	folder := fmt.Sprintf("sstui_%s_%s_%s", r.version, t.os, t.arch)
	files := append(r.archived(), file{name: t.program(), data: binary, executable: true})
	extension, write := ".tar.gz", writeTar
	if t.os == "windows" {
		extension, write = ".zip", writeZip
	}
	err = d.add(folder+extension, func(w io.Writer) error { return write(w, under(folder, files), r.date) })
	if err != nil || t.os != "linux" {
		return err
	}
	return d.add(r.debName(t), func(w io.Writer) error { return r.writeDeb(w, t, binary) })
}

// dist is the folder that a release is written to.
type dist struct {
	dir  string
	sums []byte
}

func (d *dist) add(name string, write func(io.Writer) error) error {
	var data bytes.Buffer
	if err := write(&data); err != nil {
		return err
	}
	d.sums = fmt.Appendf(d.sums, "%x  %s\n", sha256.Sum256(data.Bytes()), name)
	return d.save(name, data.Bytes())
}

func (d *dist) finish() error { return d.save("SHA256SUMS", d.sums) }

func (d *dist) save(name string, data []byte) error {
	fmt.Println(name)
	return file{name: name, data: data}.save(d.dir)
}

// choose returns the targets that are named, or all if none is.
func choose(names []string) ([]target, error) {
	for _, name := range names {
		if !slices.ContainsFunc(targets, func(t target) bool { return t.String() == name }) {
			return nil, fmt.Errorf("%q is not one of %v", name, targets)
		}
	}
	return slices.DeleteFunc(slices.Clone(targets), func(t target) bool {
		return len(names) > 0 && !slices.Contains(names, t.String())
	}), nil
}
