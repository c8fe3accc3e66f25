//go:build !unix

package localpg

import (
	"context"
	"fmt"
	"runtime"
)

func join(context.Context, Config) (*Cluster, error) {
	return nil, fmt.Errorf("not available on %s: install Postgres and name it with --database-url or DATABASE_URL", runtime.GOOS)
}
