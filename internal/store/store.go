// Package store keeps players, their profiles, runs and replays in one SQLite file.
//
// Any number of processes may have the file open, and a Store is safe for concurrent use. Each change is one
// transaction that has reached the disk when its method returns.
package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"sstui/internal/home"
)

const (
	// lockWait is how long a transaction waits for another process's.
	lockWait = 3 * time.Second
	// mostConnections bounds the page caches, of up to 2 MB each.
	mostConnections = 4
	// largestValue is the most bytes in one snapshot, piece or text. It keeps a damaged file from filling the memory.
	largestValue = 64 << 20
	// logKept is the bytes that a write-ahead log shrinks back to.
	logKept = 4 << 20
)

// Options is what a server sets. The zero value suits one player.
type Options struct {
	// Shared keeps a write-ahead log while the store is open, so that readers and backups never hold up a save. It is
	// not the default because such a database cannot be read on a full disk or in a read-only folder.
	Shared bool
	Quota  Quota
}

// Quota is the most space that replays may take, in bytes. Zero is no limit.
type Quota struct{ Player, Total int64 }

// Store is a database file.
type Store struct {
	path    string
	options Options
	db      *sql.DB

	ready   atomic.Bool // the file exists, in this release's format
	damaged atomic.Bool // so nothing more is written to it

	writing sync.Mutex // gives this process's writers their turns, for which SQLite would only poll
	holder  holder     // guarded by writing, but for its id
}

// New returns the store at path. It touches the disk only when it is used, and a use that fails may be tried again.
func New(path string, options Options) *Store {
	s := &Store{path: path, options: options, db: connect(path, "rw"), holder: newHolder(path)}
	s.db.SetMaxOpenConns(mostConnections)
	s.db.SetMaxIdleConns(mostConnections)
	return s
}

func connect(path, mode string) *sql.DB {
	query := url.Values{"mode": {mode}, "_txlock": {"immediate"}, "_pragma": {
		fmt.Sprintf("busy_timeout(%d)", lockWait.Milliseconds()), "foreign_keys(1)", "synchronous(full)",
		fmt.Sprintf("journal_size_limit(%d)", logKept),
	}}
	db, err := sql.Open("sqlite", "file:"+url.PathEscape(path)+"?"+query.Encode())
	if err != nil {
		panic(err) // only an unknown driver fails here
	}
	return db
}

// Path returns the name of the file.
func (s *Store) Path() string { return s.path }

// Close lets go of the file, and of every run that this store holds.
func (s *Store) Close() error {
	s.writing.Lock()
	defer s.writing.Unlock()
	if s.options.Shared && s.ready.Load() && !s.damaged.Load() {
		s.db.SetMaxIdleConns(1)
		// This fails, and need not succeed, while another process has the file open.
		_, _ = s.db.Exec(`PRAGMA busy_timeout = 0; PRAGMA journal_mode = delete`)
	}
	return errors.Join(s.db.Close(), s.holder.close())
}

// Prepare makes the database if there is none, and brings an older one up to date. Other methods do that as needed.
func (s *Store) Prepare() error {
	if s.ready.Load() {
		return nil
	}
	s.writing.Lock()
	defer s.writing.Unlock()
	err := s.prepare()
	s.ready.Store(err == nil)
	return s.explain(err)
}

func (s *Store) prepare() error {
	if err := createPrivate(s.path); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	if err := refuseUnknown(s.path); err != nil {
		return err
	}
	return s.connected(func(conn *sql.Conn) error {
		if err := migrate(conn); err != nil || !s.options.Shared {
			return err
		}
		_, err := conn.ExecContext(context.Background(), `PRAGMA journal_mode = wal`)
		return err
	})
}

// createPrivate makes an empty file, which SQLite would make readable by all. It never opens one that exists, as
// closing that would drop SQLite's locks on it.
func createPrivate(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), home.DirMode); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, home.FileMode)
	if err != nil {
		return err
	}
	return file.Close()
}

// connected lends a connection to do. One that fails is not used again: it may have been opened read-only, or on a
// file that has since been replaced.
func (s *Store) connected(do func(*sql.Conn) error) error {
	conn, err := s.db.Conn(context.Background())
	if err != nil {
		return err
	}
	defer conn.Close()
	if _, err := sqlite.Limit(conn, sqlite3.SQLITE_LIMIT_LENGTH, largestValue); err != nil {
		return err
	}
	if err = do(conn); sqliteCode(err) != 0 {
		_ = conn.Raw(func(any) error { return driver.ErrBadConn })
	}
	return err
}

// read runs do on one state of the database.
func (s *Store) read(do func(*sql.Tx) error) error {
	if err := s.Prepare(); err != nil {
		return err
	}
	return s.transact(&sql.TxOptions{ReadOnly: true}, do)
}

// write makes all of do's changes, or none.
func (s *Store) write(do func(*sql.Tx) error) error {
	if err := s.Prepare(); err != nil {
		return err
	}
	s.writing.Lock()
	defer s.writing.Unlock()
	if s.damaged.Load() {
		return s.explain(ErrDamaged)
	}
	return s.transact(nil, do)
}

func (s *Store) transact(options *sql.TxOptions, do func(*sql.Tx) error) error {
	err := s.connected(func(conn *sql.Conn) error {
		return inTransaction(conn, options, func(tx *sql.Tx) error {
			// A newer release may have had the file since it was prepared.
			if _, err := versionOf(tx); err != nil {
				return err
			}
			return do(tx)
		})
	})
	if err = s.explain(err); errors.Is(err, ErrDamaged) {
		s.damaged.Store(true)
	} else if errors.Is(err, errUnwritable) {
		s.ready.Store(false) // the file may be gone
	}
	return err
}

func inTransaction(conn *sql.Conn, options *sql.TxOptions, do func(*sql.Tx) error) error {
	tx, err := conn.BeginTx(context.Background(), options)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // which does nothing after Commit
	if err := do(tx); err != nil {
		return err
	}
	return tx.Commit()
}
