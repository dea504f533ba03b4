package controls

import (
	"cmp"

	"sstui/internal/input"
)

// latinKeys holds the letters of the Russian, Ukrainian and Greek layouts, each with what its key types on QWERTY.
var latinKeys = pairs(
	"йцукенгшщзхъфывапролджэячсмитьбюё"+"іїє"+"ςερτυθιοπασδφγηξκλζχψωβνμ",
	"qwertyuiop[]asdfghjkl;'zxcvbnm,.`"+"s]'"+"wertyuiopasdfghjklzxcvbnm")

// unshiftedKeys holds the signs that Shift makes of the punctuation that presets steer with.
var unshiftedKeys = pairs(`<>:"{}`, `,.;'[]`)

func pairs(from, to string) map[input.Key]input.Key {
	paired, targets := map[input.Key]input.Key{}, []input.Key(to)
	for i, key := range []input.Key(from) {
		paired[key] = targets[i]
	}
	return paired
}

// Latin returns the key that lies where a Cyrillic or Greek letter does, and any other key as it is. Most terminals
// send only the letter.
func Latin(key input.Key) input.Key { return cmp.Or(latinKeys[key], key) }

func unshifted(key input.Key) input.Key { return cmp.Or(unshiftedKeys[key], key) }
