package progress

import "strconv"

// Number gives a count with its thousands apart: "12,000".
func Number(n int) string {
	text := strconv.Itoa(n)
	for i := len(text) - 3; i > 0; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return text
}

// Count gives "1 credit" or "1,200 credits".
func Count(n int, noun string) string {
	switch {
	case n == 1:
	case noun[len(noun)-1] == 's':
		noun += "es"
	default:
		noun += "s"
	}
	return Number(n) + " " + noun
}
