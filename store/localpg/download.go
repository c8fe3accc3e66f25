package localpg

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"time"

	embedded "github.com/fergusstrange/embedded-postgres/v2"
)

var bundles = map[int]embedded.PostgresVersion{15: embedded.V15, 16: embedded.V16, 17: embedded.V17, 18: embedded.V18}

// downloadLimit is long enough for a slow line.
const downloadLimit = 20 * time.Minute

// download returns the programs of a bundle, fetching and checksumming it unless it is cached.
func (f finder) download(ctx context.Context, major int) (string, error) {
	if bundles[major] == "" {
		return "", fmt.Errorf("this release can download only versions %d to %d", oldestVersion, newestVersion)
	}
	cache, err := os.UserCacheDir()
	if os.Geteuid() == 0 {
		cache, err = "/var/cache", nil // Postgres's user cannot enter root's home.
	}
	if err != nil {
		return "", err
	}
	cache = cmp.Or(f.cacheDir, filepath.Join(cache, "ants"))
	provider := embedded.DownloadProvider{CacheDir: cache, BaseURL: f.mirror, Client: &http.Client{Timeout: downloadLimit}, Offline: true}
	request := embedded.BinaryRequest{Version: bundles[major], GOOS: runtime.GOOS, GOARCH: runtime.GOARCH}
	bundle, err := provider.Acquire(ctx, request)
	if err != nil {
		fmt.Fprintf(f.progress, "Downloading Postgres %d into %s\n", major, cache)
		provider.Offline = false
		if bundle, err = provider.Acquire(ctx, request); err != nil {
			return "", err
		}
	}
	_ = bundle.Release() // The lease only guards against pruning, and nothing prunes this cache.
	dir := filepath.Join(bundle.Dir, "bin")
	return dir, f.makeRunnable(ctx, cache, dir)
}

// makeRunnable lets Postgres's user run a bundle, which root unpacked for itself alone.
func (f finder) makeRunnable(ctx context.Context, cache, binDir string) error {
	if os.Geteuid() == 0 {
		_ = exec.CommandContext(ctx, "chmod", "-R", "a+rX", cache).Run() // If it fails, so does the next.
	}
	if output, err := f.command(ctx, filepath.Join(binDir, "postgres"), "--version").CombinedOutput(); err != nil {
		return fmt.Errorf("it does not run here: %w: %s", err, output)
	}
	return nil
}
