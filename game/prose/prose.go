// Package prose puts counts and lists into English.
package prose

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// Number gives a count with its thousands apart: "12,000".
func Number(n int) string {
	text := strconv.Itoa(n)
	for i := len(text) - 3; i > 0; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return text
}

// Plural gives a noun as it follows a count: "orb", "orbs" or "bosses".
func Plural(n int, noun string) string {
	switch {
	case n == 1:
		return noun
	case strings.HasSuffix(noun, "s"):
		return noun + "es"
	}
	return noun + "s"
}

// Count gives "1 credit" or "1,200 credits".
func Count(n int, noun string) string { return Number(n) + " " + Plural(n, noun) }

// List gives "a, b and c".
func List(items []string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " and " + items[last]
}

// Capital raises the first letter.
func Capital(s string) string {
	_, first := utf8.DecodeRuneInString(s)
	return strings.ToUpper(s[:first]) + s[first:]
}

// Sentence adds a capital and a full stop.
func Sentence(s string) string { return Capital(s) + "." }
