// Package e2e holds only tests. They build the real program and play it through
// a pseudo-terminal and an independent terminal emulator.
package e2e
