package main

// Every song keeps to the white keys, each in a different mode, so the weapons' C major 7 and the stingers agree with all.

const (
	wholeBar  = "x---------------"
	backbeat  = ".... X... .... X..."
	fourFloor = "X... X... X... X..."
)

// escapeVelocity is synthwave in A minor: an octave bass under four beats to the bar.
func escapeVelocity() track {
	const (
		verseChords = "Am F C G Am F Dm Em"
		verse       = "E4:3 A4:3 B4:2 C5:4 B4:2 A4:2 | C5:3 A4:3 F4:2 A4:6 r:2 | E4:3 G4:3 C5:2 E5:4 D5:2 C5:2 | D5:3 B4:3 G4:2 B4:6 r:2 |" +
			"E4:3 A4:3 B4:2 C5:4 B4:2 A4:2 | C5:3 A4:3 C5:2 F5:6 E5:2 | D5:3 F5:3 E5:2 D5:4 C5:2 A4:2 | B4:12 r:4"
		chorusChords = "F G Am C F G Em Am"
		chorus       = "A5:6 G5:2 F5:2 E5:2 F5:4 | G5:6 D5:2 D5:4 E5:2 F5:2 | E5:6 C5:2 A4:4 C5:2 D5:2 | E5:4 G5:4 E5:6 r:2 |" +
			"A5:6 G5:2 F5:2 G5:2 A5:4 | B5:6 G5:2 D5:4 G5:4 | G5:3 E5:3 B4:2 E5:4 G5:4 | A5:12 r:4"
		descant = "C6:8 A5:8 | B5:8 G5:8 | C6:8 E6:8 | G6:8 E6:8 | F6:8 C6:8 | D6:8 B5:8 | B5:8 E6:8 | C6:16"
		bridge  = "F5:6 E5:2 D5:8 | E5:6 D5:2 C5:8 | A5:6 G5:2 F5:4 C5:4 | D5:12 r:4 | F5:6 G5:2 A5:8 | G5:6 A5:2 B5:8 | C6:6 B5:2 A5:4 F5:4 | G5:8 B5:8"
	)
	bed := lines{pad: wholeBar, arpeggio: "0123 2101 2343 2123"}
	drive := bed.with(lines{kick: fourFloor, snare: backbeat, hat: "..X. ..X. ..X. ..Xo", bass: "r-r- r-ro r-r- r-of"})
	full := drive.with(lines{hat: "xoXo xoXo xoXo xoXx", percussion: "..x. ..x. ..x. ..x.", bass: "r.oo r.oo r.oo r.of", lead: chorus})
	return song{
		beatsPerMinute: 122, barSteps: 16,
		parts: [roleCount]part{
			kick:       {play: kickDrum(52, 0.085), levelDB: -3},
			snare:      {play: snareDrum(196, 0.08), levelDB: -9, hall: 0.3},
			hat:        {play: cymbal(8500, 0.001, 0.022), levelDB: -17, width: 0.3},
			percussion: {play: cymbal(7000, 0.003, 0.09), levelDB: -19, width: 0.4},
			bass:       {play: sawBass, levelDB: -3, pump: 0.45},
			pad:        {play: warmPad, levelDB: -7, width: 0.9, hall: 0.3, pump: 0.65},
			arpeggio:   {play: pluck, transpose: 12, levelDB: -10, width: 0.6, echo: 0.35, hall: 0.2, pump: 0.3},
			lead:       {play: sawLead, levelDB: -3.5, echo: 0.3, hall: 0.25},
			answer:     {play: celesta, levelDB: -8, width: 0.4, echo: 0.35, hall: 0.4},
		},
		form: []section{
			{"Am F C G", bed.with(lines{bass: "r--- --r- r--- --r-", hat: "..x. ..x. ..x. ..x."}), true},
			{verseChords, drive.with(lines{lead: verse}), true},
			{chorusChords, full, false},
			{"Dm7 Am7 F Gsus Dm7 Em7 F G", bed.with(lines{kick: "X... .... ..x. ....", bass: "r--- ---- --r- -l--", answer: bridge}), true},
			{chorusChords, full.with(lines{answer: descant}), false},
			{"F G", drive.with(lines{answer: "A5:6 G5:2 F5:2 E5:2 F5:4 | G5:6 D5:2 B4:8"}), false},
			{"Am", lines{kick: "X... .... .... ....", pad: wholeBar, bass: "r---------------", answer: "A4:16"}, false},
		},
	}.render()
}

// coldOrbit is a slow, swung groove in D Dorian for flute and electric piano.
func coldOrbit() track {
	const (
		themeChords = "Dm9 G6 Dm9 G6 Fmaj7 Em7 Am7 G6"
		theme       = "r:2 A4:2 C5:1 D5:3 F5:3 E5:3 D5:2 | B4:6 G4:2 A4:2 B4:4 r:2 | r:2 A4:2 C5:1 D5:3 A5:3 G5:3 F5:2 | E5:3 D5:9 r:4 |" +
			"r:2 C5:2 E5:2 A5:4 G5:2 E5:4 | G5:3 E5:3 D5:2 B4:6 r:2 | C5:3 E5:3 G5:2 E5:3 C5:3 A4:2 | B4:3 D5:9 r:4"
		replies = "r:16 | r:10 E6:2 D6:2 B5:2 | A5:4 r:12 | r:8 G5:2 B5:2 D6:2 E6:2 | C6:8 r:8 | r:12 B5:2 D6:2 | E6:8 r:8 | r:8 E6:2 D6:2 B5:2 G5:2"
		middle  = "E5:2 G5:2 A5:2 C6:6 A5:4 | B5:3 G5:3 E5:2 D5:8 | E5:2 G5:2 A5:2 C6:4 D6:2 C6:4 | B5:6 G5:2 E5:8 |" +
			"A5:3 F5:3 E5:2 C5:8 | G5:3 E5:3 D5:2 B4:4 D5:4"
	)
	bed := lines{keys: "x--- --o- ..x- ---.", pad: wholeBar}
	groove := bed.with(lines{
		kick: "X... ...x ..X. .... X... ...x .oX. ...o", snare: ".... X... .... X... .... X..o .... X.o.",
		hat: "X.xo X.x. X.xo X.xo", bass: "r--- ..ro ..r- f-l- r--- ..rr ..f- o-f.",
	})
	shaken := groove.with(lines{percussion: "oxXo oxXo oxXo oxXx"})
	return song{
		beatsPerMinute: 94, barSteps: 16, swing: 0.24,
		parts: [roleCount]part{
			kick:       {play: kickDrum(49, 0.1), levelDB: -4},
			snare:      {play: rimshot, levelDB: -11, hall: 0.35, echo: 0.12},
			hat:        {play: cymbal(7500, 0.001, 0.018), levelDB: -19, width: 0.25},
			percussion: {play: cymbal(5200, 0.014, 0.022), levelDB: -21, width: 0.7},
			bass:       {play: roundBass, levelDB: -2.5, pump: 0.3},
			pad:        {play: glassPad, transpose: 12, levelDB: -14, width: 0.9, hall: 0.6, pump: 0.3},
			keys:       {play: electricPiano, levelDB: -4, width: 0.6, hall: 0.2, echo: 0.12},
			arpeggio:   {play: harp, transpose: 12, levelDB: -12, width: 0.8, echo: 0.4, hall: 0.3},
			lead:       {play: flute, levelDB: -4, echo: 0.28, hall: 0.35},
			answer:     {play: celesta, levelDB: -9, width: 0.5, echo: 0.4, hall: 0.4},
		},
		form: []section{
			{"Dm9 G6", bed.with(lines{hat: "x.o. x.o. x.o. x.oo", answer: "r:8 A5:2 C6:2 E6:4 | D6:6 B5:10"}), true},
			{themeChords, groove.with(lines{lead: theme}), false},
			{"Fmaj7 G6 Am7 Em7 Fmaj7 G6", shaken.with(lines{lead: middle, arpeggio: "0.2. 3.1. 4.2. 3.1."}), false},
			{"Am7 G6", bed.with(lines{bass: "r--- ---- ---- --l-", arpeggio: "0123 4321 2345 4321"}), true},
			{themeChords, shaken.with(lines{lead: theme, answer: replies}), false},
			{"Fmaj7 Em7", groove.with(lines{answer: "A5:3 G5:3 E5:2 C5:8 | G5:3 E5:3 D5:2 B4:8"}), false},
			{"Dm9", lines{keys: wholeBar, pad: wholeBar, bass: "r---------------", lead: "D5:12 r:4"}, false},
		},
	}.render()
}

// swarmLogic is drum and bass in E Phrygian: a broken beat over a growl.
func swarmLogic() track {
	const (
		riffChords = "Em Em F Em Em Em Dm F"
		riff       = "E5:3 E5:3 G5:2 E5:2 B4:2 D5:2 E5:2 | r:2 B4:2 E5:2 G5:2 F5:3 E5:3 r:2 | F5:3 F5:3 A5:2 F5:2 C5:2 E5:2 F5:2 | E5:6 B4:6 r:4 |" +
			"E5:3 E5:3 G5:2 E5:2 B4:2 D5:2 E5:2 | r:2 B4:2 E5:2 G5:2 B5:3 G5:3 r:2 | A5:3 F5:3 D5:2 A5:3 F5:3 D5:2 | C5:4 F5:4 A5:4 F5:4"
		soarChords = "Am7 Am7 Fmaj7 Fmaj7 Dm7 Dm7 Esus Em"
		soar       = "E5:12 G5:4 | A5:8 G5:4 E5:4 | C5:12 E5:4 | F5:8 E5:4 C5:4 | D5:12 F5:4 | A5:8 C6:8 | B5:12 A5:4 | G5:8 E5:8"
	)
	bed := lines{pad: wholeBar, arpeggio: "0.3. 1.3. 2.4. 1.3."}
	beat := lines{
		kick: "X... .... ..X. .... X.x. .... ..X. .x..", snare: ".... X..o .o.. X... .... X..o .o.. X..o",
		hat: "X.x. X.xo X.x. X.xx", bass: "r--- --r- ---. o-r- r--- --r- --f- --r-",
	}
	drop := beat.with(lines{keys: "...x ..x. .... .... ...x ..x. ...x ..o.", lead: riff})
	wide := beat.with(bed).with(lines{percussion: "x.o. x.o. x.o. x.o.", bass: "r--- ---- --r- ----", answer: soar})
	return song{
		beatsPerMinute: 170, barSteps: 16,
		parts: [roleCount]part{
			kick:       {play: kickDrum(58, 0.06), levelDB: -4},
			snare:      {play: snareDrum(220, 0.055), levelDB: -6, hall: 0.12},
			hat:        {play: cymbal(9000, 0.001, 0.016), levelDB: -16, width: 0.35},
			percussion: {play: cymbal(6200, 0.002, 0.14), levelDB: -19, width: 0.6},
			bass:       {play: growlBass, levelDB: -1.5, pump: 0.5},
			pad:        {play: stringPad, levelDB: -8, width: 0.9, hall: 0.4, pump: 0.3},
			keys:       {play: stab, levelDB: -10, width: 0.8, echo: 0.45, hall: 0.3},
			arpeggio:   {play: harp, transpose: 12, levelDB: -11, width: 0.8, echo: 0.45, hall: 0.3},
			lead:       {play: pluck, levelDB: -4.5, width: 0.15, echo: 0.35, hall: 0.2},
			answer:     {play: hornLead, levelDB: -4.5, echo: 0.3, hall: 0.4},
		},
		form: []section{
			{"Em Em F Em", bed.with(lines{hat: "x.o. x.o. x.o. x.oo"}), true},
			{"Em Em F Em", beat.with(lines{keys: drop[keys]}), false},
			{riffChords, drop, true},
			{soarChords, wide, false},
			{"Cmaj7 Cmaj7 Dm7 Dm7 Fmaj7 Fmaj7", bed.with(lines{
				kick: "X... .... .... ....", snare: ".... .... x... ....", bass: "r---------------",
				lead: "G5:3 E5:3 B4:10 | r:16 | A5:3 F5:3 C5:10 | r:16 | C6:3 A5:3 E5:10 | C6:3 A5:3 F5:2 C6:3 A5:3 F5:2",
			}), true},
			{riffChords, drop.with(bed), true},
			{soarChords, wide.with(lines{arpeggio: "0234 2345 0234 5432"}), false},
			{"Em Em F F", beat.with(lines{keys: drop[keys], pad: wholeBar}), false},
			{"Em", lines{kick: "X... .... .... ....", pad: wholeBar, bass: "r---------------", lead: "E5:16"}, false},
		},
	}.render()
}

// goldenMandala is a waltz in F Lydian for harp, strings and horn.
func goldenMandala() track {
	const (
		themeChords = "F G F G Am Em Fmaj7 G"
		theme       = "C5:4 F5:4 A5:4 | B5:6 A5:2 G5:4 | A5:6 F5:2 C5:4 | D5:12 | C5:4 E5:4 A5:4 | G5:6 E5:2 B4:4 | C5:4 E5:4 F5:2 A5:2 | G5:12"
		climbChords = "Dm7 Am F C Dm7 Em Fmaj7 G"
		climb       = "A4:6 D5:2 F5:4 | E5:8 C5:4 | A4:6 C5:2 F5:4 | G5:8 E5:4 | F5:6 G5:2 A5:4 | B5:6 A5:2 G5:4 | A5:6 B5:2 C6:4 | D6:8 B5:4"
		descant     = "A6:6 F6:6 | G6:6 D6:6 | F6:6 A6:6 | B6:4 G6:4 D6:4 | E6:6 C6:6 | B5:6 E6:6 | A6:6 E6:6 | D6:4 G6:4 B6:4"
		held        = "x-----------"
	)
	bed := lines{pad: held, arpeggio: "0123 4543 2123"}
	sway := bed.with(lines{kick: "X... .... ..o.", hat: "x.o. X.o. X.oo", bass: "r--- ---- f---"})
	march := sway.with(lines{
		kick: "X... ..x. ....", snare: ".... .... X... .... .... X.oo", percussion: ".... x... .... ...o x.o. ..x.", bass: "r--- --r- o-f-",
	})
	return song{
		beatsPerMinute: 126, barSteps: 12,
		parts: [roleCount]part{
			kick:       {play: kickDrum(46, 0.14), levelDB: -5, hall: 0.1},
			snare:      {play: snareDrum(175, 0.1), levelDB: -12, hall: 0.5},
			hat:        {play: cymbal(6000, 0.01, 0.03), levelDB: -21, width: 0.6},
			percussion: {play: tom, levelDB: -9, width: 0.6, hall: 0.3},
			bass:       {play: roundBass, levelDB: -3.5},
			pad:        {play: stringPad, levelDB: -6.5, width: 1, hall: 0.5},
			arpeggio:   {play: harp, transpose: 12, levelDB: -8, width: 0.7, hall: 0.35},
			lead:       {play: hornLead, transpose: -12, levelDB: -2.5, hall: 0.45},
			answer:     {play: celesta, levelDB: -6, width: 0.3, echo: 0.15, hall: 0.5},
		},
		form: []section{
			{"F G F G", bed, false},
			{themeChords, sway.with(lines{answer: theme}), true},
			{themeChords, march.with(lines{lead: theme}), false},
			{climbChords, march.with(lines{lead: climb, arpeggio: "0.24 1.35 2.43"}), false},
			{"Am Em Fmaj7 G", bed.with(lines{bass: "r-----------", answer: "E6:6 C6:2 A5:4 | B5:12 | C6:6 A5:2 F5:4 | G5:4 B5:4 D6:4"}), true},
			{climbChords, march.with(lines{lead: climb, answer: climb}), true},
			{themeChords, march.with(lines{lead: theme, answer: descant}), false},
			{"Fadd9 Fadd9", lines{kick: "X... .... .... .... .... ....", pad: held, bass: "r" + held[1:] + "------------",
				arpeggio: "0123 4567 8--- ---- ---- ----", lead: "A5:12"}, false},
		},
	}.render()
}

// homewardBurn is a chip tune in C major.
func homewardBurn() track {
	const (
		verseChords = "C C F G Am Em F G"
		verse       = "G4:2 C5:2 E5:2 G5:4 E5:2 G5:2 A5:2 | G5:4 E5:2 C5:6 r:4 | A4:2 C5:2 F5:2 A5:4 G5:2 F5:2 E5:2 | D5:6 E5:1 D5:1 B4:4 r:4 |" +
			"A4:2 C5:2 E5:2 A5:4 G5:2 A5:2 C6:2 | B5:4 G5:2 E5:6 r:2 G5:2 | A5:3 G5:3 F5:2 C5:3 D5:3 E5:2 | D5:12 r:4"
		chorusChords = "F G Em Am Dm G C C"
		chorus       = "C6:3 A5:3 F5:2 A5:2 C6:4 A5:2 | B5:3 G5:3 D5:2 G5:2 B5:4 D6:2 | B5:3 G5:3 E5:2 G5:2 B5:2 A5:2 G5:2 | A5:6 E5:6 r:2 E5:2 |" +
			"F5:3 A5:3 D6:2 C6:3 A5:3 F5:2 | G5:3 B5:3 D6:2 B5:2 G5:2 A5:2 B5:2 | C6:12 G5:2 E5:2 | C5:8 r:8"
		harmony = "A5:3 F5:3 C5:2 F5:2 A5:4 F5:2 | G5:3 D5:3 B4:2 D5:2 G5:4 B5:2 | G5:3 E5:3 B4:2 E5:2 G5:2 F5:2 E5:2 | E5:6 C5:6 r:2 C5:2 |" +
			"D5:3 F5:3 A5:2 A5:3 F5:3 D5:2 | D5:3 G5:3 B5:2 G5:2 D5:2 F5:2 G5:2 | E5:12 E5:2 C5:2 | G4:8 r:8"
		solo = "A5:1 E5:1 C5:1 E5:1 A5:2 B5:2 C6:4 B5:2 A5:2 | G5:1 E5:1 B4:1 E5:1 G5:2 A5:2 B5:8 | A5:1 F5:1 C5:1 F5:1 A5:2 C6:2 D6:4 C6:2 A5:2 | G5:12 r:4 |" +
			"F5:2 D5:2 A4:2 D5:2 F5:2 A5:6 | G5:2 E5:2 B4:2 E5:2 G5:2 B5:6 | A5:2 F5:2 C5:2 F5:2 A5:2 C6:6 | D6:4 B5:4 G5:4 D5:4"
	)
	skip := lines{kick: "X... ..x. X... ....", snare: backbeat, hat: "x.X. x.X. x.X. x.Xo", bass: "r-.r o-r- r-.r o-f-", keys: "..x. ..x. ..x. ..x."}
	full := skip.with(lines{kick: fourFloor, bass: "r-o- r-o- r-o- f-o-", arpeggio: "0123 0123 1234 1234", pad: wholeBar, lead: chorus})
	return song{
		beatsPerMinute: 144, barSteps: 16,
		parts: [roleCount]part{
			kick:     {play: kickDrum(62, 0.055), levelDB: -5},
			snare:    {play: snareDrum(250, 0.045), levelDB: -10},
			hat:      {play: cymbal(9500, 0.001, 0.014), levelDB: -18, width: 0.3},
			bass:     {play: chipBass, levelDB: -3, pump: 0.25},
			pad:      {play: warmPad, levelDB: -12, width: 0.9, hall: 0.2, pump: 0.4},
			keys:     {play: chipArp, levelDB: -9, width: 0.7, hall: 0.1},
			arpeggio: {play: chipArp, transpose: 12, levelDB: -13, width: 0.7, echo: 0.2},
			lead:     {play: chipLead, levelDB: -4, echo: 0.22, hall: 0.12},
			answer:   {play: flute, levelDB: -7.5, width: 0.4, echo: 0.25, hall: 0.25},
		},
		form: []section{
			{"C Am F G", lines{arpeggio: full[arpeggio], bass: skip[bass], hat: skip[hat], keys: skip[keys]}, true},
			{verseChords, skip.with(lines{lead: verse}), true},
			{chorusChords, full, false},
			{"Am Em F C Dm Em F G", lines{
				kick: "X... .... ..x. ....", snare: ".... .... X... ....", hat: "x.o. x.o. x.o. x.o.",
				bass: "r--- --r- --f- o---", pad: wholeBar, arpeggio: "0.1. 2.3. 4.3. 2.1.", answer: solo,
			}, true},
			{verseChords, skip.with(lines{lead: verse, arpeggio: "3.2. 1.2. 3.2. 4.2."}), true},
			{chorusChords, full.with(lines{answer: harmony}), false},
			{"C", lines{kick: "X... .... .... ....", pad: wholeBar, bass: "r-------........", lead: "C5:1 E5:1 G5:1 C6:9 r:4"}, false},
		},
	}.render()
}
