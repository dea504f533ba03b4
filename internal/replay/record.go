// Package replay stores runs: a snapshot to go on from, and a replay to watch or to verify.
//
// Both are made of records. A snapshot is one keyframe, which holds a whole state. A replay is the commands of every
// tick, with a keyframe about every 15 s and at both ends. Each record names its own format version and rules, so a later
// release can append to what an earlier one began. docs/replays.md describes the bytes.
package replay

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"sync"

	"sstui/game"
	"sstui/game/tick"
)

// The limits of what is read, and so of what is written.
const (
	MaxSize             = 128 << 20 // bytes of a replay
	MaxTicks tick.Count = 24 * 60 * 60 * tick.Rate

	maxBody    = 8 << 20 // bytes of a record, packed or not
	maxRecords = 1 << 18
	// maxStretch is the most ticks between keyframes. It bounds how long a seek takes, and how far a contrived state
	// can grow.
	maxStretch tick.Count = 60 * tick.Rate
)

// Every refusal to read is one of these.
var (
	ErrDamaged  = errors.New("damaged")
	ErrNewer    = errors.New("made by a newer release")
	ErrTooLarge = errors.New("too large")
)

// damage is ErrDamaged, and unwraps to its cause.
type damage struct{ cause error }

func damaged(format string, args ...any) error { return damage{fmt.Errorf(format, args...)} }

func (d damage) Error() string        { return fmt.Sprintf("%v: %v", ErrDamaged, d.cause) }
func (d damage) Is(target error) bool { return target == ErrDamaged }
func (d damage) Unwrap() error        { return d.cause }

// ourRules is the fingerprint of this release's rules.
var ourRules = sync.OnceValue(game.Fingerprint)

type kind uint8

const (
	keyframeKind kind = 'K'
	movesKind    kind = 'M'
	endKind      kind = 'E' // closes a file, so that one cut short between records is noticed
)

// header is laid out the same in every version, so that any release can tell a newer record from a damaged one.
type header struct {
	Kind    kind
	Version uint16
	Rules   uint64
	Tick    uint32 // of a keyframe or the end, or the one before the first move
	Ticks   uint16 // of moves
	Stage   uint8  // of a keyframe
	Size    uint32 // of the body
	BodySum uint32
}

// headerSize counts the header's own checksum, which follows it.
var headerSize = binary.Size(header{}) + crc32.Size

type record struct {
	header
	body []byte
}

func (h *header) start() tick.Count { return tick.Count(h.Tick) }
func (h *header) end() tick.Count   { return h.start() + tick.Count(h.Ticks) }

func newRecord(h header, body []byte) record {
	h.Version, h.Rules, h.Size, h.BodySum = version(), ourRules(), uint32(len(body)), crc32.ChecksumIEEE(body)
	return record{h, body}
}

func (r *record) appendTo(out []byte) []byte {
	from := len(out)
	out, _ = binary.Append(out, binary.LittleEndian, &r.header) // it fails only for a type of no fixed size
	out = binary.LittleEndian.AppendUint32(out, crc32.ChecksumIEEE(out[from:]))
	return append(out, r.body...)
}

// readRecord returns io.EOF only if no byte of another record is left.
func readRecord(in io.Reader) (record, error) {
	var r record
	head := make([]byte, headerSize)
	if _, err := io.ReadFull(in, head); errors.Is(err, io.EOF) {
		return r, err
	} else if err != nil {
		return r, cutShort(err)
	}
	n, _ := binary.Decode(head, binary.LittleEndian, &r.header)
	switch {
	case crc32.ChecksumIEEE(head[:n]) != binary.LittleEndian.Uint32(head[n:]) || r.Version == 0:
		return r, damaged("a record's header fails its checksum")
	case r.Version > version():
		return r, fmt.Errorf("%w: it has format %d, and this release reads up to %d", ErrNewer, r.Version, version())
	case r.Size > maxBody:
		return r, errLargeRecord
	}
	r.body = make([]byte, r.Size)
	if _, err := io.ReadFull(in, r.body); err != nil {
		return r, cutShort(err)
	}
	if crc32.ChecksumIEEE(r.body) != r.BodySum {
		return r, damaged("the record of tick %d fails its checksum", r.Tick)
	}
	return r, nil
}

var errLargeRecord = fmt.Errorf("%w: a state takes over %d MiB", ErrTooLarge, maxBody>>20)

func cutShort(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return damaged("it is cut short")
	}
	return err
}
