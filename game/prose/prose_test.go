package prose

import "testing"

func TestWording(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{Count(0, "orb"), "0 orbs"},
		{Count(1, "boss"), "1 boss"},
		{Count(2, "boss"), "2 bosses"},
		{Count(999, "kill"), "999 kills"},
		{Count(1_200_000, "credit"), "1,200,000 credits"},
		{Capital("été"), "Été"},
		{Capital(""), ""},
		{List(nil), ""},
		{List([]string{"a"}), "a"},
		{Sentence(List([]string{"a", "b", "c"})), "A, b and c."},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}
