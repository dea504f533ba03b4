package settings

import (
	"fmt"
	"slices"
	"strings"

	"sstui/internal/controls"
	"sstui/internal/input"
)

// presetKeys is the value of a control that has the preset's keys.
const presetKeys = "preset"

func keyOptions() (options []*Option) {
	for c := range controls.ControlCount {
		options = append(options, &Option{Section: KeysSection, Key: c.ID(), Label: c.Name(), Note: c.About(), field: keys(c)})
	}
	return options
}

// keys is a control's own keys. As text their names are set apart by spaces.
func keys(c controls.Control) field {
	return field{
		kind: keysKind, control: c, takes: "a list of keys",
		text: func(s *Settings) string {
			if own := s.Controls.Layout.Own[c]; own != nil {
				return strings.Join(keyIDs(own), " ")
			}
			return presetKeys
		},
		literal: func(s *Settings) string {
			own := s.Controls.Layout.Own[c]
			if own == nil {
				return quote(presetKeys)
			}
			ids := keyIDs(own)
			for i, id := range ids {
				ids[i] = quote(id)
			}
			return "[" + strings.Join(ids, ", ") + "]"
		},
		parse: func(s *Settings, text string) error {
			keys, err := ParseKeys(c, text)
			if err == nil {
				s.Controls.Layout.Bind(c, keys)
			}
			return err
		},
	}
}

func keyIDs(keys []input.Key) []string {
	ids := make([]string, len(keys))
	for i, key := range keys {
		ids[i] = key.String()
	}
	return ids
}

// ParseKeys reads the names of keys for a control, set apart by spaces. It returns nil for "preset".
func ParseKeys(c controls.Control, text string) ([]input.Key, error) {
	if strings.EqualFold(strings.TrimSpace(text), presetKeys) {
		return nil, nil
	}
	keys := []input.Key{}
	for name := range strings.FieldsSeq(text) {
		key, err := input.ParseKey(name)
		if err == nil {
			err = c.Accepts(key)
		}
		if err != nil {
			return nil, err
		}
		if key = controls.Latin(key); !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
		if len(keys) > controls.MaxKeys {
			return nil, fmt.Errorf("an action may have at most %d keys", controls.MaxKeys)
		}
	}
	return keys, nil
}
