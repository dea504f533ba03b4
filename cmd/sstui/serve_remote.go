package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"sstui/internal/server"
	"sstui/internal/settings"
)

// parseRemote reads what a player asks of the server. The flags are those of local play that name no file.
//
// The command only holds them. To execute it would offer cobra's own commands, which write to this process's output.
func parseRemote(command string, args []string) (request server.Request, err error) {
	cmd := &cobra.Command{Use: command}
	cmd.Flags().SetOutput(io.Discard)
	display, run, usage := settings.AddFlags(cmd, false), &runFlags{cmd: cmd}, "watch [CALLSIGN] [flags]"
	if command == "play" {
		run, usage = addFilelessRunFlags(cmd), "play [flags]"
	}
	if err = cmd.Flags().Parse(args); errors.Is(err, pflag.ErrHelp) {
		return server.Request{Help: fmt.Sprintf("Usage: %s\n\n%s", usage, cmd.Flags().FlagUsages())}, nil
	} else if err != nil {
		return request, errors.New(printable(suggestFlag(cmd, err).Error()))
	}
	request = server.Request{Settings: display.Changes, Words: cmd.Flags().Args()}
	request.Start, err = run.starter()
	return request, err
}
