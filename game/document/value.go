package document

import (
	"errors"
	"fmt"
	"strconv"

	"sstui/game/names"
)

// Value is what a key or a list holds, which may be nothing.
type Value struct {
	doc  *document
	path string
	Key  string
	Name string // the key as it is written, or else what to call the value
	raw  any
}

// Given reports whether the file has the value.
func (v Value) Given() bool { return v.raw != nil }

// Line returns where the value is, or else the nearest thing that holds it.
func (v Value) Line() int { return v.doc.line(v.path) }

// Span returns where a key's value, or a table's header, lies in the text. Other things have none.
func (v Value) Span() (Span, bool) {
	span, ok := v.doc.spans[v.path]
	return span, ok
}

// IsTable reports whether the value is a table.
func (v Value) IsTable() bool {
	_, ok := v.raw.(map[string]any)
	return ok
}

// IsList reports whether the value is a list.
func (v Value) IsList() bool {
	_, ok := v.raw.([]any)
	return ok
}

// Word returns a string, number or boolean as it would be typed without quotes. Anything else fails: it must be what.
func (v Value) Word(what string) (word string, ok bool) {
	switch v.raw.(type) {
	case string, int64, float64, bool:
		return fmt.Sprint(v.raw), true
	}
	v.MustBe(what)
	return "", false
}

// Fail notes a fault in the value.
func (v Value) Fail(cause error) {
	if len(v.doc.faults) < MaxFaults {
		v.doc.faults = append(v.doc.faults, &Error{Line: v.Line(), Cause: cause})
	}
}

// Refuse fails with a sentence about the value's key.
func (v Value) Refuse(format string, args ...any) {
	v.Fail(errors.New(v.Name + " " + fmt.Sprintf(format, args...)))
}

// MustBe fails, saying what the value should be and what it is.
func (v Value) MustBe(what string) {
	switch raw := v.raw.(type) {
	case nil:
		v.Refuse("is missing: it must be %s", what)
	case string:
		v.Refuse("must be %s, not the text %.40q", what, raw)
	case []any:
		v.Refuse("must be %s, not a list", what)
	case map[string]any:
		v.Refuse("must be %s, not a table", what)
	default:
		v.Refuse("must be %s, not %v", what, raw)
	}
}

// Boolean returns true or false, or false if there is none.
func (v Value) Boolean() bool {
	b, ok := v.raw.(bool)
	if !ok && v.Given() {
		v.MustBe("true or false")
	}
	return b
}

// unquoted returns a number that was put in quotes as that number.
func (v Value) unquoted() any {
	if text, ok := v.raw.(string); ok {
		if n, err := strconv.ParseInt(text, 10, 64); err == nil {
			return n
		}
		if f, err := strconv.ParseFloat(text, 64); err == nil {
			return f
		}
	}
	return v.raw
}

// Whole returns an integer from low to high, or fallback if there is none.
func (v Value) Whole(fallback, low, high int) int {
	n, ok := v.unquoted().(int64)
	if f, isFloat := v.unquoted().(float64); isFloat && f > -1e15 && f < 1e15 {
		n, ok = int64(f), f == float64(int64(f))
	}
	if ok && n >= int64(low) && n <= int64(high) {
		return int(n)
	}
	if v.Given() {
		v.MustBe(fmt.Sprintf("a whole number from %d to %d", low, high))
	}
	return fallback
}

// Number returns a number from low to high, or 0 if there is none.
func (v Value) Number(low, high int) float64 {
	f, ok := v.unquoted().(float64)
	if n, isInt := v.unquoted().(int64); isInt {
		f, ok = float64(n), true
	}
	if ok && f >= float64(low) && f <= float64(high) {
		return f
	}
	if v.Given() {
		v.MustBe(fmt.Sprintf("a number from %d to %d", low, high))
	}
	return 0
}

// List returns the items of a list of at most limit, or nil if there is none.
func (v Value) List(what string, limit int) []Value {
	raw, ok := v.raw.([]any)
	switch {
	case !ok && v.Given():
		v.MustBe(what)
	case len(raw) > limit:
		v.Refuse("has %d entries; the most is %d", len(raw), limit)
	case ok:
		items := make([]Value, len(raw))
		for i := range raw {
			items[i] = Value{v.doc, v.path + "/" + strconv.Itoa(i), "", "an entry of " + v.Name, raw[i]}
		}
		return items
	}
	return nil
}

// Table returns the value as a table. Anything else fails: it must be what.
func (v Value) Table(what string) Table {
	values, ok := v.raw.(map[string]any)
	if !ok {
		v.MustBe(what)
	}
	return v.doc.table(v.path, values)
}

// ID returns the entry of list that v must name.
func ID[K ~uint8](v Value, list names.List[K]) K {
	text, ok := v.raw.(string)
	if !ok {
		v.MustBe(fmt.Sprintf("an id in quotes, such as %q", list.ID(0)))
	}
	k, err := list.Parse(text)
	if err != nil {
		v.Fail(err)
	}
	return k
}
