package game

// These differ from their kin in package slices by passing pointers: entities are large, and are changed in place.

// find returns the first item that matches, or nil.
func find[T any](items []T, matches func(*T) bool) *T {
	for i := range items {
		if matches(&items[i]) {
			return &items[i]
		}
	}
	return nil
}

// keep calls stays once for each item, in order, and returns those for which it was true.
func keep[T any](items []T, stays func(*T) bool) []T {
	kept := 0
	for i := range items {
		if stays(&items[i]) {
			if kept != i {
				items[kept] = items[i]
			}
			kept++
		}
	}
	return items[:kept]
}
