package wire

import (
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"strings"

	"sstui/audio/sfx"
)

// The stream is lines of plain text, which pass through a terminal driver and do no harm on a screen.
// docs/cue-stream.md gives the format.
const (
	magic = "sstui-cues"
	// Version changes only when an older listener could not make sense of the stream.
	Version = 1
)

// Each item in a line starts with one of these bytes. Flags are added to some.
const (
	opHold      = 0x00 // + musicFlag
	opFly       = 0x04 // + musicFlag + thrustFlag
	opHushAll   = 0x08
	opCutEngine = 0x09
	opSkipTrack = 0x0a
	opShuffle   = 0x0b
	opAudition  = 0x0c
	opPlay      = 0x10 // + a bit for each figure that follows
	opSonar     = 0x20 // + how many blips follow
	opMix       = 0x30 // + monoFlag + sonarFlag
	opWait      = 0x80 // + milliseconds

	musicFlag, thrustFlag = 1, 2
	monoFlag, sonarFlag   = 1, 2
	longestWait           = 0x7f
	checkBytes            = 2
)

var (
	text = base64.RawStdEncoding
	// bareOps are the actions that have no fields.
	bareOps = map[Action]byte{HushAll: opHushAll, CutEngine: opCutEngine, SkipTrack: opSkipTrack}
)

// Header starts a stream. It names the cues, so that a listener of another release, which numbers them otherwise,
// still plays those that it has. Its first newline ends whatever came before.
func Header() []byte {
	var ids []string
	for _, cue := range sfx.Cues() {
		ids = append(ids, cue.String())
	}
	return fmt.Appendf(nil, "\n%s %d %s\n", magic, Version, strings.Join(ids, " "))
}

// Encoder makes the lines that follow a Header.
type Encoder struct {
	raw, line []byte
	at        Time
	shuffle   uint64
}

// Begin starts a line. With no messages, it shows that the sender is still there.
func (e *Encoder) Begin(at Time) { e.raw, e.at = binary.AppendUvarint(e.raw[:0], uint64(at)), at }

// Size is how long the line is so far.
func (e *Encoder) Size() int { return text.EncodedLen(len(e.raw)+checkBytes) + len("\n") }

// Line returns the line, which lasts until the next call.
func (e *Encoder) Line() []byte {
	e.line = append(text.AppendEncode(e.line[:0], binary.BigEndian.AppendUint16(e.raw, checksum(e.raw))), '\n')
	return e.line
}

func checksum(raw []byte) uint16 { return uint16(crc32.ChecksumIEEE(raw)) }

// Add appends a message to the line.
func (e *Encoder) Add(m *Timed) {
	for e.at < m.At {
		wait := min(m.At-e.at, longestWait)
		e.raw, e.at = append(e.raw, opWait+byte(wait)), e.at+wait
	}
	if m.State() && m.Music && m.Shuffle != e.shuffle {
		e.raw, e.shuffle = binary.BigEndian.AppendUint64(append(e.raw, opShuffle), m.Shuffle), m.Shuffle
	}
	switch m.Action {
	case Hold:
		e.raw = append(e.raw, opHold+flag(m.Music, musicFlag))
	case Fly:
		e.raw = append(e.raw, opFly+flag(m.Music, musicFlag)+flag(m.Thrusting, thrustFlag))
		e.raw = binary.BigEndian.AppendUint16(e.raw, storedHeat(m.Heat))
	case Play:
		op := len(e.raw)
		e.raw = append(e.raw, opPlay, byte(m.Trigger.Cue))
		for i, f := range fieldsOf(&m.Trigger) {
			if stored := f.stored(); stored != 0 {
				e.raw[op] += 1 << i
				e.raw = append(e.raw, byte(stored))
			}
		}
	case SetMix:
		e.raw = append(e.raw, opMix+flag(m.Mix.Mono, monoFlag)+flag(m.Mix.Sonar, sonarFlag), byte(len(m.Mix.Volumes)))
		for _, volume := range m.Mix.Volumes {
			e.raw = append(e.raw, byte(min(max(volume, 0), sfx.FullVolume)))
		}
	case Audition:
		e.raw = append(e.raw, opAudition, byte(m.Channel))
	case Sonar:
		e.raw = append(e.raw, opSonar+byte(m.Scan.Count))
		for _, b := range m.Scan.Blips[:m.Scan.Count] {
			e.raw = append(e.raw, byte(b.Cue), byte(b.Direction)<<4|b.Nearness)
		}
	default:
		e.raw = append(e.raw, bareOps[m.Action])
	}
}

func flag(set bool, bit byte) byte {
	if set {
		return bit
	}
	return 0
}
