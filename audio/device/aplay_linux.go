package device

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sys/unix"

	"sstui/audio/dsp"
)

const (
	aplayPeriodFrames = packetFrames / 2
	aplayBufferFrames = 5 * aplayPeriodFrames // 27 ms
	// pipeBytes is the smallest pipe that Linux makes. The default holds 170 ms of sound.
	pipeBytes = 4096
	// complaintBytes is how much of aplay's latest error output is kept.
	complaintBytes = 512
)

func playAplay(ctx context.Context, f *feed) error {
	stdin, pipe, err := os.Pipe()
	if err != nil {
		return err
	}
	defer pipe.Close()
	// If the pipe stays large the sound is only later.
	_, _ = unix.FcntlInt(stdin.Fd(), unix.F_SETPIPE_SZ, pipeBytes)

	cmd := exec.CommandContext(ctx, "aplay", "--quiet", "--file-type=raw", "--format=FLOAT_LE", "--channels=2",
		"--rate="+strconv.Itoa(dsp.Rate),
		"--period-size="+strconv.Itoa(aplayPeriodFrames), "--buffer-size="+strconv.Itoa(aplayBufferFrames))
	var said complaint
	cmd.Stdin, cmd.Stderr, cmd.WaitDelay = stdin, &said, 100*time.Millisecond
	err = cmd.Start()
	stdin.Close()
	if errors.Is(err, exec.ErrNotFound) {
		return errors.New("not installed")
	}
	if err != nil {
		return err
	}

	defer context.AfterFunc(ctx, func() { pipe.Close() })()
	for p := new(packet); err == nil; {
		if f.source.Idle() {
			f.rest(ctx)
		}
		_, err = pipe.Write(p.fill(f, aplayPeriodFrames))
	}
	_ = cmd.Wait() // ProcessState tells more than the error
	if line := said.lastLine(); line != "" {
		return errors.New(line)
	}
	return fmt.Errorf("it ended (%v)", cmd.ProcessState)
}

// complaint keeps the end of what a program wrote.
type complaint struct{ tail []byte }

func (c *complaint) Write(p []byte) (int, error) {
	c.tail = append(c.tail, p...)
	c.tail = c.tail[max(0, len(c.tail)-complaintBytes):]
	return len(p), nil
}

// lastLine drops the prefix from a line such as "aplay: main:831: audio open error: ...".
func (c *complaint) lastLine() string {
	text := strings.TrimSpace(string(c.tail))
	line := text[strings.LastIndexByte(text, '\n')+1:]
	if parts := strings.SplitN(line, ": ", 3); len(parts) == 3 && parts[0] == "aplay" {
		return parts[2]
	}
	return line
}
