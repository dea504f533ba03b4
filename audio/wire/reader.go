package wire

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"sstui/audio/sfx"
)

const (
	// maxForeignBytes is how much in a row may be something else, such as a login banner. It bounds a line too.
	maxForeignBytes = 64 << 10
	// quotedRunes is how much of that a message repeats.
	quotedRunes = 40
)

// Fault says why an input is not a cue stream that this release can play.
type Fault string

func (f Fault) Error() string { return string(f) }

// Line is what a sender wrote at once.
type Line struct {
	// Fresh is set on a header, which has nothing else: a game begins, and with it a new clock.
	Fresh    bool
	At       Time
	Messages []Timed
}

// Reader reads a cue stream. It passes over lines that are damaged or foreign.
type Reader struct {
	// Foreign, if set, hears of the first line that comes before the header.
	Foreign func(quoted string)

	lines   *bufio.Scanner
	decoder *decoder // nil before the first header
	skipped int      // bytes in a row
	quoted  string   // the first line of them
}

// NewReader returns a reader of input.
func NewReader(input io.Reader) *Reader {
	r := &Reader{lines: bufio.NewScanner(input)}
	r.lines.Buffer(nil, maxForeignBytes)
	return r
}

// Next waits for a line. Its error is io.EOF at the end of a stream, a Fault, or the input's own.
func (r *Reader) Next() (Line, error) {
	for r.skipped < maxForeignBytes && r.lines.Scan() {
		line := bytes.TrimSpace(bytes.TrimPrefix(r.lines.Bytes(), []byte("\ufeff")))
		if rest, ok := bytes.CutPrefix(line, []byte(magic+" ")); ok {
			return Line{Fresh: true}, r.begin(strings.Fields(string(rest)))
		}
		if r.decoder != nil {
			if decoded, ok := r.decoder.decode(line); ok {
				r.skipped, r.quoted = 0, ""
				return decoded, nil
			}
		}
		r.skip(line)
	}
	return Line{}, r.end()
}

func (r *Reader) begin(words []string) error {
	switch version, err := strconv.Atoi(words[0]); {
	case err != nil || version < 1:
		return Fault(fmt.Sprintf("the cue stream's header is damaged: its version is %.*q", quotedRunes, words[0]))
	case version > Version:
		return Fault(fmt.Sprintf("the cue stream is version %d, and this sstui plays up to version %d: update sstui on this machine", version, Version))
	}
	r.decoder, r.skipped, r.quoted = newDecoder(words[1:]), 0, ""
	return nil
}

func (r *Reader) skip(line []byte) {
	if r.skipped += len(r.lines.Bytes()) + len("\n"); r.quoted != "" || len(line) == 0 {
		return
	}
	if r.quoted = fmt.Sprintf("%.*q", quotedRunes, line); r.decoder == nil && r.Foreign != nil {
		r.Foreign(r.quoted)
	}
}

func (r *Reader) end() error {
	err := r.lines.Err()
	tooMuch := r.skipped >= maxForeignBytes || errors.Is(err, bufio.ErrTooLong)
	switch {
	case err != nil && !tooMuch:
		return err
	case r.decoder != nil && !tooMuch:
		return io.EOF
	case r.decoder != nil:
		return Fault(fmt.Sprintf("the cue stream has given way to something else, for over %d kB", maxForeignBytes>>10))
	case r.quoted != "":
		return Fault("the input is not a cue stream: it starts with " + r.quoted)
	case tooMuch:
		return Fault(fmt.Sprintf("the input is not a cue stream: its first %d kB hold no header", maxForeignBytes>>10))
	}
	return Fault("the input ended before any cue stream came: see that the command before the pipe works alone")
}

// cueNamed finds this release's cues by their ids.
var cueNamed = func() map[string]sfx.Cue {
	named := map[string]sfx.Cue{}
	for _, cue := range sfx.Cues() {
		named[cue.String()] = cue
	}
	return named
}()
