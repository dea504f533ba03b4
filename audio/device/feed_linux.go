package device

import (
	"context"
	"encoding/binary"
	"math"

	"sstui/audio/dsp"
)

const (
	// frameBytes is the size of a frame on the wire: two little-endian 32-bit floats.
	frameBytes = 8
	// packetFrames is the most that is rendered and sent at once.
	packetFrames = 512
)

func backends() []backend {
	return []backend{{"PulseAudio", playPulse, always}, {"aplay", playAplay, ifItPlayed}}
}

// packet is the reused room in which frames become bytes.
type packet struct {
	frames [packetFrames]dsp.Frame
	bytes  [packetFrames * frameBytes]byte
}

// fill renders the feed's next frames. The bytes last until the next call.
func (p *packet) fill(f *feed, frames int) []byte {
	f.Stream(p.frames[:frames])
	out := p.bytes[:0]
	for _, frame := range p.frames[:frames] {
		for _, x := range frame {
			out = binary.LittleEndian.AppendUint32(out, math.Float32bits(float32(x)))
		}
	}
	return out
}

// rest waits for an idle source to wake, without alarming the watchdog.
func (f *feed) rest(ctx context.Context) {
	f.resting.Store(true)
	defer f.resting.Store(false)
	f.source.Wait(ctx)
}
