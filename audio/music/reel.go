package music

import (
	"errors"
	"io/fs"
	"math"

	"sstui/audio/dsp"
	"sstui/audio/pcm"
)

const (
	// chunkFrames is 85 ms: a few wake-ups a second, each too short to hold up the device.
	chunkFrames = 4096
	fadeSeconds = 0.5
	// shortestSeconds leaves room for a track's two fades.
	shortestSeconds = 2 * fadeSeconds

	// loudestDB is an RMS level just over the built-in tracks'. A louder track is turned down to it.
	loudestDB = -15.5
	// levelPace makes the level an average over about a second.
	levelPace = float64(chunkFrames) / dsp.Rate
)

// chunk is a stretch of one track. It is empty when no track can be played.
type chunk struct {
	room   [chunkFrames]dsp.Frame
	frames []dsp.Frame
	track  int
	title  *string
	cuts   int // how many the reel had made
}

// cut asks the reel to leave the track that was last heard.
type cut struct {
	count   int
	heard   int
	shuffle bool
	seed    uint64
}

// reel decodes one track after another into chunks.
type reel struct {
	folders []fs.FS // each stands in for the one before, once that has nothing to play
	warn    func(file string, cause error)

	folder fs.FS
	files  []string
	list   playlist
	cuts   int

	track int
	title *string
	file  pcm.File // has no Decoder between tracks
	fade  dsp.Envelope

	power float64 // the track's recent mean square
	trim  dsp.Envelope
}

func (r *reel) cut(c cut) {
	r.close()
	switch r.cuts = c.count; {
	case c.shuffle:
		r.list.shuffle(c.seed)
	case r.track != c.heard && r.track != noTrack:
		// The reel had already moved on, to a track that is yet to be heard.
		r.open(r.track)
		return
	}
	r.track = c.heard
}

func (r *reel) close() {
	if r.file.Decoder != nil {
		r.file.Close()
		r.file = pcm.File{}
	}
}

func (r *reel) open(track int) {
	file, err := pcm.Open(r.folder, r.files[track])
	r.track, r.file = track, file
	if err == nil && file.Left() < dsp.Frames(shortestSeconds) {
		err = errors.New("it is under a second long")
	}
	if err != nil {
		r.reject(err)
		return
	}
	r.title = new(title(r.files[track]))
	r.power, r.trim, r.fade = 0, dsp.Hold(1), dsp.Hold(dsp.Floor)
	r.fade.RampTo(1, fadeSeconds)
}

// reject names the present track's fault, and never plays it again.
func (r *reel) reject(cause error) {
	r.close()
	r.list.drop(r.track)
	r.warn(r.files[r.track], cause)
}

func (r *reel) nextFolder() {
	r.folder, r.folders = r.folders[0], r.folders[1:]
	files, err := Find(r.folder, maxEntries)
	if err != nil {
		r.warn("", err)
	}
	r.files, r.track = files, noTrack
	for track := range files {
		r.list.tracks = append(r.list.tracks, track)
	}
}

// fill decodes the next chunk. If it meets a bad file it reports false, and is to be called again.
func (r *reel) fill(c *chunk) bool {
	c.frames, c.track, c.title, c.cuts = nil, noTrack, nil, r.cuts
	if r.file.Decoder == nil {
		for len(r.list.tracks) == 0 {
			if len(r.folders) == 0 {
				return true
			}
			r.nextFolder()
		}
		if r.open(r.list.next(r.track)); r.file.Decoder == nil {
			return false
		}
	}
	room := c.room[:]
	switch untilFade := r.file.Left() - dsp.Frames(fadeSeconds); {
	case untilFade == 0:
		r.fade.RampTo(dsp.Floor, fadeSeconds)
	case untilFade > 0:
		room = room[:min(len(room), untilFade)]
	}
	frames, err := r.file.Read(room)
	if err != nil {
		r.reject(err)
		return false
	}
	r.level(frames)
	r.fade.Process(frames)
	c.frames, c.track, c.title = frames, r.track, r.title
	if r.file.Left() == 0 {
		r.close()
	}
	return true
}

// level keeps a loud record from burying the game. It only ever turns a track down, so it does not pump.
func (r *reel) level(frames []dsp.Frame) {
	sum := 0.0
	for _, frame := range frames {
		sum += frame[0]*frame[0] + frame[1]*frame[1]
	}
	r.power += levelPace * (sum/2/chunkFrames - r.power)
	if gain := dsp.FromDB(loudestDB) / math.Sqrt(r.power); gain < r.trim.Value() {
		r.trim.RampTo(gain, float64(len(frames))/dsp.Rate)
	}
	r.trim.Process(frames)
}
