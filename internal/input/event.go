// Package input turns the bytes that a terminal sends into events: keys with
// their repeats and releases, the mouse, changes of focus, and answers to queries.
package input

// Kind is what an event reports.
type Kind uint8

// The kinds of event. A terminal that reports no releases sends repeats as
// presses.
const (
	Press Kind = iota
	Repeat
	Release
	FocusLost
	ReleasesReported // from now on, repeats and releases are told apart
	StatusAnswer     // to CSI 5 n
	PositionAnswer   // to CSI 6 n, with the cursor's cell
	IdentityAnswer   // to CSI c
	ButtonDown
	ButtonUp
	Motion // its Key is a button that is held, or 0 if none is
)

// Event is one thing that the terminal reported.
type Event struct {
	Kind Kind
	Key  Key
	X, Y int // the pointer's cell, counted from 0
}

// FromMouse reports whether the event is the mouse's, and so has a cell.
func (e Event) FromMouse() bool { return e.Kind >= ButtonDown }
