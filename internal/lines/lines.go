// Package lines is the plumbing of reader mode: typed lines or single keys in, plain lines out.
package lines

import (
	"bufio"
	"bytes"
	"io"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"sstui/internal/input"
)

// MaxLine is the longest line that is taken, in bytes.
const MaxLine = 1024

const (
	ctrlD = 0x04
	ctrlH = 0x08
	ctrlU = 0x15
	ctrlW = 0x17
)

// Kind is what ended a line.
type Kind uint8

// The kinds.
const (
	Typed   Kind = iota
	TooLong      // and its text is dropped
	Quit         // Ctrl-C, or Ctrl-D on an empty line
	Stop         // Ctrl-Z
)

// Line is what the player has typed.
type Line struct {
	Kind Kind
	Text string
}

// Chunk is the result of one read.
type Chunk struct {
	data []byte
	err  error
}

// Console reads only when asked, so that it leaves no read behind to take a key from whoever has the terminal next.
type Console struct {
	// Raw is set while the terminal does nothing for the program, which must then echo and end lines with CR LF.
	Raw bool

	in      io.Reader
	out     *bufio.Writer
	chunks  chan Chunk
	reading bool
	buffer  [4096]byte
	unread  []byte
	err     error

	line    []byte
	tooLong bool
	buried  bool // output has come under the line
	afterCR bool
	escape  escape
	decoder input.Decoder
}

// escape is how far into a key's escape sequence the typing is.
type escape uint8

const (
	outside escape = iota
	begun
	inside
)

// New returns a console on two streams.
func New(in io.Reader, out io.Writer) *Console {
	return &Console{in: in, out: bufio.NewWriter(out), chunks: make(chan Chunk, 1)}
}

// More starts a read, unless one is under way, and returns where it will arrive. Give that to Take.
// All that was read before must have been used.
func (c *Console) More() <-chan Chunk {
	if !c.reading {
		c.reading = true
		go func() {
			n, err := c.in.Read(c.buffer[:])
			c.chunks <- Chunk{c.buffer[:n], err}
		}()
	}
	return c.chunks
}

// Take keeps a chunk for Line and Keys.
func (c *Console) Take(chunk Chunk) { c.reading, c.unread, c.err = false, chunk.data, chunk.err }

// Ended returns why there will be no more input, once all of it has been used. At an ordinary end that is io.EOF.
func (c *Console) Ended() error {
	if len(c.unread) > 0 {
		return nil
	}
	return c.err
}

// Line returns the next whole line that has been read. It may end in LF, CR, both, or the end of the input.
func (c *Console) Line() (Line, bool) {
	for len(c.unread) > 0 {
		b, afterCR := c.unread[0], c.afterCR
		c.unread, c.afterCR = c.unread[1:], b == '\r' || b == 0 && afterCR
		switch {
		case b == '\n' && afterCR:
		case b == '\r' || b == '\n':
			return c.finish(), true
		case b == byte(input.CtrlC), b == ctrlD && len(c.line) == 0:
			c.finish()
			return Line{Kind: Quit}, true
		case b == byte(input.CtrlZ) && c.Raw:
			c.finish()
			return Line{Kind: Stop}, true
		default:
			c.edit(b)
		}
	}
	if c.err != nil && (c.typed() != "" || c.tooLong) {
		return c.finish(), true
	}
	return Line{}, false
}

func (c *Console) edit(b byte) {
	const firstFinal = '@' // of the bytes that end a sequence
	switch {
	case b == byte(input.Esc):
		c.escape = begun
	case c.escape == begun && (b == '[' || b == 'O'):
		c.escape = inside
	case c.escape == inside:
		if b >= firstFinal {
			c.escape = outside
		}
	case b == byte(input.Backspace) || b == ctrlH:
		_, size := utf8.DecodeLastRune(c.line)
		c.erase(len(c.line) - size)
	case b == ctrlW:
		c.erase(strings.LastIndex(strings.TrimRight(string(c.line), " "), " ") + 1)
	case b == ctrlU:
		c.erase(0)
	case b < ' ' && b != '\t':
	case len(c.line) == MaxLine:
		c.tooLong = true
	default:
		c.escape, c.line = outside, append(c.line, max(b, ' '))
		if r, size := utf8.DecodeLastRune(c.line); r != utf8.RuneError && unicode.IsGraphic(r) {
			c.echo(string(c.line[len(c.line)-size:]))
		}
	}
}

func (c *Console) erase(from int) {
	c.echo(strings.Repeat("\b \b", utf8.RuneCount(c.line[from:])))
	c.line, c.tooLong = c.line[:from], c.tooLong && from > 0
}

func (c *Console) echo(text string) {
	if c.Raw {
		_, _ = c.out.WriteString(text) // Flush tells of any error
	}
}

func (c *Console) finish() Line {
	line := Line{Text: strings.TrimSpace(c.typed())}
	if c.tooLong {
		line = Line{Kind: TooLong}
	}
	c.echo("\r\n")
	c.line, c.tooLong, c.escape = c.line[:0], false, outside
	return line
}

// Keys returns all that has been read, as single keys. It is valid until the next call.
func (c *Console) Keys(now time.Time) []input.Event {
	data := c.unread
	if c.unread = nil; len(data) == 0 {
		if at, waiting := c.KeysDue(); waiting && !now.Before(at) {
			return c.decoder.Expire(now)
		}
		return nil
	}
	if c.afterCR && data[0] == '\n' {
		data = data[1:]
	}
	c.afterCR = bytes.HasSuffix(data, []byte{'\r'})
	return c.decoder.Feed(data, now)
}

// KeysDue returns when to call Keys though nothing more has been read, if an ESC waits to be told from an arrow.
func (c *Console) KeysDue() (at time.Time, ok bool) { return c.decoder.Due(0) }

// Say adds a line to the output. What was half typed is shown again once the output is sent.
func (c *Console) Say(text string) {
	if len(c.line) > 0 && !c.buried {
		c.echo("\r\n")
		c.buried = true
	}
	if c.Raw {
		text += "\r"
	}
	_, _ = c.out.WriteString(text + "\n") // Flush tells of any error
}

// typed returns the line so far, without what cannot be shown, such as a byte order mark.
func (c *Console) typed() string {
	return strings.Map(func(r rune) rune {
		if r == utf8.RuneError || !unicode.IsGraphic(r) {
			return -1
		}
		return r
	}, string(c.line))
}

// Flush sends the output.
func (c *Console) Flush() error {
	if c.buried {
		c.echo(c.typed())
		c.buried = false
	}
	return c.out.Flush()
}
