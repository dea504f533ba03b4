package server

import (
	"context"
	"errors"
	"time"

	"sstui/audio"
)

// wrongCodeWait keeps codes from being tried at speed.
const wrongCodeWait = time.Second

// cues sends the sound of the player's game, and then of each that they go on to play. A guest's ends with their game.
func (s *session) cues(ctx context.Context, args []string) error {
	var code string
	switch {
	case len(args) > 1:
		return badCall{errors.New("cues takes one code at most")}
	case len(args) == 1:
		code = args[0]
	case s.Key == "":
		return badCall{errors.New(`with no SSH key, use "cues CODE": your game shows the code under Online`)}
	}
	if sound, _ := s.visit.Sound(code); sound == nil && code != "" {
		select {
		case <-ctx.Done():
		case <-time.After(wrongCodeWait):
		}
		return errors.New("no game has that code")
	}
	for {
		sound, _ := s.visit.Sound(code)
		if sound == nil && code != "" {
			return nil
		}
		if err := s.transmit(ctx, sound, code); err != nil {
			return err
		}
	}
}

// transmit sends a game's sound, or silence if it is nil, until another is to be sent.
func (s *session) transmit(ctx context.Context, sound *audio.Transmitter, code string) error {
	sending, stop := context.WithCancel(ctx)
	defer stop()
	go func() {
		defer stop()
		for current, changed := s.visit.Sound(code); current == sound; current, changed = s.visit.Sound(code) {
			select {
			case <-changed:
			case <-sending.Done():
				return
			}
		}
	}()
	source := sound
	if source == nil {
		source = audio.NewTransmitter()
	} else {
		defer s.StayAwake()()
	}
	if err := source.Transmit(sending, s.Tty); sending.Err() == nil {
		return err
	}
	return context.Cause(ctx)
}
