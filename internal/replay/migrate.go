package replay

// tree is a stored struct, by the names of its fields. Its lists are []any, and its ids strings.
type tree = map[string]any

// migration rewrites a body of one format version as the next would have it. Either function may be nil: one that only
// adds fields whose zero value suits old runs, or only adds ids, needs neither.
type migration struct {
	state func(tree) // a keyframe's game.State
	moves func(tree)
}

// migrations[n] takes version n+1 to version n+2. Any change to the stored types appends one, which makes the
// new version: see "Changing the format" in docs/replays.md.
var migrations = []migration{}

// version is that of the records that this release writes.
func version() uint16 { return uint16(len(migrations) + 1) }

func migrate(plain []byte, of kind, steps []migration) ([]byte, error) {
	if len(steps) == 0 {
		return plain, nil
	}
	body := tree{}
	if err := decoding.Unmarshal(plain, &body); err != nil {
		return nil, err
	}
	for _, step := range steps {
		rewrite := step.moves
		if of == keyframeKind {
			rewrite = step.state
		}
		if rewrite != nil {
			rewrite(body)
		}
	}
	return encoding.Marshal(body)
}
