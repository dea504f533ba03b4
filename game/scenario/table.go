package scenario

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"sstui/game/names"
)

// Error is a fault in a scenario, and the line that it is on.
type Error struct {
	Line  int
	Cause error
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Cause) }

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Cause }

// document is a TOML file being read. It keeps the first fault found, so that
// reading need not stop to check each value.
type document struct {
	newlines []int          // their offsets
	lines    map[string]int // by path, such as "/place/0/x"
	err      error
}

// table is one table of a document.
type table struct {
	doc    *document
	path   string
	values map[string]any
}

// value is what a key or a list holds, which may be nothing.
type value struct {
	doc  *document
	path string
	name string
	raw  any
}

func parseDocument(text []byte) (table, error) {
	root := table{doc: &document{lines: map[string]int{}}}
	if err := toml.Unmarshal(text, &root.values); err != nil {
		if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, _ := syntax.Position()
			return root, syntaxError(text, line, err)
		}
		return root, err
	}
	root.doc.findLines(text)
	return root, nil
}

// syntaxError quotes the line, since the parser's words alone seldom show that,
// say, an id lacks its quotes.
func syntaxError(text []byte, line int, err error) error {
	source := strings.TrimSpace(strings.Split(string(text), "\n")[line-1])
	cause := strconv.QuoteToGraphic(fmt.Sprintf("%.120s", strings.TrimPrefix(err.Error(), "toml: ")))
	return &Error{line, fmt.Errorf("%.60q is not valid TOML: %s", source, cause[1:len(cause)-1])}
}

// findLines notes where each key is, which decoding does not tell.
func (d *document) findLines(text []byte) {
	for offset, b := range text {
		if b == '\n' {
			d.newlines = append(d.newlines, offset)
		}
	}
	var parser unstable.Parser
	parser.Reset(text)
	section, counts := "", map[string]int{}
	for parser.NextExpression() {
		switch node := parser.Expression(); node.Kind {
		case unstable.KeyValue:
			d.noteValue(d.noteKey(section, node), node.Value())
		case unstable.Table:
			section = d.noteKey("", node)
		case unstable.ArrayTable:
			list := d.noteKey("", node)
			section = list + "/" + strconv.Itoa(counts[list])
			counts[list]++
			d.note(section, node.Child())
		}
	}
}

// deepestPath is longer than any valid path; nothing beyond it is ever reported.
const deepestPath = 100

func (d *document) note(path string, node *unstable.Node) {
	if _, seen := d.lines[path]; !seen && node.Raw.Length > 0 {
		d.lines[path] = 1 + sort.SearchInts(d.newlines, int(node.Raw.Offset))
	}
}

func (d *document) noteKey(path string, node *unstable.Node) string {
	for parts := node.Key(); parts.Next() && len(path) < deepestPath; {
		path += "/" + string(parts.Node().Data)
		d.note(path, parts.Node())
	}
	return path
}

func (d *document) noteValue(path string, node *unstable.Node) {
	d.note(path, node)
	for i, children := 0, node.Children(); children.Next() && len(path) < deepestPath; i++ {
		if child := children.Node(); node.Kind == unstable.InlineTable {
			d.noteValue(d.noteKey(path, child), child.Value())
		} else {
			d.noteValue(path+"/"+strconv.Itoa(i), child)
		}
	}
}

// line returns where path is, or else the nearest thing that holds it.
func (d *document) line(path string) int {
	for path != "" && d.lines[path] == 0 {
		path = path[:strings.LastIndexByte(path, '/')]
	}
	return max(d.lines[path], 1)
}

func (t table) get(key string) value { return value{t.doc, t.path + "/" + key, key, t.values[key]} }

// allow refuses the first key in the file that is not among keys.
func (t table) allow(keys ...string) {
	unknown := slices.DeleteFunc(slices.Sorted(maps.Keys(t.values)), func(key string) bool { return slices.Contains(keys, key) })
	if len(unknown) == 0 {
		return
	}
	key := slices.MinFunc(unknown, func(a, b string) int { return t.doc.line(t.get(a).path) - t.doc.line(t.get(b).path) })
	if t.path != "" && slices.Contains(topKeys, key) {
		t.get(key).refuse("belongs at the top of the file, above the first [[table]]")
	}
	t.get(key).fail(names.Unknown("key", key, keys))
}

func (v value) given() bool { return v.raw != nil }

func (v value) fail(cause error) {
	if v.doc.err == nil {
		v.doc.err = &Error{v.doc.line(v.path), cause}
	}
}

// refuse fails with a sentence about the value's key.
func (v value) refuse(format string, args ...any) {
	v.fail(errors.New(v.name + " " + fmt.Sprintf(format, args...)))
}

func (v value) mustBe(what string) {
	switch raw := v.raw.(type) {
	case nil:
		v.refuse("is missing: it must be %s", what)
	case string:
		v.refuse("must be %s, not the text %.40q", what, raw)
	case []any:
		v.refuse("must be %s, not a list", what)
	case map[string]any:
		v.refuse("must be %s, not a table", what)
	default:
		v.refuse("must be %s, not %v", what, raw)
	}
}

func (v value) boolean() bool {
	b, ok := v.raw.(bool)
	if !ok && v.given() {
		v.mustBe("true or false")
	}
	return b
}

// whole returns an integer from low to high, or fallback if there is none.
func (v value) whole(fallback, low, high int) int {
	n, ok := v.raw.(int64)
	if f, isFloat := v.raw.(float64); isFloat && f > -1e15 && f < 1e15 {
		n, ok = int64(f), f == float64(int64(f))
	}
	if ok && n >= int64(low) && n <= int64(high) {
		return int(n)
	}
	if v.given() {
		v.mustBe(fmt.Sprintf("a whole number from %d to %d", low, high))
	}
	return fallback
}

// number returns a number from low to high, or 0 if there is none.
func (v value) number(low, high int) float64 {
	f, ok := v.raw.(float64)
	if n, isInt := v.raw.(int64); isInt {
		f, ok = float64(n), true
	}
	if ok && f >= float64(low) && f <= float64(high) {
		return f
	}
	if v.given() {
		v.mustBe(fmt.Sprintf("a number from %d to %d", low, high))
	}
	return 0
}

// list returns the items of a list of at most limit, or nil if there is none.
func (v value) list(what string, limit int) []value {
	raw, ok := v.raw.([]any)
	switch {
	case !ok && v.given():
		v.mustBe(what)
	case len(raw) > limit:
		v.refuse("has %d entries; the most is %d", len(raw), limit)
	case ok:
		items := make([]value, len(raw))
		for i := range raw {
			items[i] = value{v.doc, v.path + "/" + strconv.Itoa(i), "an entry of " + v.name, raw[i]}
		}
		return items
	}
	return nil
}

// table returns a table that has only the given keys.
func (v value) table(keys ...string) table {
	values, ok := v.raw.(map[string]any)
	if !ok {
		v.mustBe("a table such as { " + keys[0] + " = ... }")
	}
	t := table{v.doc, v.path, values}
	t.allow(keys...)
	return t
}

// id returns the entry of list that v must name.
func id[K ~uint8](v value, list names.List[K]) K {
	text, ok := v.raw.(string)
	if !ok {
		v.mustBe(fmt.Sprintf("an id in quotes, such as %q", list.ID(0)))
	}
	k, err := list.Parse(text)
	if err != nil {
		v.fail(err)
	}
	return k
}
