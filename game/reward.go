package game

import (
	"slices"

	"sstui/game/content"
	"sstui/game/names"
	"sstui/game/tick"
)

const (
	// AnnounceTicks is the start of every reveal, while the cards are still face down.
	AnnounceTicks = 24
	// ShowTicks is the length of an upgrade show.
	ShowTicks = 90

	// Each card turns this long after the last. A level-up's reel also ticks up through the rarities (own).
	reelTicks       = 10
	reelRarityTicks = 6
	turnTicks       = 30
)

// Family is a kind of reward.
type Family uint8

// The families.
const (
	LevelUpCards Family = iota
	WeaponCards         // from a weapon chest
	BoxCards            // from an artifact box
	StageCards          // the artifact pick between stages
	StarCards           // from a shooting star
)

var families = names.Of[Family]("reward", "level-up", "weapon-chest", "artifact-box", "stage-artifact", "shooting-star")

func (f Family) String() string                   { return families.ID(f) }
func (f Family) MarshalText() ([]byte, error)     { return []byte(f.String()), nil }
func (f *Family) UnmarshalText(text []byte) error { return families.Set(f, text) }

// Snapshot is how the weapon slots stood when a chest was touched.
type Snapshot uint8

// The snapshots.
const (
	NoSnapshot Snapshot = iota // the reward came without a touch
	SlotsFree
	SlotsFull
)

func (b *Build) snapshot() Snapshot {
	if b.Full() {
		return SlotsFull
	}
	return SlotsFree
}

// Reward is an entry in the queue.
type Reward struct {
	Family Family
	Slots  Snapshot
}

// Rewards is the queue, and the one reward on screen: a hand or a show.
type Rewards struct {
	Queue []Reward `json:",omitempty"`
	Hand  *Hand
	Show  *Show
}

// Hand is the cards on offer. It waits for a choice, however long.
type Hand struct {
	Family Family
	Cards  []Card
	// Age counts up from the deal until the last card has turned.
	Age tick.Count
}

// Revealed reports whether every card has turned.
func (h *Hand) Revealed() bool { return h.Age >= h.Cards[len(h.Cards)-1].TurnsAt }

// Show is weapons flying to their slots with their old and new levels. It needs no choice, and has no blackout.
type Show struct {
	Upgrades []Upgrade
	Age      tick.Count // up to ShowTicks
}

// Upgrade is one weapon in a Show. From is 0 for a weapon that a merge has just made.
type Upgrade struct {
	Slot     int
	Weapon   content.WeaponID
	From, To int
}

func (q *Rewards) push(reward Reward) { q.Queue = append(q.Queue, reward) }

func (q *Rewards) showing() bool { return q.Hand != nil || q.Show != nil }

func (q *Rewards) busy() bool { return q.showing() || len(q.Queue) > 0 }

// dispatchReward puts the next reward on screen. One with nothing to give is dropped, so that play always resumes.
func (r *Run) dispatchReward() {
	rewards := &r.Rewards
	for len(rewards.Queue) > 0 && !rewards.showing() && r.Ship.Wrecked == 0 && !r.prizeInFlight() {
		reward := rewards.Queue[0]
		rewards.Queue = rewards.Queue[1:]
		if reward.Family == WeaponCards {
			r.openChest(reward.Slots)
		} else {
			r.offer(reward.Family, r.deal(reward.Family, nil))
		}
	}
}

// openChest offers new weapons if there was room at the touch and still is. Otherwise it upgrades every weapon.
func (r *Run) openChest(slots Snapshot) {
	if slots != SlotsFull && !r.Build.Full() && r.offer(WeaponCards, r.deal(WeaponCards, nil)) {
		return
	}
	if len(r.Build.Weapons) == 0 || r.Build.maxed() && len(r.modifierOffers()) == 0 {
		return
	}
	r.raiseEveryWeapon()
	r.emitAtShip(AutoUpgraded)
}

func (b *Build) maxed() bool {
	return find(b.Weapons, func(w *Weapon) bool { return w.Level < content.MaxLevel }) == nil
}

func (r *Run) raiseEveryWeapon() {
	show := &Show{}
	for slot := range r.Build.Weapons {
		w := &r.Build.Weapons[slot]
		from := w.Level
		w.raise(1)
		show.Upgrades = append(show.Upgrades, Upgrade{slot, w.ID, from, w.Level})
	}
	r.Rewards.Show = show
}

// offer puts a hand on screen, and reports false if it has no cards.
func (r *Run) offer(family Family, cards []Card) bool {
	if len(cards) == 0 {
		return false
	}
	at := tick.Count(AnnounceTicks)
	for i := range cards {
		if family == LevelUpCards {
			at += reelTicks + reelRarityTicks*tick.Count(cards[i].Rarity)
		} else {
			at += turnTicks
		}
		cards[i].TurnsAt = at
	}
	r.Rewards.Hand = &Hand{Family: family, Cards: cards}
	r.emit(Event{Type: HandDealt, Pos: r.Ship.Pos, Family: family})
	return true
}

func (r *Run) showReward(command Command) {
	if show := r.Rewards.Show; show != nil {
		if show.Age++; show.Age >= ShowTicks || command.Choice == Skip {
			r.Rewards.Show = nil
		}
	} else if hand := r.Rewards.Hand; hand != nil {
		r.reveal(hand, command.Choice == Skip)
		r.choose(hand, command)
	}
}

func (r *Run) reveal(hand *Hand, skip bool) {
	if hand.Revealed() {
		return
	}
	hand.Age++
	if skip {
		hand.Age = hand.Cards[len(hand.Cards)-1].TurnsAt
	}
	for i, card := range hand.Cards {
		if card.TurnsAt == hand.Age {
			r.emit(Event{Type: CardRevealed, Pos: r.Ship.Pos, Family: hand.Family, Slot: i, Rarity: card.Rarity})
		}
	}
}

// CanReroll reports whether a reroll would deal a new hand now.
func (r *Run) CanReroll() bool {
	hand := r.Rewards.Hand
	return hand != nil && r.Pilot.Rerolls > 0 && (hand.Family == LevelUpCards || len(r.offers(hand.Family)) > len(hand.Cards))
}

// CanBanish reports whether a card can be banished now. The last one cannot.
func (r *Run) CanBanish() bool {
	return r.Rewards.Hand != nil && r.Pilot.Banishes > 0 && len(r.Rewards.Hand.Cards) > 1
}

func (r *Run) choose(hand *Hand, command Command) {
	if command.Choice == Reroll && r.CanReroll() {
		r.Pilot.Rerolls--
		r.offer(hand.Family, r.deal(hand.Family, hand.Cards))
	}
	if command.Card < 0 || command.Card >= len(hand.Cards) {
		return
	}
	card := hand.Cards[command.Card]
	event := Event{Pos: r.Ship.Pos, Family: hand.Family, Slot: command.Card, Card: card.Option, Rarity: card.Rarity}
	switch {
	case command.Choice == Pick:
		event.Type, r.Rewards.Hand = CardPicked, nil
		r.emit(event)
		r.take(card)
	case command.Choice == Banish && r.CanBanish():
		event.Type, hand.Cards = CardBanished, slices.Delete(hand.Cards, command.Card, command.Card+1)
		r.emit(event)
		r.Pilot.Banishes--
		r.Pilot.Banished = append(r.Pilot.Banished, card.Option)
	}
}
