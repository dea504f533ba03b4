// Package rng is a seeded random stream that can be stored, and that gives the same values on every CPU.
package rng

import (
	"encoding/hex"
	"math"
	"math/rand/v2"

	"sstui/game/geom"
)

// Stream is a sequence of random values. Copying it copies its place in the sequence.
type Stream struct{ pcg rand.PCG }

// New returns the stream for a seed. Different purposes give unrelated streams from one seed.
func New(seed, purpose uint64) Stream {
	var s Stream
	s.pcg.Seed(scramble(seed), scramble(purpose^scramble(seed)))
	return s
}

// scramble is SplitMix64's output function. It keeps neighbouring seeds from starting alike.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Uint64 returns 64 random bits.
func (s *Stream) Uint64() uint64 { return s.pcg.Uint64() }

// Float returns a value from 0 up to, but not including, 1.
func (s *Stream) Float() float64 { return float64(float64(s.Uint64()>>11) / (1 << 53)) }

// Below returns a whole number from 0 up to, but not including, n.
func (s *Stream) Below(n int) int { return int(s.Float() * float64(n)) }

// Between returns a value from low to high.
func (s *Stream) Between(low, high float64) float64 { return geom.Lerp(low, high, s.Float()) }

// Around returns a value from -reach to reach.
func (s *Stream) Around(reach float64) float64 { return s.Between(-reach, reach) }

// Chance is true with the given probability.
func (s *Stream) Chance(probability float64) bool { return s.Float() < probability }

// Angle returns a direction.
func (s *Stream) Angle() float64 { return s.Around(math.Pi) }

// InDisc returns a point spread evenly within a radius of the origin.
func (s *Stream) InDisc(radius float64) geom.Vec {
	return geom.Polar(s.Angle(), radius*math.Sqrt(s.Float()))
}

// InSquare returns a point with each coordinate from -reach to reach.
func (s *Stream) InSquare(reach float64) geom.Vec { return geom.V(s.Around(reach), s.Around(reach)) }

// Normal returns a normally distributed value with mean 0 and deviation 1.
func (s *Stream) Normal() float64 {
	return geom.Polar(s.Angle(), math.Sqrt(-2*geom.Log(1-s.Float()))).X
}

// Weighted returns an index below n, each as likely as its weight, or -1 if all weights are zero.
func (s *Stream) Weighted(n int, weight func(i int) float64) int {
	total := 0.0
	for i := range n {
		total += float64(weight(i))
	}
	left, last := float64(s.Float()*total), -1
	for i := range n {
		if w := float64(weight(i)); w > 0 {
			if left -= w; left < 0 {
				return i
			}
			last = i
		}
	}
	return last
}

// MarshalText stores the stream's place.
func (s Stream) MarshalText() ([]byte, error) {
	state, err := s.pcg.MarshalBinary()
	return hex.AppendEncode(nil, state), err
}

// UnmarshalText restores a stored place.
func (s *Stream) UnmarshalText(text []byte) error {
	state, err := hex.AppendDecode(nil, text)
	if err != nil {
		return err
	}
	return s.pcg.UnmarshalBinary(state)
}
