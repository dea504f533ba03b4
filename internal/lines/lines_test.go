package lines

import (
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"sstui/internal/input"
)

func readAll(c *Console) (all []Line) {
	for {
		if line, ok := c.Line(); ok {
			all = append(all, line)
		} else if c.Ended() != nil {
			return all
		} else {
			c.Take(<-c.More())
		}
	}
}

func TestLinesHoweverTheyAreSaved(t *testing.T) {
	want := []Line{{Text: "go n"}, {}, {Text: "1"}}
	for name, text := range map[string]string{
		"LF":            "go n\n\n1\n",
		"CRLF":          "go n\r\n\r\n1\r\n",
		"CR":            "go n\r\r1\r",
		"no last end":   "go n\n\n1",
		"marked, loose": "\ufeff go\tn \n \n1\n",
		"UTF-16":        "\xff\xfeg\x00o\x00 \x00n\x00\r\x00\n\x00\r\x00\n\x001\x00\r\x00\n\x00",
		"edited":        "oops\x15go é\x7fx y\x17\b\b\x1b[1;5An\r\r\x1bOP1\r",
	} {
		for _, in := range []io.Reader{strings.NewReader(text), iotest.OneByteReader(strings.NewReader(text)), iotest.DataErrReader(strings.NewReader(text))} {
			if got := readAll(New(in, io.Discard)); !slices.Equal(got, want) {
				t.Errorf("%s: %+v", name, got)
			}
		}
	}
}

func TestALongLineIsDroppedWhole(t *testing.T) {
	longest := strings.Repeat("a", MaxLine)
	got := readAll(New(strings.NewReader(longest+"\n"+strings.Repeat(longest, 100)+"\nok\n"), io.Discard))
	if !slices.Equal(got, []Line{{Text: longest}, {Kind: TooLong}, {Text: "ok"}}) {
		t.Errorf("%d lines, the last %+v", len(got), got[len(got)-1])
	}
}

func TestARawTerminalGetsEchoAndKeepsAHalfTypedLine(t *testing.T) {
	var out strings.Builder
	c := New(strings.NewReader("hi\x7f\x1b]\u009b"), &out)
	c.Raw = true
	c.Take(<-c.More())
	c.Line()
	c.Say("One.")
	c.Say("Two.")
	if err := c.Flush(); err != nil || out.String() != "hi\b \b]\r\nOne.\r\nTwo.\r\nh]" {
		t.Errorf("%q, %v", out.String(), err)
	}
}

func TestControlKeys(t *testing.T) {
	c := New(strings.NewReader("a\x04\x1ab\x03\x04"), io.Discard)
	c.Raw = true
	if got := readAll(c); !slices.Equal(got, []Line{{Kind: Stop}, {Kind: Quit}, {Kind: Quit}}) {
		t.Errorf("%+v", got)
	}
}

func TestKeysFollowALineWithoutItsEnd(t *testing.T) {
	c, now := New(strings.NewReader("\r\nw\x1b"), io.Discard), time.Now()
	c.Take(<-c.More())
	c.Line()
	if keys := c.Keys(now); len(keys) != 1 || keys[0].Key != 'w' {
		t.Fatalf("%+v", keys)
	}
	due, _ := c.KeysDue()
	if keys := c.Keys(due); len(keys) != 1 || keys[0].Key != input.Esc {
		t.Errorf("%+v", keys)
	}
}
