package dsp

// faderStep takes a fader from one end to the other in 30 ms, which is too slow to click.
const faderStep = 1 / (0.03 * Rate)

// Fader is a gain from 0 to 1 that glides to where it is set. The zero Fader is shut.
type Fader struct{ value, target float64 }

// Set starts a glide.
func (f *Fader) Set(gain float64) { f.target = gain }

// Settle ends the glide at once, for a fader that nothing is passing through.
func (f *Fader) Settle() { f.value = f.target }

func (f *Fader) restsAt(gain float64) bool { return f.value == gain && f.target == gain }

func (f *Fader) next() float64 {
	f.value = min(max(f.target, f.value-faderStep), f.value+faderStep)
	return f.value
}

// Process scales the block.
func (f *Fader) Process(block []Frame) {
	if f.restsAt(1) {
		return
	}
	for i := range block {
		gain := f.next()
		block[i][0] *= gain
		block[i][1] *= gain
	}
}

// Narrow takes the fader as the block's stereo width: at 0 both sides have their mean.
func (f *Fader) Narrow(block []Frame) {
	if f.restsAt(1) {
		return
	}
	for i, frame := range block {
		middle, side := (frame[0]+frame[1])/2, f.next()*(frame[0]-frame[1])/2
		block[i] = Frame{middle + side, middle - side}
	}
}
