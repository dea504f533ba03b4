package settings

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"sstui/internal/controls"
)

var update = flag.Bool("update", false, "rewrite the tables in docs/settings.md")

func code(text string) string {
	if strings.Contains(text, "`") {
		return "`` " + text + " ``"
	}
	return "`" + text + "`"
}

func optionTable(section Section) string {
	table, defaults := "| Key | Default | Takes | Flag | Meaning |\n| --- | --- | --- | --- | --- |\n", Default()
	for _, o := range Options {
		if o.Section == section {
			flag := ""
			if o.Flag != "" {
				flag = code("--" + o.Flag)
			}
			table += fmt.Sprintf("| %s | %s | %s | %s | %s |\n", code(o.Key), code(o.literal(&defaults)), o.takes, flag, o.Note)
		}
	}
	return table
}

func presetTable() string {
	presets := controls.Presets.IDs()
	table := "| Action | " + strings.Join(presets, " | ") + " | Meaning |\n" + strings.Repeat("| --- ", len(presets)+2) + "|\n"
	for c := range controls.ControlCount {
		table += "| " + code(c.ID())
		for _, preset := range controls.Presets.All() {
			layout := controls.Layout{Preset: preset}
			table += " | " + code(strings.Join(keyIDs(layout.Bindings().Keys(c)), " "))
		}
		table += " | " + c.About() + " |\n"
	}
	return table
}

// Each section's heading in the manual is followed by its table.
func TestTheManualHasEveryOption(t *testing.T) {
	const path = "../../docs/settings.md"
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	manual := string(text)
	for section := range SectionCount {
		heading, want := "### "+code("["+section.ID()+"]")+"\n\n", optionTable(section)
		if section == KeysSection {
			want = presetTable()
		}
		before, rest, _ := strings.Cut(manual, heading)
		got, after, _ := strings.Cut(rest, "\n\n")
		if got+"\n" != want && !*update {
			t.Errorf("go test ./internal/settings -update would put under %s%s", heading, want)
		}
		manual = before + heading + want + "\n" + after
	}
	if *update {
		if err := os.WriteFile(path, []byte(manual), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}
