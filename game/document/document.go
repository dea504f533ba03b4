// Package document reads TOML that people have written: in the encodings and letter cases that they use, and with a line
// and a plain cause for each fault.
package document

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	// MaxFaults is how many faults a document keeps.
	MaxFaults = 50
	// MaxNames is how many different keys it may have. Decoding takes time by their square.
	MaxNames = 500
	maxParts = 16
)

// ErrTooLarge is for a file over its limit.
var ErrTooLarge = errors.New("the file is too large")

// Error is a fault, and the line that it is on.
type Error struct {
	Line  int
	Cause error
	// Opening is, for bad syntax, the first line of the statement at fault.
	Opening Span
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Cause) }

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Cause }

// Span is a stretch of the text, in bytes.
type Span struct{ From, To int }

// document is a TOML file being read. It keeps the faults found, so that reading need not stop to check each value.
type document struct {
	places
	faults []*Error
}

// Text returns the text of a file in UTF-8, or in UTF-16 with a byte order mark, if it is at most limit bytes.
func Text(file io.Reader, limit int) ([]byte, error) {
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), int64(limit)+1))
	switch {
	case err != nil:
		return nil, err
	case len(text) > limit:
		return nil, ErrTooLarge
	case bytes.IndexByte(text, 0) >= 0:
		return nil, errors.New("this is not a text file: save it as UTF-8")
	}
	return text, nil
}

// Parse returns the top table of a text. Bad syntax is an *Error.
func Parse(text []byte) (Table, error) {
	text = plain(text)
	doc := &document{places: findPlaces(text)}
	if len(doc.names) > MaxNames {
		return Table{}, fmt.Errorf("it has over %d different keys, which is too many", MaxNames)
	}
	if doc.mostParts > maxParts {
		return Table{}, fmt.Errorf("it has a key of over %d dotted parts", maxParts)
	}
	var values map[string]any
	err := toml.Unmarshal(text, &values)
	if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
		return Table{}, doc.syntaxError(text, syntax)
	}
	return doc.table("", values), err
}

// Table is one table of a document. Its keys are in lower case, with underscores for hyphens.
type Table struct {
	doc    *document
	path   string
	values map[string]Value
}

func fold(key string) string { return strings.ReplaceAll(strings.ToLower(key), "-", "_") }

func (d *document) table(path string, values map[string]any) Table {
	t := Table{d, path, make(map[string]Value, len(values))}
	for _, written := range slices.Sorted(maps.Keys(values)) {
		key := fold(written)
		if twin, given := t.values[key]; given {
			twin.Fail(fmt.Errorf("%.60q is there twice, in two spellings", key))
		}
		t.values[key] = Value{d, path + "/" + key, key, written, values[written]}
	}
	return t
}

// Get returns a key's value.
func (t Table) Get(key string) Value {
	if v, given := t.values[key]; given {
		return v
	}
	return Value{t.doc, t.path + "/" + key, key, key, nil}
}

// Values returns the table's values in the order of their lines.
func (t Table) Values() []Value {
	return slices.SortedFunc(maps.Values(t.values), func(a, b Value) int {
		return cmp.Or(cmp.Compare(a.Line(), b.Line()), cmp.Compare(a.Key, b.Key))
	})
}

// Faults returns those found so far in the whole document, in the order that they were found.
func (t Table) Faults() []*Error { return t.doc.faults }
