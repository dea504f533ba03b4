package game

import (
	"embed"
	"hash/crc64"
	"io/fs"
	"strings"
)

// rulesSource is the code and tables that decide a run's course. The patterns leave out the tests, whose names end in
// "st.go".
//
//go:embed *[^t].go *[^s]t.go content/*[^t].go content/*[^s]t.go geom/*[^t].go orbs/*[^t].go rng/*[^t].go terrain/*[^t].go tick/*[^t].go
var rulesSource embed.FS

// Fingerprint tells these rules from any others. It is taken from their source, so no change can leave it as it was;
// two sets of rules with different fingerprints may still play alike.
func Fingerprint() uint64 {
	sum := crc64.New(crc64.MakeTable(crc64.ISO))
	// Neither an embedded file nor a sum can fail.
	_ = fs.WalkDir(rulesSource, ".", func(path string, _ fs.DirEntry, _ error) error {
		if strings.HasSuffix(path, ".go") {
			text, _ := rulesSource.ReadFile(path)
			_, _ = sum.Write(text)
		}
		return nil
	})
	return sum.Sum64()
}
