package dsp

import "math"

const (
	// lookAheadFrames is how far the sound lags the detector: 6 ms.
	lookAheadFrames = 288
	// planFrames is how often the gain's course is reconsidered.
	planFrames = 32
	// detectorReleaseFrames sets how fast the detector lets go: 2.5 ms.
	detectorReleaseFrames = 120
	// detectorMinDB is the least reduction from which the detector's pace is worked out.
	detectorMinDB = 2
	// releaseStepDB is the rise that one release time buys.
	releaseStepDB = 5
	makeUpPower   = -0.6
	// settledWithin is how near 1 a gain counts as 1, which lets quiet sound skip the trigonometry.
	settledWithin = 1e-9
)

// releaseShares is the share of the release time that a 5 dB rise takes when
// the gain is 0, 4, 8 and 12 dB short of its target.
var releaseShares = [4]float64{0.98, 0.42, 0.16, 0.09}

var slowestDetectorPace = detectorPace(detectorMinDB)

// Dynamics are a compressor's settings, as Web Audio names them.
type Dynamics struct {
	ThresholdDB    float64
	KneeDB         float64 // runs up from the threshold
	Ratio          float64
	AttackSeconds  float64
	ReleaseSeconds float64
	// Prompt leaves out the look-ahead, and its delay.
	Prompt bool
}

// Compressor is Chromium's DynamicsCompressorNode: it has make-up gain, looks
// 6 ms ahead and gives both channels one gain.
type Compressor struct {
	curve                       curve
	makeUp                      float64
	attackFrames, releaseFrames float64

	detector float64 // the gain that the signal asks for
	level    float64 // the smoothed gain, on an arcsine scale

	// Until the next plan, each frame takes level to level*scale + offset.
	scale, offset float64
	untilPlan     int
	widestGapDB   float64 // since the last release

	delay  [lookAheadFrames]Frame
	head   int
	prompt bool
}

// NewCompressor makes a compressor. Like the browser's, it ducks its first
// 0.2 s, even below the threshold.
func NewCompressor(d Dynamics) *Compressor {
	c := newCurve(d)
	return &Compressor{
		curve:         c,
		makeUp:        math.Pow(c.at(1), makeUpPower),
		attackFrames:  d.AttackSeconds * Rate,
		releaseFrames: d.ReleaseSeconds * Rate,
		level:         1,
		prompt:        d.Prompt,
	}
}

// NewSettledCompressor makes a compressor that is already past its start-up duck.
func NewSettledCompressor(d Dynamics) *Compressor {
	c := NewCompressor(d)
	c.detector = 1
	return c
}

// Process compresses the block.
func (c *Compressor) Process(block []Frame) {
	for i, in := range block {
		if c.untilPlan == 0 {
			c.plan()
			c.untilPlan = planFrames
		}
		c.untilPlan--
		c.detect(max(math.Abs(in[0]), math.Abs(in[1])))

		gain := c.makeUp
		if c.level = c.level*c.scale + c.offset; c.level < 1 {
			gain *= math.Sin(math.Pi / 2 * c.level)
		} else {
			c.level = 1
		}
		out := in
		if !c.prompt {
			out, c.delay[c.head] = c.delay[c.head], in
			if c.head++; c.head == lookAheadFrames {
				c.head = 0
			}
		}
		block[i] = Frame{out[0] * gain, out[1] * gain}
	}
}

// detect follows the gain that a sample of this size asks for: down at once, up gradually.
func (c *Compressor) detect(size float64) {
	if size <= c.curve.threshold {
		c.detector += (1 - c.detector) * slowestDetectorPace
		return
	}
	wanted := c.curve.at(size) / size
	if wanted < c.detector {
		c.detector = wanted
		return
	}
	c.detector += (wanted - c.detector) * detectorPace(max(detectorMinDB, -ToDB(wanted)))
}

func detectorPace(reductionDB float64) float64 {
	return FromDB(reductionDB/detectorReleaseFrames) - 1
}

// plan settles how the level moves for the next planFrames.
func (c *Compressor) plan() {
	if c.level == 1 && c.detector > 1-settledWithin {
		c.scale, c.offset, c.widestGapDB = 1, 0, 0
		return
	}
	target := 2 / math.Pi * math.Asin(c.detector)
	gapDB := 1.0
	if target > 0 {
		gapDB = math.Abs(ToDB(c.level / target))
	}
	if target > c.level {
		c.widestGapDB = 0
		c.scale, c.offset = FromDB(releaseStepDB/(c.releaseFrames*releaseShare(gapDB))), 0
		return
	}
	c.widestGapDB = max(c.widestGapDB, gapDB)
	c.scale = math.Pow(0.25/max(c.widestGapDB, 0.5), 1/c.attackFrames)
	c.offset = target * (1 - c.scale)
}

// releaseShare is the cubic through releaseShares, in Newton's form.
func releaseShare(gapDB float64) float64 {
	x, y := min(gapDB/4, 3), releaseShares
	first, second, third := y[1]-y[0], y[2]-2*y[1]+y[0], y[3]-3*y[2]+3*y[1]-y[0]
	return y[0] + x*(first+(x-1)/2*(second+(x-2)/3*third))
}

// curve maps an input level to an output level: straight up to the threshold,
// bending through the knee, then at the ratio.
type curve struct {
	threshold, kneeEnd float64
	bend               float64
	kneeEndOut         float64
	slope              float64 // dB out for each dB in, past the knee
}

func newCurve(d Dynamics) curve {
	c := curve{threshold: FromDB(d.ThresholdDB), kneeEnd: FromDB(d.ThresholdDB + d.KneeDB), slope: 1 / d.Ratio}
	// Bisect for the bend that leaves the knee at the ratio's slope.
	low, high := 0.1, 10000.0
	for range 40 {
		c.bend = math.Sqrt(low * high)
		c.kneeEndOut = c.knee(c.kneeEnd)
		if math.Exp(-c.bend*(c.kneeEnd-c.threshold))*c.kneeEnd/c.kneeEndOut < c.slope {
			high = c.bend
		} else {
			low = c.bend
		}
	}
	return c
}

func (c *curve) knee(x float64) float64 {
	return c.threshold + (1-math.Exp(-c.bend*(x-c.threshold)))/c.bend
}

// at is the output level for an input level x above the threshold.
func (c *curve) at(x float64) float64 {
	if x < c.kneeEnd {
		return c.knee(x)
	}
	return c.kneeEndOut * math.Exp(c.slope*math.Log(x/c.kneeEnd))
}
