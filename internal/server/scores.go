package server

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"sstui/game/content"
	"sstui/game/names"
	"sstui/internal/lobby"
)

const dailyBoards = "daily"

// scores prints the leaderboards that have runs: all, or the daily run's, or one planet's.
func (s *session) scores(args []string) error {
	boards, valid := lobby.Boards(), append(content.Planets.IDs(), dailyBoards)
	switch {
	case len(args) > 1:
		return badCall{errors.New("scores takes one planet at most")}
	case len(args) == 1 && !slices.Contains(valid, strings.ToLower(args[0])):
		return badCall{names.Unknown("leaderboard", args[0], valid)}
	case len(args) == 1:
		boards = slices.DeleteFunc(boards, func(board lobby.Board) bool { return !strings.EqualFold(boardID(board), args[0]) })
	}
	var text bytes.Buffer
	for _, board := range boards {
		scores, err := s.server.lobby.Scores(board)
		if err != nil {
			return err
		}
		if len(scores) > 0 {
			writeBoard(&text, board, scores)
		}
	}
	if text.Len() == 0 {
		text.WriteString("No run has been finished there yet.\n")
	}
	_, err := text.WriteTo(s.Out())
	return err
}

func boardID(board lobby.Board) string {
	if board.Day != "" {
		return dailyBoards
	}
	return board.Planet.String()
}

func writeBoard(text *bytes.Buffer, board lobby.Board, scores []lobby.Score) {
	if text.Len() > 0 {
		text.WriteByte('\n')
	}
	fmt.Fprintln(text, strings.TrimSpace(board.Name+" "+string(board.Day)))
	table := tabwriter.NewWriter(text, 0, 0, 2, ' ', 0)
	for i, score := range scores {
		fmt.Fprintf(table, "%3d\t%s\t%s\t%s\n", i+1, score.Callsign, score.Summary.Ship.ID.Spec().Name, score.Result())
	}
	table.Flush()
}
