package sim

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"text/tabwriter"

	"sstui/game"
)

// Report adds up runs: survival by stage, causes of death and damage by weapon.
// The zero value is an empty report.
type Report struct {
	runs, won, lost int
	stages          map[int]stageRow
	deaths          map[string]int
	sources         map[string]sourceRow
}

type stageRow struct{ reached, cleared int }

type sourceRow struct {
	runs, wins, kills int
	damage            float64
}

// Add counts a run, finished or not.
func (r *Report) Add(run *game.Run) {
	if r.runs++; r.runs == 1 {
		r.stages, r.deaths, r.sources = map[int]stageRow{}, map[string]int{}, map[string]sourceRow{}
	}
	wins := 0
	switch run.Outcome {
	case game.Won:
		wins = 1
	case game.Lost:
		r.lost++
		r.deaths[run.Tally.LastHitBy.ID()]++
	}
	r.won += wins
	for stage := run.Setup.Stage; stage <= run.Stage.Number; stage++ {
		row := r.stages[stage]
		if row.reached++; stage < run.Stage.Number || run.Outcome == game.Won {
			row.cleared++
		}
		r.stages[stage] = row
	}
	for _, tally := range run.Tally.Damage {
		row := r.sources[tally.Source.ID()]
		r.sources[tally.Source.ID()] = sourceRow{row.runs + 1, row.wins + wins, row.kills + tally.Kills, row.damage + tally.Damage}
	}
}

// Write prints the report as tables.
func (r *Report) Write(w io.Writer) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "%d runs: %d won (%s), %d lost, %d unfinished\n", r.runs, r.won, percent(r.won, r.runs), r.lost, r.runs-r.won-r.lost)

	fmt.Fprint(table, "\nSTAGE\tREACHED\tCLEARED\tOF ALL RUNS\n")
	for _, stage := range slices.Sorted(maps.Keys(r.stages)) {
		row := r.stages[stage]
		fmt.Fprintf(table, "%d\t%d\t%d\t%s\n", stage, row.reached, row.cleared, percent(row.cleared, r.runs))
	}

	if r.lost > 0 {
		fmt.Fprint(table, "\nCAUSE OF DEATH\tRUNS\tSHARE\n")
	}
	for _, cause := range largestFirst(r.deaths, func(runs int) float64 { return float64(runs) }) {
		fmt.Fprintf(table, "%s\t%d\t%s\n", cause, r.deaths[cause], percent(r.deaths[cause], r.lost))
	}

	sources, total := largestFirst(r.sources, func(row sourceRow) float64 { return row.damage }), 0.0
	for _, source := range sources {
		total += r.sources[source].damage
	}
	if total > 0 {
		fmt.Fprint(table, "\nDAMAGE BY\tSHARE\tRUNS\tWON\tDAMAGE A RUN\tKILLS A RUN\n")
		for _, source := range sources {
			row := r.sources[source]
			fmt.Fprintf(table, "%s\t%s\t%d\t%s\t%.0f\t%d\n", source, percent(row.damage, total),
				row.runs, percent(row.wins, row.runs), row.damage/float64(row.runs), row.kills/row.runs)
		}
	}
	return table.Flush()
}

func percent[N int | float64](part, whole N) string {
	return fmt.Sprintf("%.0f%%", 100*float64(part)/float64(whole))
}

func largestFirst[Row any](rows map[string]Row, size func(Row) float64) []string {
	return slices.SortedFunc(maps.Keys(rows), func(a, b string) int {
		return cmp.Or(cmp.Compare(size(rows[b]), size(rows[a])), cmp.Compare(a, b))
	})
}
