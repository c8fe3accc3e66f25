package store

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
)

func openPool(storeConfig Config) (pool *pgxpool.Pool, err error) {
	config, err := parsePoolURL(storeConfig.DatabaseURL)
	if err != nil {
		return nil, err
	}
	if storeConfig.ReadOnly && !choosesServer(storeConfig.DatabaseURL) {
		config.ConnConfig.ValidateConnect = nil
	}
	config.ConnConfig.OnPgError = func(_ *pgconn.PgConn, pgErr *pgconn.PgError) (keepConnection bool) {
		if pgErr.Code == readOnlyTransaction {
			pool.Reset() // the other connections lead to the same server, and new ones will look for the primary
		}
		return !endsSession(pgErr)
	}
	config.AfterConnect = registerTypes
	return pgxpool.NewWithConfig(context.Background(), config)
}

// registerTypes is for the query modes exec and simple_protocol, in which pgx knows
// a parameter's type only from its Go type.
func registerTypes(_ context.Context, conn *pgx.Conn) error {
	conn.TypeMap().RegisterDefaultPgType([]uuid.UUID(nil), "_uuid")
	return nil
}
