package lobby

import (
	"time"

	"sstui/game"
	"sstui/game/content"
	"sstui/game/progress"
	"sstui/game/tick"
	"sstui/internal/replay"
	"sstui/internal/store"
)

// BoardLength is how many runs a leaderboard shows.
const BoardLength = 20

// Board is a leaderboard.
type Board struct {
	Name string
	store.Leaderboard
}

// Boards returns every leaderboard: the daily run's for today and yesterday, and then each planet's in each mode.
func Boards() []Board {
	now := time.Now()
	daily := func(name string, day time.Time) Board {
		return Board{name, store.Leaderboard{Mode: progress.Daily, Day: progress.DayOf(game.Daily(day))}}
	}
	boards := []Board{daily("Daily run", now), daily("Yesterday's run", now.UTC().AddDate(0, 0, -1))}
	for _, planet := range content.Planets.All() {
		boards = append(boards,
			Board{planet.Spec().Name, store.Leaderboard{Planet: planet, Mode: progress.Normal}},
			Board{planet.Spec().Name + ", Challenge", store.Leaderboard{Planet: planet, Mode: progress.Challenge}})
	}
	return boards
}

// Score is a run on a leaderboard.
type Score struct{ store.Score }

// Result returns how far the run got, such as "won in 14:02", and marks one that was assisted.
func (s *Score) Result() string {
	result := progress.Result{Time: tick.Of(s.Summary.Time)}
	if result.Stage, result.Kills = s.Summary.Stage, s.Summary.Kills; s.Summary.Outcome == game.Won {
		result.Wins = 1
	}
	if s.Assisted {
		return result.String() + " (assisted)"
	}
	return result.String()
}

// Scores returns the top of a leaderboard.
func (l *Lobby) Scores(board Board) ([]Score, error) {
	stored, err := l.store.Scores(board.Leaderboard, BoardLength)
	scores := make([]Score, len(stored))
	for i := range stored {
		scores[i] = Score{stored[i]}
	}
	return scores, err
}

// Replay returns the replay of a score, if its player lets others watch.
func (l *Lobby) Replay(score *Score) (*replay.Replay, error) {
	recording, err := l.store.PublicRecording(score.ID)
	if err != nil {
		return nil, err
	}
	return recording.Replay()
}
