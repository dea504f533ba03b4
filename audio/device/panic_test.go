package device

import (
	"context"
	"strings"
	"testing"
	"time"

	"sstui/audio/dsp"
)

type faultySource struct{ Source }

func (faultySource) Render([]dsp.Frame) { panic("oops") }

func TestAPanicOnALibrarysGoroutineIsAFailure(t *testing.T) {
	output := backend{"speaker", func(ctx context.Context, f *feed) error {
		go f.Stream(make([]dsp.Frame, 1))
		<-ctx.Done()
		return nil
	}, never}
	if _, err := playFirst(t.Context(), faultySource{}, []backend{output}, time.Minute, nil); err == nil || !strings.Contains(err.Error(), "oops") {
		t.Errorf("got %v", err)
	}
}
