//go:build darwin || windows

package device

import (
	"context"

	"github.com/gopxl/beep/v2/speaker"

	"sstui/audio/dsp"
)

// speakerBufferSeconds is shared between the driver and the player.
const speakerBufferSeconds = 0.05

func backends() []backend { return []backend{{"speaker", playSpeaker, never}} }

// playSpeaker works once in a process, as speaker.Init does.
func playSpeaker(ctx context.Context, f *feed) error {
	// Init has no time limit of its own.
	opened := make(chan error, 1)
	go func() { opened <- speaker.Init(dsp.Rate, dsp.Frames(speakerBufferSeconds)) }()
	select {
	case <-ctx.Done():
		return nil
	case err := <-opened:
		if err != nil {
			return err
		}
	}
	defer speaker.Close()
	speaker.Play(f)
	<-ctx.Done()
	return nil
}
