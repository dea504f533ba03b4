package progress

import (
	"errors"
	"fmt"
	"slices"

	"sstui/game"
	"sstui/game/content"
	"sstui/game/prose"
)

var (
	hullPrices = byRarity{200, 800, 2500, 6000, 12_000} // own
	// starTenths is the price of each star after the first, in tenths of the hull's (own). They are the duplicates
	// that the original asks for each.
	starTenths = [content.MaxStars]int{1: 1, 2: 2, 3: 4, 4: 10}

	firstHulls    = []string{"caiman", "tank", "cargo"}
	firstStarters = []content.ArtifactID{content.VitalitySurge, content.MarksmanAI}
)

// Hangar is a profile as the player deals with it: what is open, what things cost, and the ways to change it. A change
// that is refused says why, in words for the player, and changes nothing.
type Hangar struct {
	*Profile
	// OpenAll lifts every lock and price. What is done so goes to Profile.Free, and so is undone when it is off.
	OpenAll bool
}

// Hangar returns p's hangar.
func (p *Profile) Hangar(openAll bool) Hangar { return Hangar{p, openAll} }

func (h Hangar) outfit() *Outfit {
	if h.OpenAll && h.Free != nil {
		return h.Free
	}
	return &h.Earned
}

// refit returns the outfit for changing.
func (h Hangar) refit() *Outfit {
	if h.OpenAll && h.Free == nil {
		h.Free = h.Earned.clone()
	}
	return h.outfit()
}

func (h Hangar) priced(price int) int {
	if h.OpenAll {
		return 0
	}
	return price
}

func (h Hangar) pay(price int) error {
	if price > h.Credits {
		return fmt.Errorf("that costs %s, and you have %s", prose.Count(price, "credit"), prose.Number(h.Credits))
	}
	h.Credits -= price
	return nil
}

// Stars returns a hull's stars, or 0 if it is not owned.
func (h Hangar) Stars(ship content.ShipID) int {
	stars := max(h.Earned.Stars[ship], h.outfit().Stars[ship])
	if h.OpenAll || slices.Contains(firstHulls, ship.String()) {
		return max(stars, 1)
	}
	return stars
}

// StarPrice returns the price of a hull's next star, where the first is the hull itself. A hull with all five has none.
func (h Hangar) StarPrice(ship content.ShipID) (price int, ok bool) {
	switch stars, hull := h.Stars(ship), hullPrices[ship.Spec().Rarity]; stars {
	case 0:
		return hull, true
	case content.MaxStars:
		return 0, false
	default:
		return h.priced(hull * starTenths[stars] / 10), true
	}
}

// BuyStar raises a hull to a number of stars, which must be one more than it has. The first buys the hull.
func (h Hangar) BuyStar(ship content.ShipID, stars int) error {
	price, ok := h.StarPrice(ship)
	if !ok || stars != h.Stars(ship)+1 {
		return fmt.Errorf("the %s has %s", ship.Spec().Name, prose.Count(h.Stars(ship), "star"))
	}
	if err := h.pay(price); err != nil {
		return err
	}
	o := h.refit()
	if o.Stars == nil {
		o.Stars = map[content.ShipID]int{}
	}
	o.Stars[ship] = stars
	return nil
}

// HasPlanet reports whether a planet is open.
func (h Hangar) HasPlanet(planet content.PlanetID) bool { return h.OpenAll || h.Toward(planet).Met() }

// HasStarter reports whether a run can start with an artifact. Finding one in a run opens it (own).
func (h Hangar) HasStarter(artifact content.ArtifactID) bool {
	return h.OpenAll || slices.Contains(firstStarters, artifact) || slices.Contains(h.Starters, artifact)
}

// HasChallengeMode reports whether Challenge mode is open on a planet. A win there opens it.
func (h Hangar) HasChallengeMode(planet content.PlanetID) bool {
	return h.OpenAll || h.On(planet).Total.Wins > 0
}

// Allows returns why a choice cannot be flown, if it cannot.
func (h Hangar) Allows(c Choice) error {
	switch price, _ := h.StarPrice(c.Ship); {
	case h.Stars(c.Ship) == 0:
		return fmt.Errorf("the %s is not yours yet: it costs %s in the hangar", c.Ship.Spec().Name, prose.Count(price, "credit"))
	case !h.HasPlanet(c.Planet):
		way := h.Toward(c.Planet)
		return fmt.Errorf("%s is locked. %s to open it: you have %s", c.Planet.Spec().Name, way.Goal, prose.Number(way.Have))
	case !h.HasStarter(c.Starter):
		return fmt.Errorf("%s is locked: find it in a run to start with it", c.Starter.Spec().Name)
	case c.Challenge && !h.HasChallengeMode(c.Planet):
		return errors.New("win on " + c.Planet.Spec().Name + " to open Challenge mode there")
	}
	return nil
}

// Choice returns what the next run is flown with. It is always allowed.
func (h Hangar) Choice() Choice {
	c := h.outfit().Choice
	c.Challenge = c.Challenge && h.HasChallengeMode(c.Planet)
	if h.Allows(c) != nil {
		return Choice{}
	}
	return c
}

// Choose changes the choice for the next runs. A planet without Challenge mode is flown in Normal.
func (h Hangar) Choose(change func(*Choice)) error {
	before := h.Choice()
	c := before
	change(&c)
	if c.Planet != before.Planet {
		c.Challenge = c.Challenge && h.HasChallengeMode(c.Planet)
	}
	if err := h.Allows(c); err != nil {
		return err
	}
	h.refit().Choice = c
	return nil
}

// Setup returns a run with a choice, its hull's stars and the mods fitted. It does not ask whether that is allowed.
func (h Hangar) Setup(c Choice, seed uint64) game.Setup {
	return game.Setup{
		Seed: seed, Ship: c.Ship, Planet: c.Planet, Starter: c.Starter, Challenge: c.Challenge,
		Stars: h.Stars(c.Ship), Bonuses: h.Bonuses(),
	}
}

func choiceOf(s game.Setup) Choice { return Choice{s.Ship, s.Planet, s.Starter, s.Challenge} }
