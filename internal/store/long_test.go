//go:build long

package store

import (
	"fmt"
	"strings"
	"testing"
)

func TestLongAnOversizedSnapshotIsRefusedAndSparesTheOthers(t *testing.T) {
	s := open(t, scratch(t), Options{})
	run := must(s.Save(flying("a"))).Run
	exec(t, s.Path(), fmt.Sprintf(`PRAGMA synchronous = off; UPDATE snapshots SET state = zeroblob(%d)`, largestValue+1))
	if _, _, err := s.Snapshot(Local, run.ID); err == nil || !strings.Contains(err.Error(), "too big") {
		t.Errorf("got %v", err)
	}
	must(s.Save(flying("b")))
}
