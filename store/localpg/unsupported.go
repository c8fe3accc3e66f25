//go:build !unix

package localpg

import (
	"context"
	"fmt"
	"io"
	"runtime"
)

func join(context.Context, Config) (*Cluster, error) {
	return nil, fmt.Errorf("not available on %s: install Postgres and name it with --database-url or DATABASE_URL", runtime.GOOS)
}

func downloadTools(context.Context, string, io.Writer) (string, error) {
	return "", fmt.Errorf("there is none for %s", runtime.GOOS)
}
