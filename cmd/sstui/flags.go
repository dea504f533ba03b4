package main

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"sstui/game/names"
	"sstui/game/tick"
)

// value is a flag that checks what it is given as the command line is read.
type value struct {
	shown string // the default, for help
	kind  string
	set   func(text string) error
}

// idValue is a value that is one of some ids.
type idValue struct {
	value
	ids []string
}

func (v idValue) Choices() []string { return v.ids }

func (v value) String() string        { return v.shown }
func (v value) Type() string          { return v.kind }
func (v value) Set(text string) error { return v.set(text) }

// idFlag adds a flag that takes one of a list's ids, which shells can complete.
func idFlag[K ~uint8](cmd *cobra.Command, target *K, name string, list names.List[K], usage string) {
	const longestInHelp = 5
	kind := "ID"
	if ids := list.IDs(); len(ids) <= longestInHelp {
		kind = strings.Join(ids, "|")
	}
	cmd.Flags().Var(idValue{value{"", kind, func(text string) error { return list.Set(target, []byte(text)) }}, list.IDs()}, name, usage)
}

// completeChoices lets shells complete each flag that has Choices. Cobra keeps these for the life of the process, so
// it is not for the flags of a server's sessions.
func completeChoices(cmd *cobra.Command) {
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		if v, ok := flag.Value.(interface{ Choices() []string }); ok && v.Choices() != nil {
			// This fails only for a flag that already has completions.
			_ = cmd.RegisterFlagCompletionFunc(flag.Name, cobra.FixedCompletions(v.Choices(), cobra.ShellCompDirectiveNoFileComp))
		}
	})
	for _, sub := range cmd.Commands() {
		completeChoices(sub)
	}
}

// wholeFlag adds a flag that takes a whole number from low to high.
func wholeFlag[N ~int | ~uint64](cmd *cobra.Command, target *N, name string, low, high N, usage string) {
	cmd.Flags().Var(value{fmt.Sprint(*target), "N", func(text string) error {
		n, err := strconv.ParseUint(strings.TrimSpace(text), 10, 64)
		if err != nil || n < uint64(low) || n > uint64(high) {
			return fmt.Errorf("it must be a whole number from %d to %d", low, high)
		}
		*target = N(n)
		return nil
	}}, name, usage)
}

// numbersFlag adds a flag of several whole numbers, laid out as form shows.
func numbersFlag(cmd *cobra.Command, name, form, separator, usage string, high int, targets ...*int) {
	cmd.Flags().Var(value{"", form, func(text string) error {
		fault := fmt.Errorf("it must be %s, in whole numbers up to %d", form, high)
		parts := strings.Split(strings.ToLower(text), separator)
		if len(parts) != len(targets) {
			return fault
		}
		for i, part := range parts {
			n, err := strconv.Atoi(strings.TrimSpace(part))
			if err != nil || n < 0 || n > high {
				return fault
			}
			*targets[i] = n
		}
		return nil
	}}, name, usage)
}

// clockFlag adds a flag that takes a time as the viewer shows it.
func clockFlag(cmd *cobra.Command, target *tick.Count, name, usage string) {
	cmd.Flags().Var(value{"", "M:SS", func(text string) error {
		parts := regexp.MustCompile(`^(\d{1,4}):([0-5]\d)$`).FindStringSubmatch(strings.TrimSpace(text))
		if parts == nil {
			return errors.New("it must be minutes and seconds, such as 0:45 or 12:30")
		}
		minutes, _ := strconv.Atoi(parts[1])
		seconds, _ := strconv.Atoi(parts[2])
		*target = tick.Count(60*minutes+seconds) * tick.Rate
		return nil
	}}, name, usage)
}

func spaceFlag(cmd *cobra.Command, target *int64, name, usage string) {
	const most = humanize.PByte
	cmd.Flags().Var(value{humanize.Bytes(uint64(*target)), "SIZE", func(text string) error {
		bytes, err := humanize.ParseBytes(text)
		if err != nil || bytes == 0 || bytes > most {
			return errors.New("it must be a size such as 500MB or 20GB")
		}
		*target = int64(bytes)
		return nil
	}}, name, usage)
}

func suggestFlag(cmd *cobra.Command, err error) error {
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok {
		return err
	}
	var valid []string
	cmd.Flags().VisitAll(func(flag *pflag.Flag) { valid = append(valid, "--"+flag.Name) })
	typed := "--" + unknown.GetSpecifiedName()
	if shorthands := unknown.GetSpecifiedShortnames(); shorthands != "" {
		typed = "-" + shorthands
	}
	return names.Unknown("flag", typed, valid)
}
