// Package narrate puts a run into words for a player who cannot see it. Its lines are short, and have the most
// important word first. Like the codex, they take their names and figures from the tables and the run.
package narrate

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// symbolNames are for a symbol that stands alone, as the name of a key does.
var symbolNames = map[string]string{
	"?": "question mark", "!": "exclamation mark", ",": "comma", ".": "full stop", ";": "semicolon", ":": "colon",
	"'": "apostrophe", `"`: "quote", "`": "backtick", "~": "tilde", "^": "caret", "$": "dollar", "*": "star",
	"(": "left parenthesis", ")": "right parenthesis", "[": "left bracket", "]": "right bracket",
	"{": "left brace", "}": "right brace", "<": "less than", ">": "greater than", "|": "vertical bar", "_": "underscore",
}

// rewrites turn the shorthand of the screens into words, in order.
var rewrites = []struct {
	from *regexp.Regexp
	to   string
}{
	{regexp.MustCompile(` ?\(([^()]*)\)`), ", $1,"},
	{regexp.MustCompile(`(\w)/s\b`), "$1 a second"},
	{regexp.MustCompile(`(^|[^\d.,])1 ?s\b`), "${1}1 second"},
	{regexp.MustCompile(`(\d) ?s\b`), "$1 seconds"},
	{regexp.MustCompile(`(\d)k\b`), "$1 thousand"},
	{regexp.MustCompile(`(^| )(\d+)/(\d+)($|[ ,.])`), "$1$2 of $3$4"},
	{regexp.MustCompile(`(^| )-(\d)`), "${1}minus $2"},
	{regexp.MustCompile(`\bLv\b`), "level"},
}

var symbols = strings.NewReplacer(
	"%", " percent", "+", " plus ", "×", " times ", "&", " and ", "=", " equals ", "@", " at ", "#", " number ",
	"/", " slash ", `\`, " backslash ", "→", " to ", "°", " degrees", "’", "'", "–", "-", "—", ", ", "·", ", ", "…", ".",
)

// doubled is punctuation that rewriting has left loose, or twice over.
var doubled = regexp.MustCompile(`[ ,]*([,.;:?!])( |$)`)

// Plain returns text as a screen reader or a braille display should get it: one line of ASCII letters, digits and
// the punctuation of a sentence.
func Plain(text string) string {
	words := strings.Fields(text)
	for i, word := range words {
		if name, ok := symbolNames[word]; ok {
			words[i] = name
		} else if name, ok := symbolNames[word[:1]]; ok && len(word) == 2 && strings.Contains(",.:", word[1:]) {
			words[i] = name + word[1:]
		}
	}
	text = strings.Join(words, " ")
	for _, r := range rewrites {
		text = r.from.ReplaceAllString(text, r.to)
	}
	text = strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Mn, r), r == '"':
			return -1 // an accent, now parted from its letter
		case r < unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r)), strings.ContainsRune(",.;:?!'-", r):
			return r
		}
		return ' '
	}, norm.NFKD.String(symbols.Replace(text)))
	return strings.Trim(doubled.ReplaceAllString(strings.Join(strings.Fields(text), " "), "$1$2"), " ,")
}
