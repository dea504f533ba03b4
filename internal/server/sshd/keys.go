package sshd

import (
	"bytes"
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"

	"sstui/game/document"
	"sstui/internal/home"
	"sstui/internal/whole"
)

// largestKeyList holds some ten thousand Ed25519 keys.
const largestKeyList = 1 << 20

// HostKey returns the key in a file, which it makes if there is none. It never replaces one: every client would then
// be warned of an impostor.
func HostKey(path string) (ssh.Signer, error) {
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		if err = makeHostKey(path); err == nil {
			text, err = os.ReadFile(path)
		}
	}
	if err != nil {
		return nil, err
	}
	key, err := ssh.ParsePrivateKey(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w; restore it from a backup, or remove it to get a new key", path, err)
	}
	return key, nil
}

func makeHostKey(path string) error {
	_, key, _ := ed25519.GenerateKey(nil) // the system's random source does not fail
	block, err := ssh.MarshalPrivateKey(key, "")
	if err == nil {
		err = os.MkdirAll(filepath.Dir(path), home.DirMode)
	}
	if err != nil {
		return err
	}
	return whole.Write(path, home.FileMode, func(draft *os.File) error { return pem.Encode(draft, block) })
}

// KeyList is the keys of an authorized_keys file.
type KeyList map[string]bool

// Has reports whether a key is listed.
func (l KeyList) Has(key ssh.PublicKey) bool { return l[string(key.Marshal())] }

// narrowingOptions limit who a line lets in. To ignore one would let in more than its writer meant.
var narrowingOptions = []string{"cert-authority", "from", "expiry-time", "principals", "verify-required"}

// ReadKeyList reads an authorized_keys file. If lines are at fault it names the first, and still returns the keys of
// the others.
func ReadKeyList(path string) (KeyList, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := document.Text(file, largestKeyList)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	list := KeyList{}
	for i, line := range bytes.Split(text, []byte("\n")) {
		if line = bytes.TrimSpace(line); len(line) == 0 || line[0] == '#' {
			continue
		}
		if key, fault := parseKeyLine(line); fault == nil {
			list[string(key.Marshal())] = true
		} else if err == nil {
			err = fmt.Errorf("%s: line %d: %w", path, i+1, fault)
		}
	}
	return list, err
}

func parseKeyLine(line []byte) (ssh.PublicKey, error) {
	key, _, options, _, err := ssh.ParseAuthorizedKey(line)
	if err != nil {
		return nil, errors.New(`it is not a public key, such as the line "ssh-ed25519 AAAA..." of a .pub file`)
	}
	for _, option := range options {
		if name, _, _ := strings.Cut(strings.ToLower(option), "="); slices.Contains(narrowingOptions, name) {
			return nil, fmt.Errorf("the option %q is not supported", name)
		}
	}
	return key, nil
}

// ListedIn returns a Config's Listed, which follows edits to an authorized_keys file. What cannot be read lets no one in.
func ListedIn(path string, log *slog.Logger) func(ssh.PublicKey) bool {
	faults := rate.Sometimes{Interval: time.Minute}
	return func(key ssh.PublicKey) bool {
		list, err := ReadKeyList(path)
		if err != nil {
			faults.Do(func() { log.Error("cannot read all the keys", "error", err) })
		}
		return list.Has(key)
	}
}
