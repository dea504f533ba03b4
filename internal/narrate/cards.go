package narrate

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"sstui/game"
	"sstui/game/codex"
	"sstui/game/content"
	"sstui/internal/settings"
)

// mergeInSight is the weapon level from which a card names its merge unasked.
const mergeInSight = content.MaxLevel - 5

// Hand gives the cards on offer under their heading, numbered, or nothing if there are none.
func Hand(run *game.Run, detail settings.Detail) []string {
	hand := run.Rewards.Hand
	if hand == nil {
		return nil
	}
	lines := []string{handName(run) + ". Choose a card."}
	for i, card := range hand.Cards {
		lines = append(lines, fmt.Sprintf("%d. %s", i+1, Card(run, card, detail)))
	}
	return lines
}

func handName(run *game.Run) string {
	// Levels gained at once are dealt one by one.
	level := run.Pilot.Level
	for _, reward := range run.Rewards.Queue {
		if reward.Family == game.LevelUpCards {
			level--
		}
	}
	return [...]string{
		game.LevelUpCards: fmt.Sprint("Level ", level), game.WeaponCards: "Weapon chest", game.BoxCards: "Artifact box",
		game.StageCards: "Stage reward", game.StarCards: "Shooting star",
	}[run.Rewards.Hand.Family]
}

// Card says what a card would do. Brief gives its first change, normal what is needed to choose, and full all that
// its picture has.
func Card(run *game.Run, card game.Card, detail settings.Detail) string {
	face, full := codex.FaceOf(run, card), detail == settings.Full
	kind := strings.ToLower(strings.ReplaceAll(face.Kind, " + ", " and "))
	graded := card.Kind == game.LevelCard || card.Kind == game.ModifierCard || card.Kind == game.ArtifactCard
	heading := clauses(face.Title, sentences(when(face.New && card.Kind != game.MergeCard && (full || card.Kind == game.WeaponCard), "new"),
		when(graded && (full || card.Rarity > content.Common), card.Rarity.String()), when(full || card.Kind == game.WeaponCard || card.Kind == game.MergeCard, kind)))

	// An upgrade is told by its figures, and something new by what it does.
	upgrade := card.Kind == game.LevelCard || card.Kind == game.ModifierCard && len(face.Changes) > 0
	changes := face.Changes
	switch {
	case full:
	case !upgrade && (card.Kind == game.ArtifactCard || detail == settings.Brief):
		changes = nil
	case detail == settings.Brief:
		changes = changes[:min(len(changes), 1)]
	}
	var figures []string
	for i, c := range changes {
		if full || i == 0 || !slight(c) {
			figures = append(figures, change(run, c))
		}
	}
	held := run.Build.Weapon(card.Weapon)
	merges := face.Merge != "" && (full || detail == settings.Normal && (held == nil || held.Level >= mergeInSight))
	return sentences(heading, when(full || !upgrade, face.Text), clauses(figures...),
		when(merges, fmt.Sprintf("Merges into %s at level %d.", face.Merge, content.MaxLevel)))
}

// number returns a figure without its unit.
func number(text string) string {
	end := strings.LastIndexAny(text, "0123456789") + 1
	if strings.HasPrefix(text[end:], "k") {
		end++
	}
	return text[:end]
}

// slight reports whether a figure moves too little to matter to a choice.
func slight(c codex.Change) bool {
	const least = 0.05
	before, err := strconv.ParseFloat(number(c.Before), 64)
	after, alsoErr := strconv.ParseFloat(number(c.After), 64)
	return err == nil && alsoErr == nil && math.Abs(after-before) < least*before
}

// change gives "max hull 180 to 207".
func change(run *game.Run, c codex.Change) string {
	label := strings.Replace(strings.ToLower(c.Label), "xp", "XP", 1)
	if slices.ContainsFunc(run.Build.Weapons, func(w game.Weapon) bool { return w.ID.Spec().Name == c.Label }) {
		label = c.Label + " damage"
	}
	before := number(c.Before)
	return sentences(label, when(before != "", before+" to"), c.After)
}
