package audio

import (
	"context"
	"strings"

	"sstui/audio/device"
)

// Diagnosis is what this machine's sound system can do.
type Diagnosis struct {
	// Output names the one that plays, or is "". Fault then says why, and Remedy what to do.
	Output, Fault, Remedy string
}

// remedies go by the words of a fault. The first that matches is given.
var remedies = [...]struct{ fault, remedy string }{
	{"PulseAudio: no server is running; aplay: not installed",
		"Start PipeWire (systemctl --user start pipewire-pulse) or PulseAudio (pulseaudio --start), or install aplay (alsa-utils)."},
	{"PulseAudio: no server is running",
		"Start PipeWire (systemctl --user start pipewire-pulse) or PulseAudio (pulseaudio --start), and check PULSE_SERVER " +
			"if it is set. Without either, aplay -l must list a card, which may take being in the audio group."},
	{"PulseAudio: cannot open a stream", "The sound server has no output that works: see that pactl list short sinks shows one."},
	{"PulseAudio: pulseaudio: access denied", "The sound server is another user's: play as that user, or set PULSE_COOKIE to their cookie."},
	{"PulseAudio", "Restart the sound server: systemctl --user restart pipewire-pulse, or pulseaudio -k."},
	{"", "Choose an output in the system's sound settings, and start sstui again."},
}

// Diagnose plays a moment of silence as a game would. It takes a quarter of a second, or up to ten if an output is frozen.
func Diagnose(ctx context.Context) Diagnosis {
	name, err := device.Probe(ctx)
	if err == nil {
		return Diagnosis{Output: name}
	}
	d := Diagnosis{Fault: printable(err.Error())}
	for _, r := range remedies {
		if strings.HasPrefix(d.Fault, r.fault) {
			d.Remedy = r.remedy
			break
		}
	}
	return d
}
