package lobby

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
)

// What a callsign may be.
const (
	CallsignRule    = "3 to 16 of a-z, 0-9 and -, starting with a letter or digit"
	LongestCallsign = 16
)

const guestPrefix = "guest"

// A callsign has no letter that could pass for another's, and nothing that a terminal or a shell would act on.
var callsignForm = regexp.MustCompile(`^[a-z0-9][a-z0-9-]{2,15}$`)

// ParseCallsign returns the callsign that someone has typed: in lower case, with hyphens for spaces and underscores.
func ParseCallsign(typed string) (string, error) {
	callsign := strings.ToLower(strings.Join(strings.Fields(strings.ReplaceAll(typed, "_", " ")), "-"))
	switch {
	case !callsignForm.MatchString(callsign):
		return "", fmt.Errorf("%+.24q is not a callsign: use %s", typed, CallsignRule)
	case strings.HasPrefix(callsign, guestPrefix):
		return "", fmt.Errorf("only a guest's callsign starts with %q", guestPrefix)
	}
	return callsign, nil
}

// newCallsign owes nothing to its player's key or name. There are 36 times as many as a store has room for players.
func newCallsign() string {
	const (
		firsts = "amber arctic azure bold brave bright brisk calm cobalt cosmic crisp daring deep dusky eager early fleet " +
			"frosty gentle gilded grand hardy hidden iron jade keen lone lucky lunar merry mighty misty nimble noble north " +
			"outer polar proud quick quiet rapid rogue royal ruby rusty sable sharp silent silver sleek solar stark steady " +
			"stormy sunny swift tidal vivid wild wise"
		seconds = "arrow atlas badger beacon bison blaze bolt cedar cinder comet condor corona crane dart drift eagle echo " +
			"ember falcon finch flare flint fox gale gecko halo hawk heron ibis kite lance lark lynx manta marlin meteor " +
			"moth nebula nova orbit osprey otter owl petrel photon pike prism pulsar quasar raven rocket rook rover shrike " +
			"spark tern vector viper wolf wren"
	)
	one := func(words string) string {
		all := strings.Fields(words)
		return all[rand.N(len(all))]
	}
	return fmt.Sprintf("%s-%s%d", one(firsts), one(seconds), rand.N(1000))
}

func guestCallsign() string { return fmt.Sprintf("%s-%04d", guestPrefix, rand.N(10_000)) }
