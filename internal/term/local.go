package term

import (
	"errors"
	"fmt"
	"os"

	"github.com/gdamore/tcell/v2"

	"sstui/render/grid"
)

// OpenLocal takes over the terminal that this process runs in. It changes the
// process's environment, so ask ColorDepth and Unicode first.
func OpenLocal(depth grid.Depth) (*Terminal, error) {
	// tcell reads these itself, and would overrule the depth and glyphs chosen.
	err := errors.Join(os.Setenv("LC_ALL", "C.UTF-8"), os.Unsetenv("NO_COLOR"), os.Unsetenv("TCELL_TRUECOLOR"))
	if err != nil {
		return nil, err
	}
	device, err := tcell.NewDevTty()
	if err != nil {
		return nil, fmt.Errorf("cannot open the terminal: %w", err)
	}
	return Open(device, depth)
}
