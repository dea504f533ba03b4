package store

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
)

const (
	// Version is the format that this release writes. The script schema/N.sql turns format N-1 into format N, and is
	// never changed once released.
	Version = 1
	// applicationID marks the file as ours. It reads "SSui".
	applicationID = 0x53537569
)

//go:embed schema/*.sql
var scripts embed.FS

// versionOf returns the format of a database that this release can read. An empty one has format 0.
func versionOf(tx *sql.Tx) (version int, err error) {
	var application int
	var used bool
	err = tx.QueryRow(`
		SELECT user_version, application_id, EXISTS (SELECT 1 FROM sqlite_schema)
		FROM pragma_user_version, pragma_application_id`).Scan(&version, &application, &used)
	switch {
	case err != nil:
		return 0, err
	case used && application != applicationID:
		return 0, errForeign
	case version > Version:
		return 0, fmt.Errorf("%w (format %d; this one reads up to %d)", ErrNewer, version, Version)
	case version < 0 || used != (version > 0):
		return 0, ErrDamaged
	}
	return version, nil
}

func currentVersion(conn *sql.Conn) (version int, err error) {
	err = inTransaction(conn, &sql.TxOptions{ReadOnly: true}, func(tx *sql.Tx) error {
		version, err = versionOf(tx)
		return err
	})
	return version, err
}

// refuseUnknown looks at the format with no leave to write, since merely closing a writable connection folds a
// write-ahead log into its database. Any other trouble shows again later.
func refuseUnknown(path string) error {
	db := connect(path, "ro")
	defer db.Close()
	conn, err := db.Conn(context.Background())
	if err == nil {
		defer conn.Close()
		_, err = currentVersion(conn)
	}
	if unknownFormat(err) {
		return err
	}
	return nil
}

// migrate brings the database to this release's format, in one transaction.
func migrate(conn *sql.Conn) error {
	version, err := currentVersion(conn)
	if err != nil || version == Version {
		return err
	}
	// This lets the file shrink. It works only before the first table is made, and outside a transaction.
	if _, err := conn.ExecContext(context.Background(), `PRAGMA auto_vacuum = incremental`); err != nil {
		return err
	}
	return inTransaction(conn, nil, func(tx *sql.Tx) error {
		version, err := versionOf(tx) // another process may have been first
		if err != nil {
			return err
		}
		for version < Version {
			version++
			script, err := scripts.ReadFile(fmt.Sprintf("schema/%d.sql", version))
			if err != nil {
				return err
			}
			if _, err := tx.Exec(string(script)); err != nil {
				return err
			}
		}
		_, err = tx.Exec(fmt.Sprintf(`PRAGMA application_id = %d; PRAGMA user_version = %d`, applicationID, Version))
		return err
	})
}
