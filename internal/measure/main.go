// Command measure runs the benchmarks behind docs/performance.md, and prints each figure beside its target. Its arguments
// name the parts to run, by default all. It exits 1 if a target is missed.
package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"text/tabwriter"

	"sstui/game/names"
)

func main() {
	chosen, err := choose(os.Args[1:])
	if err != nil {
		fmt.Fprintln(os.Stderr, "measure:", err)
		os.Exit(2)
	}
	table, met := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0), true
	fmt.Fprintln(table, "Part\tWork\tFigure\tTarget\tResult")
	for _, p := range chosen {
		found := results{}
		for _, s := range p.suites {
			found.read(s.run())
		}
		met = p.print(table, found) && met
	}
	if table.Flush(); !met {
		os.Exit(1)
	}
}

func choose(wanted []string) ([]part, error) {
	var valid []string
	for _, p := range parts {
		valid = append(valid, p.name)
	}
	for _, name := range wanted {
		if !slices.Contains(valid, name) {
			return nil, names.Unknown("part", name, valid)
		}
	}
	return slices.DeleteFunc(slices.Clone(parts), func(p part) bool { return len(wanted) > 0 && !slices.Contains(wanted, p.name) }), nil
}

// suite is one call of go test.
type suite struct{ pkg, pattern, benchtime string }

// run returns the output, which it also shows as it comes. A benchmark that fails leaves its rows without a figure.
func (s suite) run() string {
	var out bytes.Buffer
	cmd := exec.Command("go", "test", "sstui/"+s.pkg, "-tags=live", "-run=^$", "-bench="+s.pattern, "-benchtime="+s.benchtime, "-benchmem")
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0") // as it is released
	cmd.Stdout, cmd.Stderr = io.MultiWriter(&out, os.Stderr), os.Stderr
	if err := cmd.Run(); err != nil {
		fmt.Fprintln(os.Stderr, "measure:", err)
	}
	return out.String()
}
