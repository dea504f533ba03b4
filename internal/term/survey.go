package term

import (
	"time"

	"sstui/internal/input"
	"sstui/render/grid"
)

// Survey is what a terminal shows of itself in the first moment of a game.
type Survey struct {
	Status
	Width, Height int
	Releases      bool // it reports them for keys
}

// SurveyLocal takes over this process's terminal for a round trip, or for
// answerWait if it is silent. Unless unicode is set, it sends only ASCII.
func SurveyLocal(unicode bool) (Survey, error) {
	t, err := OpenLocal()
	if err != nil {
		return Survey{}, err
	}
	defer t.Close()
	var s Survey
	s.Width, s.Height = t.Size()
	frame := grid.New(s.Width, s.Height)
	if unicode {
		frame.Print(0, 0, "·", grid.Style{})
	}
	t.Show(frame)
	const poll = 5 * time.Millisecond
	for began := time.Now(); time.Since(began) < answerWait; time.Sleep(poll) {
		if s.Status = t.Status(); s.Answers && (s.measured || !unicode) {
			break
		}
	}
	for len(t.events) > 0 {
		s.Releases = (<-t.events).Kind == input.ReleasesReported || s.Releases
	}
	return s, nil
}
