package sfx

import "sstui/audio/dsp"

// route names a bus. A bus feeds only one that comes after it.
type route uint8

const (
	toThrust route = iota
	toReward
	toSignal // the synthesized cues on their way to the UI bus
	toGame
	toUI
	toMusic
	toSonar
	toMaster
	routeCount
)

const (
	// blockFrames is the most that the buses process at once.
	blockFrames = 800
	// ringFrames is how long a bus runs on after its last input, for its compressors to let go and the room to fall silent.
	ringFrames = dsp.Rate

	filterQ     = 0.707
	sfxVolume   = 0.8
	musicVolume = 0.6 * 0.7
	// musicTrimDB is the port's own: it makes up for what the compressors add to a mastered track.
	musicTrimDB = -6
	roomSend    = 0.1
	// busKneeDB is the port's own: the original's knees on the main buses are not known.
	busKneeDB = 6
	// masterDB is the port's own too.
	masterDB = 4
	// headroomDB is needed because a 20:1 limiter with make-up gain can still pass full scale.
	headroomDB = -1.5
)

var (
	thrustDynamics = dsp.Dynamics{ThresholdDB: -23, KneeDB: 3, Ratio: 12, AttackSeconds: 0.003, ReleaseSeconds: 0.15}
	gameDynamics   = dsp.Dynamics{ThresholdDB: -12, KneeDB: busKneeDB, Ratio: 8, AttackSeconds: 0.003, ReleaseSeconds: 0.1}
	uiDynamics     = dsp.Dynamics{ThresholdDB: -8, KneeDB: busKneeDB, Ratio: 4, AttackSeconds: 0.005, ReleaseSeconds: 0.15}
	musicDynamics  = dsp.Dynamics{ThresholdDB: -6, KneeDB: busKneeDB, Ratio: 3, AttackSeconds: 0.01, ReleaseSeconds: 0.25}
	// The glue attacks too slowly to gain from looking ahead, and every sound would come 6 ms later for it.
	glueDynamics    = dsp.Dynamics{ThresholdDB: -18, KneeDB: busKneeDB, Ratio: 2, AttackSeconds: 0.02, ReleaseSeconds: 0.2, Prompt: true}
	limiterDynamics = dsp.Dynamics{ThresholdDB: -1, Ratio: 20, AttackSeconds: 0.001, ReleaseSeconds: 0.05}
)

// NewThrustBus returns the thrust sub-bus's effects in a fresh state.
func NewThrustBus() dsp.Effect {
	return dsp.Chain{dsp.NewLowpass(1800, filterQ, 1), dsp.NewCompressor(thrustDynamics)}
}

// NewRewardBus returns the reward sub-bus's effects in a fresh state.
func NewRewardBus() dsp.Effect { return dsp.NewLowpass(4000, filterQ, 0.5) }

// A bus sums its inputs and runs them through an effect. It sleeps until it is
// first fed and again once it has rung out, so silence costs nothing. The
// thrust compressor's start-up duck thus falls on the first thrust, as it does
// in the original, which builds that bus on first use.
type bus struct {
	effect dsp.Effect
	next   route
	block  [blockFrames]dsp.Frame
	awake  int // frames until it sleeps
	fader  dsp.Fader
}

// volumes names the channel that sets each bus's fader. The sonar's notes each have their own.
var volumes = map[route]Channel{
	toThrust: EngineVolume, toReward: RewardsVolume, toSignal: InterfaceVolume, toGame: EffectsVolume,
	toUI: InterfaceVolume, toMusic: MusicVolume, toMaster: MasterVolume,
}

// fadesInput reports whether a bus's fader comes before its sub-buses join, which keeps their volumes their own.
// Any other comes last, where no compressor undoes it.
func (r route) fadesInput() bool { return r == toGame || r == toUI }

// buses is the whole mixing graph.
type buses [routeCount]bus

func (b *buses) setFaders(m *Mix) {
	for r := range routeCount {
		gain := 1.0
		if channel, ok := volumes[r]; ok {
			gain = m.gain(channel)
		}
		if m.Sonar {
			gain *= dsp.FromDB(sonarDuckDB[r])
		}
		if b[r].fader.Set(gain); b[r].awake <= 0 {
			b[r].fader.Settle()
		}
	}
}

// wire sets up the graph. Each duck comes after its bus's compressor, which would undo it.
func (b *buses) wire(ducks *[routeCount]dsp.Envelope) {
	b[toThrust].effect, b[toThrust].next = NewThrustBus(), toGame
	b[toReward].effect, b[toReward].next = dsp.Chain{NewRewardBus(), &ducks[toReward]}, toUI
	b[toSignal].effect, b[toSignal].next = &ducks[toSignal], toUI
	b[toGame].effect, b[toGame].next = dsp.Chain{
		dsp.Gain(sfxVolume), dsp.NewLowpass(2000, filterQ, 1), dsp.NewSettledCompressor(gameDynamics), &ducks[toGame],
	}, toMaster
	b[toUI].effect, b[toUI].next = dsp.Chain{dsp.Gain(sfxVolume), dsp.NewSettledCompressor(uiDynamics)}, toMaster
	b[toMusic].effect, b[toMusic].next = dsp.Chain{
		dsp.Gain(musicVolume * dsp.FromDB(musicTrimDB)), dsp.NewLowpass(1000, filterQ, 0.5), dsp.NewSettledCompressor(musicDynamics), &ducks[toMusic],
	}, toMaster
	b[toSonar].effect, b[toSonar].next = &ducks[toSonar], toMaster
	b[toMaster].effect = newMaster(dsp.NewReverb(roomSend))
}

// newMaster has the room before the limiter, where the original has it after, so that its echoes cannot clip.
func newMaster(room dsp.Effect) dsp.Effect {
	return dsp.Chain{
		dsp.Gain(dsp.FromDB(masterDB)), dsp.NewSettledCompressor(glueDynamics), room,
		dsp.NewSettledCompressor(limiterDynamics), dsp.Gain(dsp.FromDB(headroomDB)),
	}
}

// bypassMain leaves only the sub-buses, with no duck, so that the output is what enters the main ones.
func (b *buses) bypassMain() {
	b[toReward].effect, b[toSignal].effect = NewRewardBus(), dsp.Chain{}
	for r := toGame; r < routeCount; r++ {
		b[r].effect = dsp.Chain{}
	}
}

// input wakes the bus and returns the block that sources add to.
func (b *bus) input(frames int) []dsp.Frame {
	b.awake = ringFrames
	return b.block[:frames]
}

// mixInto runs each waking bus into the next, and the master into out.
func (b *buses) mixInto(out []dsp.Frame) {
	for r := range routeCount {
		if r.fadesInput() && b[r].awake > 0 {
			b[r].fader.Process(b[r].block[:len(out)])
		}
	}
	for r := range routeCount {
		from := &b[r]
		if from.awake <= 0 {
			continue
		}
		from.awake -= len(out)
		block := from.block[:len(out)]
		if from.effect.Process(block); !r.fadesInput() {
			from.fader.Process(block)
		}
		if r == toMaster {
			dsp.Add(out, block)
		} else {
			dsp.Add(b[from.next].input(len(out)), block)
		}
		clear(block)
	}
}
