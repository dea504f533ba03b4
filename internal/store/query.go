package store

import "database/sql"

// collect returns what scan makes of each row of a query.
func collect[T any](tx *sql.Tx, scan func(*sql.Rows, *T) error, query string, args ...any) (all []T, err error) {
	rows, err := tx.Query(query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var one T
		if err := scan(rows, &one); err != nil {
			return nil, err
		}
		all = append(all, one)
	}
	return all, rows.Err()
}

// column returns what a query of one column finds.
func column[T any](tx *sql.Tx, query string, args ...any) ([]T, error) {
	return collect(tx, func(rows *sql.Rows, one *T) error { return rows.Scan(one) }, query, args...)
}
