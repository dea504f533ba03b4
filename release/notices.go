package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var (
	licenseName = regexp.MustCompile(`(?i)^((un)?licen[cs]e|copying)\b`)
	noticeName  = regexp.MustCompile(`(?i)^(notice|patents|copyright)\b`)
)

// component is something that the game links: a module, or Go itself.
type component struct {
	dir string
	// linked has the folders of its linked packages, since a part may have a licence of its own.
	linked []string
}

// notices returns the licences of all that is linked into the game on any target.
func notices() ([]byte, error) {
	components, err := linkedComponents()
	if err != nil {
		return nil, err
	}
	text := []byte("sstui is built with the software below, each under its own terms. Not every platform uses all of it.\n")
	for _, name := range slices.Sorted(maps.Keys(components)) {
		papers, err := components[name].papers()
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		for _, paper := range papers {
			text = fmt.Appendf(text, "\n%[1]s\n%s: %s\n%[1]s\n\n%[4]s\n", strings.Repeat("=", 79), name, paper.name, bytes.Trim(paper.data, "\r\n"))
		}
	}
	return text, nil
}

func linkedComponents() (map[string]component, error) {
	goEnv, err := host.goTool("env", "GOVERSION", "GOROOT")
	if err != nil {
		return nil, err
	}
	goVersion, goRoot, _ := strings.Cut(strings.TrimSpace(string(goEnv)), "\n")
	components := map[string]component{}
	for _, t := range targets {
		listing, err := t.goTool("list", "-deps", "-json=Dir,Module", gamePackage)
		if err != nil {
			return nil, err
		}
		for decoder := json.NewDecoder(bytes.NewReader(listing)); decoder.More(); {
			var pkg struct {
				Dir    string
				Module *struct {
					Path, Version, Dir string
					Main               bool
				}
			}
			if err := decoder.Decode(&pkg); err != nil {
				return nil, err
			}
			name, dir := "Go "+strings.TrimPrefix(goVersion, "go"), goRoot
			if m := pkg.Module; m != nil && m.Main {
				continue
			} else if m != nil {
				name, dir = m.Path+" "+m.Version, m.Dir
			}
			components[name] = component{dir, append(components[name].linked, pkg.Dir)}
		}
	}
	return components, nil
}

// papers returns the licences and notices in the linked folders and those above them. One must be at the top.
func (c component) papers() (papers []file, err error) {
	folders := map[string]bool{".": true}
	for _, dir := range c.linked {
		folder, err := filepath.Rel(c.dir, dir)
		if err != nil {
			return nil, err
		}
		for ; !folders[folder]; folder = filepath.Dir(folder) {
			folders[folder] = true
		}
	}
	licensed := false
	for folder := range folders {
		entries, err := os.ReadDir(filepath.Join(c.dir, folder))
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			isLicense := licenseName.MatchString(entry.Name())
			if !isLicense && !noticeName.MatchString(entry.Name()) || entry.IsDir() || filepath.Ext(entry.Name()) == ".go" {
				continue
			}
			name := filepath.Join(folder, entry.Name())
			data, err := os.ReadFile(filepath.Join(c.dir, name))
			if err != nil {
				return nil, err
			}
			papers = append(papers, file{name: filepath.ToSlash(name), data: data})
			licensed = licensed || isLicense && folder == "."
		}
	}
	if !licensed {
		return nil, fmt.Errorf("there is no licence file in %s", c.dir)
	}
	slices.SortFunc(papers, func(a, b file) int { return strings.Compare(a.name, b.name) })
	return papers, nil
}
