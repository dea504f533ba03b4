package app

import (
	"sstui/audio"
	"sstui/audio/sfx"
	"sstui/game/prose"
	"sstui/game/sense"
	"sstui/render"
)

// sonarLesson teaches one of the sonar's cues.
type sonarLesson struct {
	cue                sfx.Cue
	name, sound, means string
}

var sonarLessons = [...]sonarLesson{
	{sfx.SonarSafe, "Safe way", "a clear whistle", "It sounds while a threat is near. Fly toward it."},
	{sfx.SonarAttack, "Attack", "a harsh rattle", "A shot or an attack from there will hit if you hold your course."},
	{sfx.SonarEnemy, "Enemy", "a low buzz", "An enemy is close. Keep away from it."},
	{sfx.SonarBoss, "Boss", "a deep drum", "While nothing rattles, close in so that your weapons reach it."},
	{sfx.SonarWall, "Wall", "a wooden knock", "Rock, or the arena's edge, is in your way."},
	{sfx.SonarPickup, "Pickup", "a high bell", "The best thing to collect. Fly toward it when there is no whistle."},
}

// sonarPage lists the sonar's cues. Each opens a page that plays it.
func (a *App) sonarPage() *page {
	return list("Learn the sonar", func() []entry {
		var entries []entry
		for _, lesson := range sonarLessons {
			entries = append(entries, entry{
				Item: render.Item{Label: lesson.name, Tag: lesson.sound, Note: lesson.means},
				act:  func() { a.push(a.lessonPage(lesson)) },
			})
		}
		return append(entries, a.backEntry())
	})
}

func (a *App) lessonPage(lesson sonarLesson) *page {
	// Often enough to hear it thrice.
	const middling = 2 * sfx.Nearest / 3
	const howTo = "Choose one to hear it."
	sample := func(label, sound string, d sense.Direction, nearness uint8) entry {
		return entry{Item: render.Item{Label: label, Tag: sound, Note: lesson.means + " " + howTo}, quiet: true, act: func() {
			if a.options.Sound.Teach(audio.Blip{Cue: lesson.cue, Direction: d, Nearness: nearness}); !a.options.Sound.Audible() {
				a.answer("Nothing can be heard: the sound is muted, or has no output.")
			}
		}}
	}
	p := list("Sonar: "+lesson.name, func() []entry {
		var entries []entry
		for d := range sense.Directions {
			label := prose.Capital(d.String())
			entries = append(entries, sample(label, soundOf(d, a.options.Settings.Sound.Mix.Mono), d, middling))
		}
		return append(entries,
			sample("Far off", "it repeats slowly", sense.North, 0),
			sample("Very near", "it repeats fast", sense.North, sfx.Nearest),
			a.backEntry())
	})
	p.words = func() []string { return []string{lesson.means, howTo} }
	return p
}

// soundOf says how a direction sounds.
func soundOf(d sense.Direction, mono bool) string {
	pitch := [...]string{"highest pitch", "high pitch", "middle pitch", "low pitch", "lowest pitch"}[min(d, sense.Directions-d)]
	switch across := d.Unit().X; {
	case across == 0:
		return pitch + pick(mono, ", as one note", ", in the centre")
	case mono:
		return pitch + pick(across < 0, ", then a lower note", ", then a higher note")
	default:
		return pitch + pick(d%2 == 0, ", hard to the ", ", off to the ") + pick(across < 0, "left", "right")
	}
}
