package main

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// metric is one of the figures that a benchmark reports.
type metric struct{ benchmark, unit string }

type results map[metric]float64

// resultLine leaves the number of cores out of the name.
var resultLine = regexp.MustCompile(`(?m)^Benchmark(\S+?)(?:-\d+)?\s+\d+\s+(.*)$`)

// read takes in the output of go test. It gives the time of an operation in milliseconds too.
func (r results) read(output string) {
	for _, line := range resultLine.FindAllStringSubmatch(output, -1) {
		for pair := range slices.Chunk(strings.Fields(line[2]), 2) {
			if value, err := strconv.ParseFloat(pair[0], 64); err == nil && len(pair) == 2 {
				if r[metric{line[1], pair[1]}] = value; pair[1] == "ns/op" {
					r[metric{line[1], "ms"}] = value / 1e6
				}
			}
		}
	}
}

// figure is a number that is worked out from the results, if they have what it needs.
type figure func(results) (value float64, unit string, ok bool)

func of(benchmark, unit string) figure {
	return func(r results) (float64, string, bool) {
		value, ok := r[metric{benchmark, unit}]
		return value, unit, ok
	}
}

func ratio(over, under, unit string) figure {
	return func(r results) (float64, string, bool) {
		a, b := r[metric{over, unit}], r[metric{under, unit}]
		return a / b, "times", a > 0 && b > 0
	}
}

// greatest is the greatest that any benchmark reports in a unit.
func greatest(unit string) figure {
	return func(r results) (most float64, _ string, ok bool) {
		for m, value := range r {
			if m.unit == unit {
				most, ok = max(most, value), true
			}
		}
		return most, unit, ok
	}
}

// target is a limit that a figure has to keep. The zero value asks nothing.
type target struct {
	sign  float64 // 1 if more is worse, -1 if less is
	limit float64
	aim   float64 // a stricter limit that is only hoped for, or 0
}

func atMost(limit float64) target  { return target{sign: 1, limit: limit} }
func atLeast(limit float64) target { return target{sign: -1, limit: limit} }

func (t target) aiming(aim float64) target {
	t.aim = aim
	return t
}

func (t target) keeps(value, limit float64) bool { return t.sign*value <= t.sign*limit }

func (t target) judge(value float64) (words, verdict string) {
	if t.sign == 0 {
		return "", ""
	}
	words, verdict = fmt.Sprint("at most ", t.limit), "met"
	if t.sign < 0 {
		words = fmt.Sprint("at least ", t.limit)
	}
	if t.aim != 0 {
		if words += fmt.Sprint("; aim ", t.aim); !t.keeps(value, t.aim) {
			verdict = "met, but not the aim"
		}
	}
	if !t.keeps(value, t.limit) {
		verdict = "MISSED"
	}
	return words, verdict
}

type row struct {
	work   string
	figure figure
	target target
}

type part struct {
	name   string
	suites []suite
	rows   []row
}

// print reports whether every row was measured and met its target.
func (p part) print(table io.Writer, found results) (met bool) {
	met = true
	for _, r := range p.rows {
		value, unit, ok := r.figure(found)
		shown := fmt.Sprintf("%.3g %s", value, unit)
		if value >= 1000 {
			shown = fmt.Sprintf("%.0f %s", value, unit)
		}
		words, verdict := r.target.judge(value)
		if !ok {
			shown, verdict = "", "NOT MEASURED"
		}
		met = met && ok && r.target.keeps(value, r.target.limit)
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\n", p.name, r.work, shown, words, verdict)
	}
	return met
}
