// Package controls gives keys and the mouse their meaning: a heading, thrust and
// fire in flight, and actions in menus. It reads no clock; callers say
// when each key came.
package controls

import "sstui/internal/input"

// Direction is one of the eight ways to steer or move, with y downward. The
// zero value is none.
type Direction struct{ X, Y int }

// heading returns the direction in degrees clockwise from up.
func (d Direction) heading() float64 {
	return [3][3]float64{{315, 0, 45}, {270, 0, 90}, {225, 180, 135}}[d.Y+1][d.X+1]
}

func (d Direction) straight() bool { return (d.X == 0) != (d.Y == 0) }

// Action is what a key does besides steering.
type Action uint8

// The actions.
const (
	None Action = iota
	Engine
	Confirm
	Back // pauses in flight
	Help
	Mute
	SkipTrack
	Fire
	Manual // see Bindings.Number
	Reroll
	Banish
	Quit // outside flight, where the key may steer
	Card // see Bindings.Number
	Orders
	Say // see Bindings.Number
)

// Control is something that keys are bound to: a direction, or an action.
type Control uint8

// The controls, in the order that they are listed in.
const (
	UpKey Control = iota
	LeftKey
	DownKey
	RightKey
	UpLeftKey
	UpRightKey
	DownLeftKey
	DownRightKey
	EngineKey
	FireKey
	Slot1Key
	Slot2Key
	Slot3Key
	Slot4Key
	Card1Key
	Card2Key
	Card3Key
	RerollKey
	BanishKey
	ConfirmKey
	BackKey
	HelpKey
	MuteKey
	TrackKey
	QuitKey
	OrdersKey
	SayStatusKey
	SayThreatsKey
	SayPickupsKey
	SayOpenKey
	SayBuildKey
	SayAgainKey
	ControlCount
)

var specs = [ControlCount]struct {
	id, name, about string
	direction       Direction
	action          Action
	number          int       // among the controls with its action, from 0
	fixed           input.Key // is bound to it whatever else is
}{
	UpKey:        {id: "up", name: "Up", about: "Steers up, and moves up in menus.", direction: Direction{0, -1}},
	LeftKey:      {id: "left", name: "Left", about: "Steers left, and steps a value back in menus.", direction: Direction{-1, 0}},
	DownKey:      {id: "down", name: "Down", about: "Steers down, and moves down in menus.", direction: Direction{0, 1}},
	RightKey:     {id: "right", name: "Right", about: "Steers right, and steps a value on in menus.", direction: Direction{1, 0}},
	UpLeftKey:    {id: "up_left", name: "Up and left", about: "Steers up and left.", direction: Direction{-1, -1}},
	UpRightKey:   {id: "up_right", name: "Up and right", about: "Steers up and right.", direction: Direction{1, -1}},
	DownLeftKey:  {id: "down_left", name: "Down and left", about: "Steers down and left.", direction: Direction{-1, 1}},
	DownRightKey: {id: "down_right", name: "Down and right", about: "Steers down and right.", direction: Direction{1, 1}},
	EngineKey:    {id: "engine", name: "Engine", about: "Cuts or relights a latched engine.", action: Engine},
	FireKey:      {id: "fire", name: "Fire", about: "Fires the manual weapons.", action: Fire},
	Slot1Key:     {id: "slot_1", name: "Slot 1", about: "Switches the first weapon between auto and manual.", action: Manual},
	Slot2Key:     {id: "slot_2", name: "Slot 2", about: "Switches the second weapon between auto and manual.", action: Manual, number: 1},
	Slot3Key:     {id: "slot_3", name: "Slot 3", about: "Switches the third weapon between auto and manual.", action: Manual, number: 2},
	Slot4Key:     {id: "slot_4", name: "Slot 4", about: "Switches the fourth weapon between auto and manual.", action: Manual, number: 3},
	Card1Key:     {id: "card_1", name: "Card 1", about: "Takes the first card.", action: Card},
	Card2Key:     {id: "card_2", name: "Card 2", about: "Takes the second card.", action: Card, number: 1},
	Card3Key:     {id: "card_3", name: "Card 3", about: "Takes the third card.", action: Card, number: 2},
	RerollKey:    {id: "reroll", name: "Reroll", about: "Deals a new hand.", action: Reroll},
	BanishKey:    {id: "banish", name: "Banish", about: "Banishes the card chosen next.", action: Banish},
	ConfirmKey:   {id: "confirm", name: "Confirm", about: "Chooses, and skips a reveal. Enter always does too.", action: Confirm, fixed: input.Enter},
	BackKey:      {id: "back", name: "Pause or back", about: "Pauses, or leaves a menu. Esc always does too.", action: Back, fixed: input.Esc},
	HelpKey:      {id: "help", name: "Help", about: "Shows the keys.", action: Help},
	MuteKey:      {id: "mute", name: "Mute", about: "Turns all sound off or on.", action: Mute},
	TrackKey:     {id: "next_track", name: "Next track", about: "Skips to other music.", action: SkipTrack},
	QuitKey:      {id: "quit", name: "Quit", about: "Leaves a menu, and from the title the game.", action: Quit},
	OrdersKey:    {id: "orders", name: "Orders", about: "In step mode, lists what the ship can be told to do.", action: Orders},

	SayStatusKey:  {id: "say_status", name: "Say status", about: "In real-time reader mode, says hull, shield and heat.", action: Say},
	SayThreatsKey: {id: "say_threats", name: "Say threats", about: "In real-time reader mode, says the nearest threats.", action: Say, number: 1},
	SayPickupsKey: {id: "say_pickups", name: "Say pickups", about: "In real-time reader mode, says what there is to collect.", action: Say, number: 2},
	SayOpenKey:    {id: "say_open", name: "Say open way", about: "In real-time reader mode, says which way is open.", action: Say, number: 3},
	SayBuildKey:   {id: "say_build", name: "Say build", about: "In real-time reader mode, says your weapons and upgrades.", action: Say, number: 4},
	SayAgainKey:   {id: "say_again", name: "Say again", about: "In real-time reader mode, repeats the last line.", action: Say, number: 5},
}

// ID is the control's name in the settings file.
func (c Control) ID() string { return specs[c].id }

// Name is the control's label in a menu.
func (c Control) Name() string { return specs[c].name }

// About says in a sentence what the control does.
func (c Control) About() string { return specs[c].about }

func (c Control) steers() bool { return specs[c].action == None }

// onlyFlies reports whether the control does nothing of its own outside flight.
func (c Control) onlyFlies() bool {
	action := specs[c].action
	return action == None || action == Engine || action == Fire || action == Manual
}

// Shares reports whether one key can serve two controls: one that steers, and one that is for cards or menus alone. The
// straight directions also move through those, so they share only with the cards, as the keypad's digits must.
func (c Control) Shares(other Control) bool {
	if other.steers() {
		c, other = other, c
	}
	switch specs[other].action {
	case Card:
		return c.steers()
	case Reroll, Banish, Quit:
		return c.steers() && !specs[c].direction.straight()
	}
	return false
}
