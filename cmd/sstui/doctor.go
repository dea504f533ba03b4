package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"sstui/audio"
	"sstui/internal/settings"
	"sstui/internal/store"
)

// finding is a line of the doctor's report, and how to mend what it says is lacking.
type finding struct{ what, found, mend string }

func doctorCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "doctor",
		Short: "Check this terminal, the sound and your files",
		Long:  "Reports what this terminal and sound system can do, where your files are, and how to mend what is lacking.",
		Args:  noArguments,
	}
	cmd.RunE = func(*cobra.Command, []string) error {
		chosen, err := loadSettings(cmd, new(settings.Flags))
		if err != nil {
			return err
		}
		sections := []struct {
			title   string
			examine func(*cobra.Command, *localSettings) []finding
		}{{"Terminal", examineTerminal}, {"Sound", examineSound}, {"Files", examineFiles}}
		for i, section := range sections {
			text := strings.Repeat("\n", min(i, 1)) + section.title + "\n"
			for _, f := range section.examine(cmd, chosen) {
				text += f.String()
			}
			if _, err := fmt.Fprint(cmd.OutOrStdout(), text); err != nil {
				return failed(err)
			}
		}
		return nil
	}
	return cmd
}

func (f finding) String() string {
	const label = "  %-10s "
	text := fmt.Sprintf(label+"%s", f.what, f.found)
	if f.mend != "" {
		text += "\nTo mend: " + f.mend
	}
	return strings.ReplaceAll(printable(text), "\n", "\n"+fmt.Sprintf(label, "")) + "\n"
}

func examineSound(cmd *cobra.Command, chosen *localSettings) (found []finding) {
	if inSSHLogin() {
		found = append(found, finding{"Output", "none in an SSH login", "Run on your own machine: " + loginPipe})
	} else if d := audio.Diagnose(cmd.Context()); d.Fault != "" {
		found = append(found, finding{"Output", "none (" + d.Fault + ")", d.Remedy})
	} else {
		found = append(found, finding{what: "Output", found: d.Output})
	}
	if chosen.Settings.Sound.Mute {
		found = append(found, finding{"Muted", "by your settings", "Turn the sound on under Settings, Sound."})
	}
	select {
	case trouble := <-chosen.troubles:
		found = append(found, finding{"Folders", trouble, "Choose another folder under Settings, Sound."})
	default:
	}
	return found
}

func examineFiles(cmd *cobra.Command, chosen *localSettings) []finding {
	path := string(chosen.file)
	settingsFile := finding{what: "Settings", found: path}
	switch {
	case len(chosen.Mistakes) > 0:
		settingsFile.found += "\n" + errors.Join(chosen.Mistakes...).Error()
		settingsFile.mend = "Correct the file, or remove it to go back to the defaults."
	case !chosen.file.Exists():
		settingsFile.found += " (not made yet)"
	}
	database := homeOf(cmd).Database()
	found := []finding{settingsFile, examineSaves(database)}
	for i, dir := range []string{filepath.Dir(path), filepath.Dir(database)} {
		if err := checkWritable(dir); err != nil && (i == 0 || dir != filepath.Dir(path)) {
			found = append(found, finding{
				"Folder", fmt.Sprintf("nothing can be saved in %s: %v", dir, err),
				"Make it a folder that you can write to, or name another with --home or SSTUI_HOME.",
			})
		}
	}
	return found
}

func examineSaves(path string) finding {
	if _, err := os.Stat(path); err != nil {
		return finding{what: "Saves", found: path + " (not made yet)"}
	}
	kept := store.New(path, store.Options{})
	defer kept.Close()
	history, err := kept.History(store.Local, 0, 1)
	if err == nil {
		_, err = kept.Profile(store.Local)
	}
	switch {
	case errors.Is(err, store.ErrNewer):
		return finding{"Saves", err.Error(), "Install a newer sstui."}
	case err != nil:
		return finding{"Saves", err.Error(), "Put back a copy of the file, or move it aside to start afresh."}
	}
	return finding{what: "Saves", found: fmt.Sprintf("%s (runs: %d; replays: %.1f MB)", path, history.Count, float64(history.ReplayBytes)/1e6)}
}

// checkWritable tries the folder or, if it has yet to be made, the one that it will be made in.
func checkWritable(dir string) error {
	file, err := os.CreateTemp(dir, ".sstui-*")
	if parent := filepath.Dir(dir); errors.Is(err, fs.ErrNotExist) && parent != dir {
		return checkWritable(parent)
	}
	if err != nil {
		return withoutPath(err)
	}
	return errors.Join(file.Close(), os.Remove(file.Name()))
}
