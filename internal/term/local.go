package term

import (
	"cmp"
	"fmt"
	"os"
	"sync"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"
)

// tcell has just set this from the environment, but a picture is the same for every player.
func init() { uniseg.EastAsianAmbiguousWidth = 1 }

// settleEnvironment takes away what tcell would read from this process, and apply to every player.
var settleEnvironment = sync.OnceFunc(func() {
	// None of these calls fails on a valid name.
	_ = os.Setenv("LC_ALL", "C.UTF-8")
	// For a terminal that gives no size, tcell would assume 25 rows, one more than many have.
	_ = os.Setenv("LINES", cmp.Or(os.Getenv("LINES"), "24"))
	for _, name := range []string{"NO_COLOR", "TCELL_TRUECOLOR", "TCELL_ALTSCREEN"} {
		_ = os.Unsetenv(name)
	}
})

// OpenLocal takes over the terminal that this process runs in.
func OpenLocal() (*Terminal, error) {
	device, err := tcell.NewDevTty()
	if err != nil {
		return nil, fmt.Errorf("cannot open the terminal: %w", err)
	}
	t, err := open(device, awaitForeground)
	if err == nil {
		t.mendAfterStops()
	}
	return t, err
}
