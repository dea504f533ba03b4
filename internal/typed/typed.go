// Package typed reads the commands of reader mode as people type them: in any case, in short forms, and among words
// that add nothing.
package typed

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"

	"sstui/game/content"
	"sstui/game/names"
	"sstui/game/sense"
	"sstui/game/tick"
	"sstui/game/travel"
)

// Command is one line, understood.
type Command struct {
	Kind  Kind
	Order travel.Order // of Fly
	// Rest is the words after the command's own, without fillers.
	Rest []string
}

// fillers add nothing to a command.
var fillers = strings.Fields("go fly move head travel steer to toward towards the a an for please get fetch grab catch " +
	"nearest my me show list tell what whats is are of it some them shooting engine")

// phrases are several words that stand for one.
var phrases = strings.NewReplacer(
	" north east ", " northeast ", " north west ", " northwest ", " south east ", " southeast ", " south west ", " southwest ",
	" up right ", " northeast ", " up left ", " northwest ", " down right ", " southeast ", " down left ", " southwest ",
	" pick up ", " collect ", " carry on ", " continue ", " go on ", " continue ", " cool down ", " cool ", " cool off ", " cool ",
	" run away ", " evade ", " artifact box ", " box ", " weapon chest ", " chest ",
)

// Words returns the words of a line in lower case, without its punctuation.
func Words(line string) []string {
	words := strings.FieldsFunc(strings.ToLower(line), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '.' && r != '\''
	})
	for i, word := range words {
		words[i] = strings.TrimRight(strings.ReplaceAll(word, "'", ""), ".")
	}
	return slices.DeleteFunc(words, func(word string) bool { return word == "" })
}

// Meant returns the words that are not fillers.
func Meant(words []string) []string {
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool { return slices.Contains(fillers, word) })
}

// UnknownError is a line that is no command.
type UnknownError struct {
	// Word is its first word that is not a filler.
	Word string
}

func (e *UnknownError) Error() string { return fmt.Sprintf("unknown command %q", e.Word) }

// Parse reads a line. An empty one is Continue.
func Parse(line string) (Command, error) {
	all := strings.Fields(phrases.Replace(" " + strings.Join(Words(line), " ") + " "))
	words := Meant(all)
	switch {
	case len(all) == 0 && strings.Contains(line, "?"):
		return Command{Kind: Help}, nil
	case strings.TrimSpace(line) == "" || slices.Equal(all, []string{"go"}):
		return Command{Kind: Continue}, nil
	case len(words) == 0:
		return Command{}, &UnknownError{strings.TrimSpace(line)}
	}
	row, last := find(words[0]), find(words[len(words)-1])
	// In "open the chest" and "level up ring" it is the last word that counts.
	if named := words[:len(words)-1]; last != nil && last.order.Verb >= travel.Chest && len(named) > 0 {
		if row != nil && (row.kind == Take || row.kind == Open || row.order.Verb == travel.Gather) {
			named, row = named[1:], nil
		}
		if (row == nil || row.kind == Fly) && (len(named) == 0 || last.order.Verb == travel.Ring) {
			return fly(last, named)
		}
	}
	switch {
	case row == nil:
		return Command{}, &UnknownError{words[0]}
	case row.kind == Fly:
		return fly(row, words[1:])
	}
	return Command{Kind: row.kind, Rest: words[1:]}, nil
}

// find returns the command that has a word, or else the only one with a word that begins so.
func find(word string) (found *row) {
	const shortest = 3
	for i := range table {
		if slices.Contains(table[i].words, word) {
			return &table[i]
		}
	}
	for i := range table {
		if len(word) >= shortest && strings.HasPrefix(table[i].words[0], word) {
			if found != nil {
				return nil
			}
			found = &table[i]
		}
	}
	return found
}

// fly reads what may follow an order's own word: a time, a ring's name, or its object.
func fly(row *row, rest []string) (Command, error) {
	order := row.order
	var unknown []string
	for _, word := range rest {
		seconds, err := strconv.ParseFloat(strings.TrimSuffix(word, "s"), 64)
		if spelt := Number(word, len(numberWords)); spelt > 0 {
			seconds, err = float64(spelt), nil
		}
		switch other := find(word); {
		case err == nil && (seconds < shortestOrder || !(seconds <= travel.Longest.Seconds())):
			return Command{}, fmt.Errorf("an order lasts from %v to %v seconds", shortestOrder, travel.Longest.Seconds())
		case err == nil:
			order.Ticks = tick.Of(seconds)
		case order.Ticks > 0 && slices.Contains([]string{"s", "sec", "secs", "second", "seconds"}, word):
		case order.Verb == travel.Evade && other != nil && other.order.Verb == travel.Move:
			order.Verb, order.Direction = travel.Move, other.order.Direction // "dodge north"
		case order.Verb == travel.Evade && other != nil && other.order.Verb == travel.Fight: // "evade the attack"
		case other == nil || other.kind != Fly || other.order.Verb != order.Verb || order.Verb == travel.Move:
			unknown = append(unknown, word)
		}
	}
	switch {
	case len(unknown) == 0:
	case order.Verb == travel.Ring:
		ring := Match(unknown, content.Rings.IDs(), true)
		if ring < 0 {
			return Command{}, fmt.Errorf("no ring is called %s; the nearest name is %s", unknown[0], names.Nearest(strings.Join(unknown, "-"), content.Rings.IDs()))
		}
		order.Ring, order.OfKind = content.RingID(ring), true
	default:
		return Command{}, errors.New(row.words[0] + " takes a number of seconds, or nothing; give one order on each line")
	}
	return Command{Kind: Fly, Order: order}, nil
}

// Match returns the place of the first name that is some words, or -1. Loosely, it settles for the only name that
// begins with them, or else the only one with a word that does.
func Match(words []string, among []string, loosely bool) int {
	const shortestStart, shortestPart = 2, 3
	typed, names := strings.Join(words, " "), make([]string, len(among))
	for i, name := range among {
		names[i] = strings.Join(Words(name), " ")
	}
	if i := slices.Index(names, typed); typed != "" && (i >= 0 || !loosely) {
		return i
	}
	for _, means := range []func(string) bool{
		func(name string) bool { return len(typed) >= shortestStart && strings.HasPrefix(name, typed) },
		func(name string) bool { return len(typed) >= shortestPart && strings.Contains(name, " "+typed) },
	} {
		if i := slices.IndexFunc(names, means); i >= 0 && !slices.ContainsFunc(names[i+1:], means) {
			return i
		}
	}
	return -1
}

var numberWords = strings.Fields("one two three four five six seven eight nine ten")

// Number returns the number from 1 to count that a word is, or 0.
func Number(word string, count int) int {
	n, err := strconv.Atoi(word)
	if err != nil {
		n = 1 + slices.Index(numberWords, word)
	}
	if n < 1 || n > count {
		return 0
	}
	return n
}

// Nearest returns the command, or the one of some other words, that is most like a word, and whether it is like enough to
// be worth suggesting.
func Nearest(word string, kinds func(Kind) bool, others ...string) (nearest string, like bool) {
	others = slices.Clone(others)
	for i := range table {
		if kinds(table[i].kind) {
			others = append(others, table[i].words[0])
		}
	}
	for i, other := range others {
		others[i] = strings.ToLower(other)
	}
	nearest, word = names.Nearest(word, others), strings.ToLower(word)
	slips := max(1, (len(word)+1)/3)
	return nearest, len(word) > 2 && (levenshtein.ComputeDistance(word, nearest) <= slips || strings.Contains(nearest, word))
}

func towards(d sense.Direction) travel.Order { return travel.Order{Verb: travel.Move, Direction: d} }
