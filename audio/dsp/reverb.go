package dsp

import "math"

const (
	// roomSeconds is how long the tail takes to fall by 60 dB.
	roomSeconds = 0.6
	// roomFrames is the size of each delay line: a power of two, longer than any delay.
	roomFrames = 4096
	// roomBrightness is how much of each sample passes the walls' low-pass at once.
	roomBrightness = 0.7
	diffusion      = 0.6
	// tailGain makes the room about as loud as the sound that it is sent.
	tailGain = 0.9
)

// Delays are in frames, and prime so that echoes never pile up.
var (
	reflections = [...]struct {
		delay       int
		left, right float64
	}{{523, 0.42, 0.16}, {907, -0.14, 0.36}, {1297, 0.27, -0.1}, {1801, 0.08, -0.23}, {2311, -0.15, 0.15}}
	diffuserDelays = [...]int{241, 557}
	tailDelays     = [...]int{1123, 1499, 1867, 2243}
)

type delayLine [roomFrames]float32

func (d *delayLine) at(frame int) *float32 { return &d[frame&(roomFrames-1)] }

// Reverb adds a small room to the dry sound: five early reflections, and a tail
// from four delay lines that feed each other.
type Reverb struct {
	send     float64
	feedback [len(tailDelays)]float32
	damped   [len(tailDelays)]float32
	now      int

	heard     delayLine
	diffusers [len(diffuserDelays)]delayLine
	tails     [len(tailDelays)]delayLine
}

// NewReverb makes a room that hears the share send of the sound.
func NewReverb(send float64) *Reverb {
	r := &Reverb{send: send}
	for i, delay := range tailDelays {
		r.feedback[i] = float32(FromDB(-60 * float64(delay) / Rate / roomSeconds))
	}
	return r
}

// Process adds the room's answer to the block.
func (r *Reverb) Process(block []Frame) {
	for i := range block {
		sent := (block[i][0] + block[i][1]) / 2 * r.send
		*r.heard.at(r.now) = float32(sent)
		left, right := r.tail(r.diffuse(float32(sent)))
		for j := range reflections {
			wall := &reflections[j]
			echo := float64(*r.heard.at(r.now - wall.delay))
			left, right = left+echo*wall.left, right+echo*wall.right
		}
		block[i][0] += left
		block[i][1] += right
		r.now++
	}
}

func (r *Reverb) diffuse(x float32) float32 {
	for i := range r.diffusers {
		held := *r.diffusers[i].at(r.now - diffuserDelays[i])
		fed := flushed(x + diffusion*held)
		*r.diffusers[i].at(r.now), x = fed, held-diffusion*fed
	}
	return x
}

func (r *Reverb) tail(x float32) (left, right float64) {
	for i := range r.damped {
		echo := *r.tails[i].at(r.now - tailDelays[i]) * r.feedback[i]
		r.damped[i] = flushed(r.damped[i] + roomBrightness*(echo-r.damped[i]))
	}
	// A Hadamard matrix mixes the lines and keeps their energy.
	a, b, c, d := r.damped[0]+r.damped[1], r.damped[0]-r.damped[1], r.damped[2]+r.damped[3], r.damped[2]-r.damped[3]
	for i, mixed := range [...]float32{a + c, b + d, a - c, b - d} {
		*r.tails[i].at(r.now) = (x + mixed) / 2
	}
	return float64(r.damped[0]-r.damped[3]) * tailGain, float64(r.damped[1]-r.damped[2]) * tailGain
}

func flushed(x float32) float32 {
	if math.Abs(float64(x)) < inaudible {
		return 0
	}
	return x
}
