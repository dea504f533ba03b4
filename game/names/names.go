// Package names turns the ids that people type into typed values, and suggests a cure for a mistyped one.
package names

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// longestWord bounds, in characters, how much of an unknown word is compared and repeated.
const longestWord = 60

// List gives each value of an enumeration its id: the value is the id's position.
type List[K ~uint8] struct {
	what string
	ids  []string
}

// Of returns the list of ids for the kind of thing called what in error messages.
func Of[K ~uint8](what string, ids ...string) List[K] { return List[K]{what, ids} }

// ID returns the id of k, or "" if k is beyond the list.
func (l List[K]) ID(k K) string {
	if int(k) >= len(l.ids) {
		return ""
	}
	return l.ids[k]
}

// IDs returns every id, in order.
func (l List[K]) IDs() []string { return slices.Clone(l.ids) }

// All returns every value, in order.
func (l List[K]) All() []K {
	all := make([]K, len(l.ids))
	for i := range all {
		all[i] = K(i)
	}
	return all
}

// Parse returns the value with the given id, in any letter case.
func (l List[K]) Parse(id string) (K, error) {
	if i := slices.Index(l.ids, strings.ToLower(strings.TrimSpace(id))); i >= 0 {
		return K(i), nil
	}
	return 0, Unknown(l.what, id, l.ids)
}

// Set is Parse in the form that an UnmarshalText method needs.
func (l List[K]) Set(k *K, id []byte) error {
	parsed, err := l.Parse(string(id))
	if err == nil {
		*k = parsed
	}
	return err
}

// Join returns the ids of some values, with spaces between them.
func (l List[K]) Join(values []K) []byte {
	ids := make([]string, len(values))
	for i, k := range values {
		ids[i] = l.ID(k)
	}
	return []byte(strings.Join(ids, " "))
}

// Split undoes Join. Its list is never nil.
func (l List[K]) Split(ids []byte) ([]K, error) {
	values := []K{}
	for id := range strings.FieldsSeq(string(ids)) {
		k, err := l.Parse(id)
		if err != nil {
			return nil, err
		}
		values = append(values, k)
	}
	return values, nil
}

// Unknown returns the error for a word that is not among the valid ones, naming the nearest.
func Unknown(what, word string, valid []string) error {
	word = fmt.Sprintf("%.*s", longestWord, word)
	return fmt.Errorf("unknown %s %q (did you mean %q?)", what, word, Nearest(word, valid))
}

// Nearest returns the valid word that is most like word. There must be at least one.
func Nearest(word string, valid []string) string {
	word = strings.ToLower(word)
	distance := func(candidate string) int {
		edits := levenshtein.ComputeDistance(word, candidate)
		// "croc" is many edits from "killer-croc", yet plainly means it.
		if len(word) >= 3 && (strings.Contains(candidate, word) || strings.Contains(word, candidate)) {
			return min(edits, 2)
		}
		return edits
	}
	return slices.MinFunc(valid, func(a, b string) int { return distance(a) - distance(b) })
}
