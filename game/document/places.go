package document

import (
	"bytes"
	"fmt"
	"regexp"
	"sort"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// deepestPath is longer than any valid path; nothing beyond it is ever reported.
const deepestPath = 100

// places is where things lie in a text, which decoding does not tell.
type places struct {
	newlines  []int          // their offsets
	lines     map[string]int // by path, such as "/place/0/x"
	spans     map[string]Span
	names     map[[2]string]bool // each key as written, with its table's path less the places in lists
	mostParts int                // of a dotted key
	parsed    int                // the end of the last statement that could be parsed
}

var booleanLine = regexp.MustCompile(`(?mi)^[\w \t.-]+=[ \t]*(true|false)`)

// plain returns a copy of the same length without what TOML forbids and people write: a comment in an old code page,
// lines that end in a carriage return alone, and True with a capital.
func plain(text []byte) []byte {
	text = bytes.Clone(text)
	for i := 0; i < len(text); {
		r, size := utf8.DecodeRune(text[i:])
		switch {
		case r == utf8.RuneError && size == 1:
			text[i] = '?'
		case r == '\r' && !bytes.HasPrefix(text[i:], []byte("\r\n")):
			text[i] = '\n'
		}
		i += size
	}
	for _, match := range booleanLine.FindAllSubmatchIndex(text, -1) {
		word := text[match[2]:match[3]]
		copy(word, bytes.ToLower(word))
	}
	return text
}

func findPlaces(text []byte) places {
	p := places{lines: map[string]int{}, spans: map[string]Span{}, names: map[[2]string]bool{}}
	for offset, b := range text {
		if b == '\n' {
			p.newlines = append(p.newlines, offset)
		}
	}
	var parser unstable.Parser
	parser.Reset(text)
	section, counts := "", map[string]int{}
	for len(p.names) <= MaxNames && parser.NextExpression() {
		node := parser.Expression()
		if node.Kind == unstable.KeyValue {
			p.noteKeyValue(text, section, node)
			p.parsed = end(node)
			continue
		}
		section, p.parsed = p.noteKey("", node)
		p.spans[section] = Span{int(node.Child().Raw.Offset), p.parsed}
		if list := section; node.Kind == unstable.ArrayTable {
			section = list + "/" + strconv.Itoa(counts[list])
			counts[list]++
			p.note(section, node.Child())
		}
	}
	return p
}

func end(node *unstable.Node) int { return int(node.Raw.Offset + node.Raw.Length) }

func (p *places) lineAt(offset int) int { return 1 + sort.SearchInts(p.newlines, offset) }

func (p *places) note(path string, node *unstable.Node) {
	if _, seen := p.lines[path]; !seen && node.Raw.Length > 0 {
		p.lines[path] = p.lineAt(int(node.Raw.Offset))
	}
}

// noteKey returns the path of a node's key, and the offset after it.
func (p *places) noteKey(path string, node *unstable.Node) (_ string, after int) {
	for parts, count := node.Key(), 1; parts.Next(); count++ {
		p.mostParts = max(p.mostParts, count)
		if after = end(parts.Node()); len(path) < deepestPath {
			key := string(parts.Node().Data)
			p.names[[2]string{strings.Map(dropDigit, path), key}] = true
			path += "/" + fold(key)
			p.note(path, parts.Node())
		}
	}
	return path, after
}

func dropDigit(r rune) rune {
	if r >= '0' && r <= '9' {
		return -1
	}
	return r
}

func (p *places) noteKeyValue(text []byte, path string, node *unstable.Node) {
	path, afterKey := p.noteKey(path, node)
	p.spans[path] = Span{len(text) - len(bytes.TrimLeft(text[afterKey:], " \t=")), end(node)}
	p.noteValue(text, path, node.Value())
}

func (p *places) noteValue(text []byte, path string, node *unstable.Node) {
	p.note(path, node)
	for i, children := 0, node.Children(); children.Next() && len(path) < deepestPath; i++ {
		if child := children.Node(); node.Kind == unstable.InlineTable {
			p.noteKeyValue(text, path, child)
		} else {
			p.noteValue(text, path+"/"+strconv.Itoa(i), child)
		}
	}
}

// line returns where path is, or else the nearest thing that holds it.
func (p *places) line(path string) int {
	for path != "" && p.lines[path] == 0 {
		path = path[:strings.LastIndexByte(path, '/')]
	}
	return max(p.lines[path], 1)
}

// lineSpan returns a line without its line feed.
func (p *places) lineSpan(text []byte, line int) Span {
	span := Span{0, len(text)}
	if line > 1 {
		span.From = p.newlines[line-2] + 1
	}
	if line <= len(p.newlines) {
		span.To = p.newlines[line-1]
	}
	return span
}

// syntaxError quotes the line, since the parser's words alone seldom show that, say, an id lacks its quotes.
func (p *places) syntaxError(text []byte, err *toml.DecodeError) error {
	source := func(line int) string {
		span := p.lineSpan(text, line)
		return strings.TrimSpace(string(text[span.From:span.To]))
	}
	line, _ := err.Position()
	// A list that is not closed is found wanting only on a later line.
	first := 1
	if p.parsed > 0 {
		first = p.lineAt(p.parsed) + 1
	}
	for first < line && (source(first) == "" || source(first)[0] == '#') {
		first++
	}
	quoted := strconv.QuoteToGraphic(fmt.Sprintf("%.120s", strings.TrimPrefix(err.Error(), "toml: ")))
	cause := explain(source(line), quoted[1:len(quoted)-1])
	if first < line {
		cause += fmt.Sprintf("; see the value that starts on line %d", first)
	}
	return &Error{line, fmt.Errorf("%.60q is not valid TOML: %s", source(line), cause), p.lineSpan(text, min(first, line))}
}

// explain names the slips that people make most, and otherwise gives the parser's cause.
func explain(line, cause string) string {
	code, _, _ := strings.Cut(line, "#")
	_, value, _ := strings.Cut(code, "=")
	value = strings.TrimSpace(value)
	switch {
	case strings.Contains(cause, "already"), value == "true", value == "false":
	case strings.ContainsAny(code, "“”‘’„"):
		return "it needs straight quotes"
	case strings.ContainsRune(code, '\u00a0'):
		return "it has a no-break space"
	case strings.HasPrefix(value, `"`) && strings.Contains(value, `\`):
		return "text with backslashes needs single quotes"
	case value != "" && !strings.ContainsAny(value, `"'[]{}`) && strings.Trim(value, "+-.,0123456789") != "":
		return "text needs quotes"
	}
	return cause
}
