package wire

import (
	"encoding/binary"
	"math"

	"sstui/audio/sfx"
	"sstui/game/sense"
)

// maxMessages is more than a sender puts in a line. Any further ones are passed over.
const maxMessages = 512

// decoder reads the lines that follow a header.
type decoder struct {
	cues    map[byte]sfx.Cue // by the sender's numbers
	shuffle uint64

	raw  []byte // what is left of the line
	lost bool   // the line ended within an item, or has one that this release does not know
}

func newDecoder(ids []string) *decoder {
	d := &decoder{cues: map[byte]sfx.Cue{}}
	for number, id := range ids[:min(len(ids), math.MaxUint8+1)] {
		if cue, ok := cueNamed[id]; ok {
			d.cues[byte(number)] = cue
		}
	}
	return d
}

// decode reports whether a line is whole. Every message that it gives is safe to hand to a mixer.
func (d *decoder) decode(encoded []byte) (Line, bool) {
	raw, err := text.AppendDecode(nil, encoded)
	end := len(raw) - checkBytes
	if err != nil || end < 1 || binary.BigEndian.Uint16(raw[end:]) != checksum(raw[:end]) {
		return Line{}, false
	}
	stamp, size := binary.Uvarint(raw[:end])
	if size <= 0 {
		return Line{}, false
	}
	line := Line{At: Time(stamp)}
	d.raw, d.lost = raw[size:end], false
	for at := line.At; len(d.raw) > 0 && !d.lost && len(line.Messages) < maxMessages; {
		if op := d.byte(); op >= opWait {
			at += Time(op - opWait)
		} else if m, ok := d.item(op); ok && !d.lost {
			line.Messages = append(line.Messages, Timed{m, at})
		}
	}
	return line, true
}

func (d *decoder) take(size int) []byte {
	if size > len(d.raw) {
		d.lost = true
		return make([]byte, size)
	}
	taken := d.raw[:size]
	d.raw = d.raw[size:]
	return taken
}

func (d *decoder) byte() byte { return d.take(1)[0] }

// item reads what follows an op, and reports whether that makes a message.
func (d *decoder) item(op byte) (Message, bool) {
	switch {
	case op&^musicFlag == opHold:
		return d.withMusic(Message{Action: Hold}, op), true
	case op&^(musicFlag|thrustFlag) == opFly:
		return d.withMusic(Flying(op&thrustFlag != 0, float64(binary.BigEndian.Uint16(d.take(2)))/heatSteps), op), true
	case op&0xf0 == opPlay:
		return d.shot(op)
	case op&0xf0 == opSonar:
		return d.scan(int(op - opSonar)), true
	case op&^(monoFlag|sonarFlag) == opMix:
		return d.mix(op), true
	case op == opAudition:
		channel := d.byte()
		return Message{Action: Audition, Channel: sfx.Channel(channel)}, int(channel) < len(sfx.Mix{}.Volumes)
	case op == opShuffle:
		d.shuffle = binary.BigEndian.Uint64(d.take(8))
		return Message{}, false
	}
	for action, bare := range bareOps {
		if op == bare {
			return Message{Action: action}, true
		}
	}
	d.lost = true
	return Message{}, false
}

func (d *decoder) withMusic(m Message, op byte) Message {
	if m.Music = op&musicFlag != 0; m.Music {
		m.Shuffle = d.shuffle
	}
	return m
}

func (d *decoder) shot(op byte) (Message, bool) {
	cue, known := d.cues[d.byte()]
	m := Message{Action: Play, Trigger: sfx.Trigger{Cue: cue}}
	for i, f := range fieldsOf(&m.Trigger) {
		if op&(1<<i) != 0 {
			f.restore(int8(d.byte()))
		}
	}
	return m, known && cue.OneShot()
}

func (d *decoder) scan(blips int) Message {
	m := Message{Action: Sonar}
	for range blips {
		cue, place := d.cues[d.byte()], d.byte()
		if direction := sense.Direction(place >> 4); cue.Sonar() && direction < sense.Directions {
			m.Scan.Add(sfx.Blip{Cue: cue, Direction: direction, Nearness: place & sfx.Nearest})
		}
	}
	return m
}

// mix leaves at their defaults any channels that the sender lacks.
func (d *decoder) mix(op byte) Message {
	m := Message{Action: SetMix, Mix: sfx.DefaultMix()}
	m.Mix.Mono, m.Mix.Sonar = op&monoFlag != 0, op&sonarFlag != 0
	volumes := d.take(int(d.byte()))
	for i := range min(len(volumes), len(m.Mix.Volumes)) {
		m.Mix.Volumes[i] = min(int(volumes[i]), sfx.FullVolume)
	}
	return m
}
