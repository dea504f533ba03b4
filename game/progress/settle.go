package progress

import (
	"slices"

	"sstui/game/content"
	"sstui/game/rng"
)

const (
	dropStream   = 1 << 32 // and up, one for each run of a profile
	uncommonDrop = 0.3
)

// Payout is all that a run earned and opened.
type Payout struct {
	Result  Result
	Bars    [4]Bar // stage, kills, events and level
	Credits int    // of the bars and the challenges
	Balance int    // afterwards

	// Beaten is the personal best that the run outranks, if there was one.
	Beaten *Result

	Challenges    []ChallengeID
	Planets       []content.PlanetID
	Starters      []content.ArtifactID
	ChallengeMode bool // has opened on the run's planet
	Drops         []Drop
}

// Bounty is the credits of the challenges met.
func (p *Payout) Bounty() (credits int) {
	for _, id := range p.Challenges {
		credits += id.Spec().Credits
	}
	return credits
}

// Drop is a mod that a run brought home.
type Drop struct {
	Mod
	Fitted bool // there was room on the grid
}

// Settle pays a finished run into a profile. The caller sees to it that no run is settled twice.
func Settle(p *Profile, r Result) Payout {
	payout := Payout{Result: r, Bars: bars(r, p.Record(r.Board).Most), ChallengeMode: r.Won() && p.On(r.Planet).Total.Wins == 0}
	if best, ok := p.rival(r); ok && r.Rank() > best.Rank() {
		payout.Beaten = &best
	}
	p.record(r)

	payout.Challenges = gain(&p.Challenges, Challenges.All(), func(id ChallengeID) bool { return p.Challenge(id).Met() })
	payout.Planets = gain(&p.Planets, content.Planets.All(), func(id content.PlanetID) bool {
		return id != content.LandingSite && p.Toward(id).Met()
	})
	payout.Starters = gain(&p.Starters, r.Found, func(id content.ArtifactID) bool { return !p.Hangar(false).HasStarter(id) })
	payout.Drops = p.drop(r)

	for _, bar := range payout.Bars {
		payout.Credits += bar.Credits
	}
	payout.Credits += payout.Bounty()
	p.Credits = add(p.Credits, payout.Credits)
	payout.Balance = p.Credits
	return payout
}

// gain adds to a list the candidates that it lacks and that are due, and returns them.
func gain[T comparable](list *[]T, candidates []T, due func(T) bool) (gained []T) {
	for _, candidate := range candidates {
		if !slices.Contains(*list, candidate) && due(candidate) {
			*list, gained = append(*list, candidate), append(gained, candidate)
		}
	}
	return gained
}

// drop gives a mod for each stage cleared (own). The count of runs is in the seed, or a daily run would always drop
// the same.
func (p *Profile) drop(r Result) (drops []Drop) {
	random := rng.New(r.Seed, dropStream+uint64(p.Lifetime().Runs))
	for range r.Cleared {
		mod := Mod{Template: TemplateID(random.Below(len(templates)))}
		if random.Chance(uncommonDrop) {
			mod.Rarity = content.Uncommon
		}
		// A first mod that cannot be used would be no reward.
		for range templates {
			if h := p.Hangar(false); len(h.Fitted()) > 0 || len(h.Room().Places(mod)) > 0 {
				break
			}
			mod.Template = (mod.Template + 1) % TemplateID(len(templates))
		}
		drops = append(drops, Drop{mod, p.Hangar(false).receive(mod)})
	}
	return drops
}
