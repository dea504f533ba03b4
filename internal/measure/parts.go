package main

const e2e, once = "internal/e2e", "1x"

var none target

var parts = []part{
	{"rules", []suite{{"game", "Tick/field", "2s"}, {e2e, "WholeRun/sim|WholeRun/verify", "2x"}}, []row{
		{"A tick with 600 enemies", of("Tick/field-of-600", "x-real-time"), atLeast(100)},
		{"  its allocations", of("Tick/field-of-600", "allocs/op"), atMost(0)},
		{"A tick with 6,000, against that", ratio("Tick/field-of-6000", "Tick/field-of-600", "ms"), atMost(13)},
		{"A whole run by sim", of("WholeRun/sim", "x-real-time"), atLeast(200)},
		{"replay verify", of("WholeRun/verify", "x-real-time"), atLeast(200)},
	}},
	{"picture", []suite{{"render", "SwarmFrame", "1s"}}, []row{
		{"Composing a frame of 600 enemies", of("SwarmFrame/120x40", "µs/frame"), atMost(200)},
		{"  its allocations", of("SwarmFrame/120x40", "allocs/frame"), atMost(0)},
		{"Ten times the cells, against that", ratio("SwarmFrame/400x120", "SwarmFrame/120x40", "µs/frame"), atMost(10)},
	}},
	{"bytes", []suite{{"internal/term", "WholeRun", once}, {e2e, "Live/at-30|Live/600|Late/at-30", once}}, []row{
		{"Stage 1, its first 15 s", of("Live/stage-1-at-30", "kB/s"), atMost(40).aiming(20)},
		{"Stage 1, in its last minute", of("LateInStageOne/at-30", "kB/s"), atMost(40).aiming(20)},
		{"Stage 1, all of it", of("WholeRun", "stage-1-kB/s"), atMost(40).aiming(20)},
		{"600 enemies", of("Live/600-enemies", "kB/s"), atMost(250).aiming(125)},
		{"  of which in view", of("Live/600-enemies", "fewest-in-view"), atLeast(300)},
		{"  at", of("Live/600-enemies", "frames/s"), atLeast(29.5)},
		{"A whole run", of("WholeRun", "kB/s"), none},
		{"  against clearing and redrawing", of("WholeRun", "of-redrawing"), atMost(0.5)},
	}},
	{"live", []suite{{e2e, "Live/at-60|Late/at-60|Live/with-sound|KeyToFrame|Still/paused|Still/menu", once}}, []row{
		{"Stage 1 at 60 frames/s, muted, its first 15 s", of("Live/stage-1-at-60", "%core"), atMost(6).aiming(1.5)},
		{"  resident", of("Live/stage-1-at-60", "MB"), atMost(40)},
		{"In its last minute, being saved", of("LateInStageOne/at-60", "%core"), atMost(6).aiming(1.5)},
		{"  resident", of("LateInStageOne/at-60", "MB"), atMost(40)},
		{"Its first 15 s with sound", of("Live/with-sound", "%core"), none},
		{"  resident", of("Live/with-sound", "MB"), none},
		{"Key to frame", of("KeyToFrame", "ms-95th"), atMost(20)},
		{"Paused, with sound", of("Still/paused", "%core"), atMost(0.5)},
		{"  output", of("Still/paused", "kB/s"), atMost(0)},
		{"A still menu, with sound", of("Still/menu", "%core"), atMost(0.5)},
		{"  output", of("Still/menu", "kB/s"), atMost(0)},
	}},
	{"sound", []suite{{"audio/sfx", "Mix/busiest", "1s"}, {"audio", "Battle", "1s"}}, []row{
		{"The busiest mix", of("Mix/busiest", "x-real-time"), atLeast(30)},
		{"  its allocations", of("Mix/busiest", "allocs/op"), atMost(0)},
		{"A late fight, with the music decoded", of("Battle", "x-real-time"), atLeast(30)},
	}},
	{"start", []suite{{e2e, "Start|Command/snapshot", "50x"}}, []row{
		{"To the first frame, with sound and 1,000 runs", of("Start/1000-runs", "ms"), atMost(30)},
		{"  with 10,000 runs", of("Start/10000-runs", "ms"), none},
		{"snapshot of a short scenario", of("Command/snapshot", "ms"), atMost(25)},
	}},
	{"large", []suite{
		{e2e, "Command/codex|Command/history|Command/reader", "5x"}, {e2e, "Seek|WholeRun/export", once},
		{"internal/career", "Save", "20x"}, {"internal/app", "History", "20x"},
	}, []row{
		{"codex", of("Command/codex", "ms"), none},
		{"history of 10,000 runs", of("Command/history", "ms"), none},
		{"The History screen on them", of("OpeningAHistoryOfTenThousand", "ms"), none},
		{"A save in stage 2", of("Save/stage-2", "ms"), none},
		{"  of which the game waits", of("Save/stage-2", "ms-waited"), none},
		{"A save among 6,000 enemies", of("Save/6000-enemies", "ms"), none},
		{"  of which the game waits", of("Save/6000-enemies", "ms-waited"), none},
		{"A seek in a whole run", of("Seek/whole-run", "worst-ms"), atMost(300)},
		{"A seek among 6,000 enemies", of("Seek/6000-enemies", "worst-ms"), none},
		{"Exporting a whole run as an asciicast", of("WholeRun/export", "ms"), none},
		{"Ten reader commands among 6,000 enemies", of("Command/reader", "ms"), none},
	}},
	{"link", []suite{{e2e, "SlowLink", once}}, []row{
		{"Key to frame through OpenSSH at 32 kB/s", of("SlowLink", "ms-95th"), atMost(300)},
		{"  at", of("SlowLink", "frames/s"), atLeast(10)},
	}},
	{"server", []suite{{e2e, "Server", once}}, []row{
		{"50 sessions", of("Server/50-sessions", "%core"), atMost(200)},
		{"  resident", of("Server/50-sessions", "MB/session"), atMost(8)},
		{"  the median session", of("Server/50-sessions", "frames/s"), atLeast(29.5)},
		{"  the slowest", of("Server/50-sessions", "least-frames/s"), none},
		{"  the median simulation", of("Server/50-sessions", "ticks/s"), atLeast(59.5)},
		{"  the slowest", of("Server/50-sessions", "least-ticks/s"), none},
		{"  joining them", of("Server/50-sessions", "ms-to-join"), none},
		{"The most sessions", greatest("held"), atLeast(50)},
	}},
}
