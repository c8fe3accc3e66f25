//go:build !unix

package localpg

import (
	"context"
	"errors"
)

func join(context.Context, Config) (*Cluster, error) {
	return nil, errors.New("not available on this system: install Postgres and name it with --database-url or DATABASE_URL")
}
