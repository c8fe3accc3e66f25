//go:build unix

package localpg

import (
	"context"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"runtime"

	embedded "github.com/fergusstrange/embedded-postgres/v2"
)

// downloadVersion is fetched for a new cluster. The other bundles serve data that they match.
const downloadVersion = "18"

var bundles = map[string]embedded.PostgresVersion{
	"15": embedded.V15,
	"16": embedded.V16,
	"17": embedded.V17,
	"18": embedded.V18,
}

// downloadTools checks the bundle as the current user, who is the one to run the tools.
func downloadTools(ctx context.Context, version string, progress io.Writer) (string, error) {
	return newFinder(account{os.Geteuid(), os.Getegid()}, progress).download(ctx, version)
}

// download returns the programs of a bundle, fetching and checksumming it unless it is cached.
func (f finder) download(ctx context.Context, version string) (string, error) {
	bundle, ok := bundles[version]
	if !ok {
		return "", fmt.Errorf("there is no bundle of version %s", version)
	}
	cacheDir, err := f.cache()
	if err != nil {
		return "", err
	}
	transport := newProgressTransport(f.progress, "Postgres "+version)
	defer transport.CloseIdleConnections()
	provider := embedded.DownloadProvider{CacheDir: cacheDir, BaseURL: f.mirror, Client: &http.Client{Transport: transport}}
	installation, err := provider.Acquire(ctx, embedded.BinaryRequest{Version: bundle, GOOS: runtime.GOOS, GOARCH: runtime.GOARCH})
	if err != nil {
		return "", err
	}
	// The lease only guards against pruning, and nothing prunes this cache.
	if err := installation.Release(); err != nil {
		return "", err
	}
	if !f.owner.isCurrent() {
		if err := publish(cacheDir, filepath.Dir(installation.Dir)); err != nil {
			return "", err
		}
	}
	binDir := filepath.Join(installation.Dir, "bin")
	_, err = f.versionIn(ctx, binDir)
	return binDir, err
}

func (f finder) cache() (string, error) {
	switch {
	case f.cacheDir != "":
		return f.cacheDir, nil
	case os.Geteuid() == 0:
		return "/var/cache/ants", nil // Postgres's user cannot enter root's home.
	}
	base, err := os.UserCacheDir()
	return filepath.Join(base, "ants"), err
}

// publish lets other users run a bundle, which was unpacked for its owner alone.
func publish(cacheDir, bundleDir string) error {
	if err := os.Chmod(cacheDir, 0o755); err != nil {
		return err
	}
	return filepath.WalkDir(bundleDir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Type() == fs.ModeSymlink {
			return err
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		mode := fs.FileMode(0o644)
		if info.Mode()&0o100 != 0 {
			mode = 0o755
		}
		if info.Mode().Perm() == mode {
			return nil
		}
		return os.Chmod(path, mode)
	})
}
