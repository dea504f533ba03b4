package render

import (
	"slices"
	"strconv"
	"strings"

	"sstui/game"
	"sstui/game/tick"
	"sstui/render/art"
	"sstui/render/canvas"
	"sstui/render/grid"
)

// course is a run's moments, laid over the columns of a chart.
type course struct {
	moments []game.Moment // from the start, a TimelineStep apart but for the last, which is the end
	end     tick.Count
	width   int
}

func courseOf(run *game.Run, width int) course {
	last := game.Moment{Stage: run.Stage.Number, Kills: run.Tally.Kills, HullShare: run.Ship.HullShare()}
	moments := slices.Concat([]game.Moment{{}}, run.Tally.Timeline, []game.Moment{last})
	moments[0].Stage, moments[0].HullShare = moments[1].Stage, 1
	return course{moments, max(run.Time, tick.Count(len(run.Tally.Timeline))*game.TimelineStep+1), width}
}

func (c *course) start(column int) tick.Count {
	return c.end * tick.Count(column) / tick.Count(c.width)
}

func (c *course) column(at tick.Count) int { return min(int(at*tick.Count(c.width)/c.end), c.width-1) }

// before returns the place of the moment that a time follows.
func (c *course) before(at tick.Count) int { return min(int(at/game.TimelineStep), len(c.moments)-2) }

// at returns the kills and the hull at a time, on a straight line between the moments round it.
func (c *course) at(at tick.Count) (kills, hull float64) {
	i := c.before(at)
	from, to, since := &c.moments[i], &c.moments[i+1], tick.Count(i)*game.TimelineStep
	share := (at - since).Share(game.TimelineStep)
	if i == len(c.moments)-2 {
		share = (at - since).Share(c.end - since)
	}
	return float64(from.Kills) + float64(share*float64(to.Kills-from.Kills)), from.HullShare + float64(share*(to.HullShare-from.HullShare))
}

// figures returns a column's kills a minute, and the lowest that its hull fell.
func (c *course) figures(column int) (rate, hull float64) {
	start, end := c.start(column), c.start(column+1)
	kills, hull := c.at(end)
	for _, moment := range c.moments[c.before(start)+1 : c.before(end)+1] {
		hull = min(hull, moment.HullShare)
	}
	since := max(0, min(start, end-game.TimelineStep))
	earlier, _ := c.at(since)
	return 60 * (kills - earlier) / max(end-since, 1).Seconds(), hull
}

// timeline paints hull and kills over the time of the run, above the numbers of its stages.
func (r *Renderer) timeline(run *game.Run, revives []tick.Count, area grid.Rect) {
	course := courseOf(run, area.W)
	rates, hulls := make([]float64, area.W), make([]float64, area.W)
	for x := range area.W {
		rates[x], hulls[x] = course.figures(x)
	}
	marks, key := make([]rune, area.W), ""
	for _, at := range revives {
		marks[min(course.column(at), area.W-2)], key = '↑', "↑ revived" // the last column is the end's
	}
	if run.Outcome == game.Lost {
		marks[area.W-1], key = '×', strings.TrimSpace(key+"  × destroyed")
	}
	hull := grid.Rect{X: area.X, Y: area.Y, W: area.W, H: (area.H - 3) / 3}
	for x, mark := range marks {
		if mark != 0 {
			hulls[x] = 0
			r.c.Put(hull.X+x, hull.Y+hull.H, mark, art.Danger.Bold())
		}
	}
	r.keyedHeading("HULL", key, hull)
	r.columns(hulls, 1, hull, canvas.Ramp{art.Danger, art.Amber, 0x3cb46c, 0x3cb46c})

	kills, most := grid.Rect{X: area.X, Y: hull.Y + hull.H + 1, W: area.W, H: area.H - 3 - hull.H}, slices.Max(rates)
	r.keyedHeading("KILLS A MINUTE", "peak "+strconv.FormatFloat(most, 'f', 0, 64), kills)
	r.columns(rates, max(most, 1), kills, canvas.Ramp{0x3888e8, 0x48b8f8, 0x7ce4ff})
	r.stageAxis(&course, area.X, area.Y+area.H-1)
}

// stageAxis numbers each stage where it starts.
func (r *Renderer) stageAxis(course *course, x, y int) {
	const word = "stage "
	r.c.Repeat(x, x+course.width-1, y, '─', canvas.Track.Plain())
	stage, labelled := 0, 0
	for i, moment := range course.moments {
		if moment.Stage == stage {
			continue
		}
		line := r.c.Write(art.Text.Plain())
		if i == 0 && course.moments[course.before(course.start(len(word)+2))].Stage == moment.Stage {
			line.Text(word)
		}
		stage = moment.Stage
		labelled = line.Int(stage).At(max(labelled+1, x+min(course.column(tick.Count(i)*game.TimelineStep), course.width-2)), y)
	}
}

// columns paints a bar chart in the rows under an area's heading, a column to each value, coloured by its height.
func (r *Renderer) columns(values []float64, most float64, area grid.Rect, colors canvas.Ramp) {
	for x, value := range values {
		for up := 0; float64(up) < value/most*float64(2*area.H); up++ {
			r.c.Dot(area.X+x, 2*(area.Y+area.H)+1-up, colors.At(value/most), '#')
		}
	}
}
