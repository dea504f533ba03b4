package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"sstui/internal/settings/disk"
)

const accessHelp = `Accessibility, on the title screen and in the pause menu, has every access option. To get that far:
  --reader            for a screen reader: plain lines of text, and typed commands
  --controls switch   for one switch: any key chooses what is marked (--scan-time sets its pace)
  --theme NAME        high-contrast, light, protanopia, deuteranopia or tritanopia; also --calm
Flags last one session, unless you choose "Keep the flags" there. "sstui settings" names the settings file.`

func settingsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "settings [FILE]",
		Short: "Check the settings file, and print what it sets",
		Long:  "Checks your settings file, or another, and prints every setting as the game reads it, with comments.",
		Args:  cobra.MaximumNArgs(1),
	}
	cmd.RunE = func(_ *cobra.Command, files []string) error {
		file := disk.File(homeOf(cmd).Settings())
		if len(files) == 0 {
			warner(cmd)("your settings are in " + string(file))
		} else if file = disk.File(files[0]); !file.Exists() {
			return fmt.Errorf("%s: %w", file, os.ErrNotExist)
		}
		loaded, mistakes := file.Load()
		if len(mistakes) > 0 {
			return inFile(file, mistakes)
		}
		_, err := cmd.OutOrStdout().Write(loaded.TOML())
		return failed(err)
	}
	return cmd
}

// inFile puts each mistake on a line of its own, after the file's name.
func inFile(file disk.File, mistakes []error) error {
	var named []error
	for _, mistake := range mistakes {
		named = append(named, fmt.Errorf("%s: %w", file, mistake))
	}
	return errors.Join(named...)
}
