package progress

import (
	"cmp"
	"slices"

	"sstui/game/content"
)

// dailiesKept bounds a profile's daily bests. The history of runs has the older ones.
const dailiesKept = 30

// Record is all the runs of one board.
type Record struct {
	Runs  int     `json:"runs"`
	Best  Result  `json:"best"`
	Most  Figures `json:"most"` // each from the run that had the most of it
	Total Figures `json:"total"`
}

func (r *Record) join(other Record) {
	if r.Runs == 0 || other.Best.Rank() > r.Best.Rank() {
		r.Best = other.Best
	}
	r.Runs, r.Most, r.Total = add(r.Runs, other.Runs), r.Most.with(other.Most, greater), r.Total.with(other.Total, add)
}

func (p *Profile) recordOf(counts func(Board) bool) (sum Record) {
	for _, record := range p.Records {
		if counts(record.Best.Board) {
			sum.join(record)
		}
	}
	return sum
}

// Record returns a board's record, which has no runs if none was flown.
func (p *Profile) Record(board Board) Record {
	return p.recordOf(func(b Board) bool { return b == board })
}

// On returns the record of every run on a planet.
func (p *Profile) On(planet content.PlanetID) Record {
	return p.recordOf(func(b Board) bool { return b.Planet == planet })
}

// Lifetime returns the record of every run.
func (p *Profile) Lifetime() Record { return p.recordOf(func(Board) bool { return true }) }

// DailyBest returns the best run of a day, if there was one.
func (p *Profile) DailyBest(day Day, assisted bool) (Result, bool) {
	if i := p.daily(day, assisted); i >= 0 {
		return p.Dailies[i], true
	}
	return Result{}, false
}

func (p *Profile) daily(day Day, assisted bool) int {
	return slices.IndexFunc(p.Dailies, func(r Result) bool { return r.Day == day && r.Assisted == assisted })
}

// rival returns the best so far of the runs that r is ranked against: for a daily run, those of its day.
func (p *Profile) rival(r Result) (Result, bool) {
	if r.Mode == Daily {
		return p.DailyBest(r.Day, r.Assisted)
	}
	record := p.Record(r.Board)
	return record.Best, record.Runs > 0
}

func (p *Profile) record(r Result) {
	r.Found = nil
	i := slices.IndexFunc(p.Records, func(record Record) bool { return record.Best.Board == r.Board })
	if i < 0 {
		i, p.Records = len(p.Records), append(p.Records, Record{})
	}
	p.Records[i].join(Record{Runs: 1, Best: r, Most: r.Figures, Total: r.Figures})
	if r.Mode != Daily {
		return
	}
	if i := p.daily(r.Day, r.Assisted); i < 0 {
		p.Dailies = append(p.Dailies, r)
	} else if r.Rank() > p.Dailies[i].Rank() {
		p.Dailies[i] = r
	}
	slices.SortStableFunc(p.Dailies, func(a, b Result) int { return cmp.Compare(b.Day, a.Day) })
	p.Dailies = p.Dailies[:min(len(p.Dailies), dailiesKept)]
}
