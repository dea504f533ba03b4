package progress

import (
	"sstui/game/content"
	"sstui/game/prose"
)

// News is one kind of thing that a run brought. Brief says it in a line, for a screen that has no room for Full.
type News struct{ Label, Full, Brief string }

// News returns what a run brought besides its credits, the weightiest first.
func (p *Payout) News() (news []News) {
	add := func(label, ending string, items []string) {
		if len(items) == 0 {
			return
		}
		brief := items[0]
		if len(items) > 1 {
			brief += " and " + prose.Number(len(items)-1) + " more"
		}
		news = append(news, News{label, prose.List(items) + ending, brief + ending})
	}
	if p.Beaten != nil {
		text := p.Result.String() + " (it was " + p.Beaten.String() + ")"
		news = append(news, News{"New best", text, p.Result.String()})
	}
	opened := each(p.Planets, func(id content.PlanetID) string { return id.Spec().Name })
	if p.ChallengeMode {
		opened = append(opened, "Challenge mode on "+p.Result.Planet.Spec().Name)
	}
	add("Opened", "", opened)
	add("Artifacts", " to start with", each(p.Starters, func(id content.ArtifactID) string { return id.Spec().Name }))
	add("Challenges", "", each(p.Challenges, func(id ChallengeID) string { return id.Spec().Amount() }))
	add("Mods", "", each(p.Drops, func(drop Drop) string {
		if drop.Fitted {
			return drop.Name() + " (fitted)"
		}
		return drop.Name()
	}))
	return news
}

func each[T any](items []T, say func(T) string) (words []string) {
	for _, item := range items {
		words = append(words, say(item))
	}
	return words
}
