package app

import (
	"strings"

	"sstui/audio"
	"sstui/audio/sfx"
	"sstui/game/sense"
	"sstui/render"
)

// sonarLesson teaches one of the sonar's cues.
type sonarLesson struct {
	cue         sfx.Cue
	name, means string
}

var sonarLessons = [...]sonarLesson{
	{sfx.SonarSafe, "Safe way", "A clear whistle, while you are in danger. Fly toward it."},
	{sfx.SonarAttack, "Attack", "A harsh rattle: a shot or an attack from there will hit if you hold your course."},
	{sfx.SonarEnemy, "Enemy", "A low buzz: an enemy is close. Keep away from it."},
	{sfx.SonarBoss, "Boss", "A deep drum, from any distance. Stay near enough for your weapons to reach it."},
	{sfx.SonarWall, "Wall", "A wooden knock: rock, or the arena's edge, is in your way."},
	{sfx.SonarPickup, "Pickup", "A high bell: the best thing to collect. Fly toward it when there is no whistle."},
}

// sonarPage lists the sonar's cues. Each opens a page that plays it.
func (a *App) sonarPage() *page {
	return list("Learn the sonar", func() []entry {
		var entries []entry
		for _, lesson := range sonarLessons {
			entries = append(entries, entry{
				Item: render.Item{Label: lesson.name, Note: lesson.means},
				act:  func() { a.push(a.lessonPage(lesson)) },
			})
		}
		return append(entries, a.backEntry())
	})
}

func (a *App) lessonPage(lesson sonarLesson) *page {
	// Often enough to hear it thrice.
	const middling = 2 * sfx.Nearest / 3
	sample := func(label, note string, d sense.Direction, nearness uint8) entry {
		return entry{Item: render.Item{Label: label, Note: note + " Enter plays it."}, quiet: true, act: func() {
			if a.options.Sound.Teach(audio.Blip{Cue: lesson.cue, Direction: d, Nearness: nearness}); !a.options.Sound.Audible() {
				a.Notify("Nothing can be heard: the sound is muted, or has no output.", a.now)
			}
		}}
	}
	return list("Sonar: "+lesson.name, func() []entry {
		var entries []entry
		for d := range sense.Directions {
			label := strings.ToUpper(d.String()[:1]) + d.String()[1:]
			entries = append(entries, sample(label, soundOf(d, a.options.Settings.Sound.Mix.Mono), d, middling))
		}
		return append(entries,
			sample("Far off", "It repeats slowly while there is time.", sense.North, 0),
			sample("Very near", "It repeats fast when there is none.", sense.North, sfx.Nearest),
			a.backEntry())
	})
}

// soundOf says how a direction sounds.
func soundOf(d sense.Direction, mono bool) string {
	pitch := [...]string{"The highest pitch", "A high pitch", "The middle pitch", "A low pitch", "The lowest pitch"}[min(d, sense.Directions-d)]
	switch across := d.Unit().X; {
	case across == 0:
		return pitch + pick(mono, ", as one note.", ", in the centre.")
	case mono:
		return pitch + pick(across < 0, ", then a lower note.", ", then a higher note.")
	default:
		return pitch + pick(d%2 == 0, ", hard to the ", ", off to the ") + pick(across < 0, "left.", "right.")
	}
}
