package app

import (
	"regexp"
	"strconv"
	"strings"
)

var (
	stageText  = regexp.MustCompile(`Stage (\d+) of \d+\. (Survive|Destroy)`)
	cardText   = regexp.MustCompile(`(?m)^(\d)\. (.*)$`)
	levelText  = regexp.MustCompile(`Level (\d+) to (\d+)`)
	moveText   = regexp.MustCompile(`Move ([a-z-]+), or evade`)
	heatText   = regexp.MustCompile(`[Hh]eat (\d+)`)
	chestText  = regexp.MustCompile(`(Chest|Artifact box) (north|south|east|west)`)
	ringText   = regexp.MustCompile(`(Level Up|Weapon|Artifact|Magnet|Star Power|Regen) ring (north|south|east|west|here)`)
	usefulCard = regexp.MustCompile(`(?i)damage|hull|life steal`)
)

func numberIn(pattern *regexp.Regexp, text string, group int) int {
	match := pattern.FindStringSubmatch(text)
	if match == nil {
		return 0
	}
	n, _ := strconv.Atoi(match[group])
	return n
}

// listener follows a run by its text alone.
type listener struct {
	stage int
	won   bool
	// commands counts the lines typed in each stage, cards included.
	commands map[int]int
}

// hear reports whether the run goes on.
func (l *listener) hear(heard string) bool {
	l.stage = max(l.stage, numberIn(stageText, heard, 1))
	if strings.Contains(heard, "Results.") {
		l.won = strings.Contains(heard, "Victory")
		return false
	}
	if l.commands == nil {
		l.commands = map[int]int{}
	}
	l.commands[l.stage]++
	return true
}

// heed does what the text advises, and otherwise carries on.
func heed(heard string) string {
	has := func(text string) bool { return strings.Contains(strings.ToLower(heard), text) }
	switch move := moveText.FindStringSubmatch(heard); {
	case has("choose a card."):
		return bestCard(heard)
	case has("burning out"):
		return "cool"
	case move != nil:
		return move[1]
	case has("engine hot") || numberIn(heatText, heard, 1) >= 90:
		return "cool"
	case has("shield down") || has(". evade."):
		return "evade"
	case chestText.MatchString(heard):
		return "go to the chest"
	case has("shooting star ") && !has("took"):
		return "star"
	case ringText.MatchString(heard):
		return ringText.FindStringSubmatch(heard)[1] + " ring"
	}
	return ""
}

// bestCard takes a merge, or else the most weapon levels, or else something for damage or the hull.
func bestCard(heard string) string {
	best, most := "1", 0
	for _, card := range cardText.FindAllStringSubmatch(heard, -1) {
		score := 0
		switch text := card[2]; {
		case strings.Contains(text, ", merge."):
			score = 100
		case levelText.MatchString(text):
			score = 2 + numberIn(levelText, text, 2) - numberIn(levelText, text, 1)
		case usefulCard.MatchString(text):
			score = 1
		}
		if score > most {
			best, most = card[1], score
		}
	}
	return best
}
