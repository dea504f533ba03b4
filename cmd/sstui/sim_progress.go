package main

import (
	"fmt"
	"io"
	"strings"
)

// progressBar is redrawn in place on a terminal. A log gets a line
// for each tenth instead.
type progressBar struct {
	out         io.Writer
	inPlace     bool
	done, total int
	drawn       int // columns
}

func newProgress(out io.Writer, total int) *progressBar {
	p := &progressBar{out: out, inPlace: isTerminal(out), total: total}
	p.draw()
	return p
}

// advance counts one more as done. Call erase first.
func (p *progressBar) advance() {
	const logLines = 10
	p.done++
	if p.inPlace || p.done*logLines/p.total > (p.done-1)*logLines/p.total {
		p.draw()
	}
}

func (p *progressBar) draw() {
	const width = 30
	if p.total == 1 || p.done == p.total {
		return
	}
	bar := fmt.Sprintf("[%-*s] %d/%d runs", width, strings.Repeat("#", width*p.done/p.total), p.done, p.total)
	if p.inPlace {
		p.drawn, _ = fmt.Fprint(p.out, bar)
	} else {
		fmt.Fprintln(p.out, bar)
	}
}

// erase makes way for other output.
func (p *progressBar) erase() {
	if p.drawn > 0 {
		fmt.Fprintf(p.out, "\r%*s\r", p.drawn, "")
		p.drawn = 0
	}
}
