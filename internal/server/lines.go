package server

import (
	"bytes"
	"context"
	"io"

	"golang.org/x/time/rate"
)

// A line in reader mode can play half a minute of the game at once, so a script is held to a quick typist's pace.
const (
	linesASecond = 4
	lineBurst    = 64
)

type pacedLines struct {
	ctx   context.Context
	in    io.Reader
	lines *rate.Limiter
}

func paceLines(ctx context.Context, in io.Reader) io.Reader {
	return pacedLines{ctx, in, rate.NewLimiter(linesASecond, lineBurst)}
}

func (p pacedLines) Read(buf []byte) (int, error) {
	n, err := p.in.Read(buf[:min(len(buf), lineBurst)])
	if err != nil {
		return n, err
	}
	text := buf[:n]
	ends := bytes.Count(text, []byte("\n")) + bytes.Count(text, []byte("\r")) - bytes.Count(text, []byte("\r\n"))
	return n, p.lines.WaitN(p.ctx, ends)
}
