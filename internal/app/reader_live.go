package app

import (
	"sstui/internal/controls"
	"sstui/internal/input"
	"sstui/internal/typed"
)

// questions are what the keys that ask stand for, in the order that controls numbers them.
var questions = [...]typed.Kind{typed.Status, typed.Threats, typed.Pickups, typed.Open, typed.Build, typed.Repeat}

// keys takes the keys of a run in real time.
func (r *reader) keys(events []input.Event) {
	for _, e := range events {
		switch action := r.action(e.Key); {
		case e.Kind != input.Press:
		case e.Key == input.CtrlC:
			r.quit = true
		case e.Key == input.CtrlZ:
			r.stopJob()
		case !r.takesKeys():
		case action == controls.Say:
			r.command(typed.Command{Kind: questions[r.stick.Keys.Number(e.Key)]})
			r.live.Hush(r.now)
		case action == controls.Confirm:
			r.hold()
		case action == controls.Help:
			r.say(r.keysHelp()...)
			r.hold()
		case r.hand() != nil && action != controls.Back && action != controls.Mute:
			r.cardKey(e, action)
		default:
			r.Handle(e, r.now)
		}
	}
}

// cardKey lets the taps that were meant for flying go by, and takes no card that has not been read out.
func (r *reader) cardKey(e input.Event, action controls.Action) {
	switch {
	case !r.guard.Allows(e, r.now, false) || r.toldHand != r.hand():
	case action == controls.Card:
		r.answerHand(typed.Take, r.stick.Keys.Number(e.Key))
	case action == controls.Reroll:
		r.answerHand(typed.Reroll, 0)
	}
}

func (r *reader) offerRealTime() {
	if !r.taughtKeys {
		r.taughtKeys = true
		r.say(r.keysHelp()...)
		r.say(pick(r.options.Settings.Sound.Mix.Sonar, "", "The sonar is off. Type sonar on to hear where things are."))
	}
	r.say("Press Enter to fly.")
}

// hold stops real time, for typed commands.
func (r *reader) hold() {
	r.held = true
	r.options.Sound.Pause()
	r.say(r.live.News()...)
	r.say(pick(r.hand() != nil, "Type a command.", "Stopped. Type a command, or press Enter to fly on."))
}
