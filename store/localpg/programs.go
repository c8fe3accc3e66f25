//go:build unix

package localpg

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

const oldestVersion = 15

// finder finds or fetches Postgres's programs.
type finder struct {
	owner    account
	dirs     []string // In order of preference.
	mirror   string
	cacheDir string // Empty means the user's.
	progress io.Writer
}

func newFinder(owner account, progress io.Writer) finder {
	return finder{owner: owner, dirs: programDirs(), mirror: os.Getenv("ANTS_POSTGRES_MIRROR"), progress: progress}
}

// find returns the folder of programs of the major version wanted, where "" is any supported one.
func (f finder) find(ctx context.Context, wanted string) (string, error) {
	var rejected []string
	for _, dir := range f.installations() {
		version, err := f.versionIn(ctx, dir)
		if err != nil {
			rejected = append(rejected, err.Error())
			continue
		}
		if major, _ := strconv.Atoi(version); version == wanted || wanted == "" && major >= oldestVersion {
			return dir, nil
		}
		rejected = append(rejected, fmt.Sprintf("%s is version %s", dir, version))
	}
	dir, err := f.download(ctx, cmp.Or(wanted, downloadVersion))
	if err == nil {
		return dir, nil
	}
	if ctx.Err() != nil {
		return "", context.Cause(ctx)
	}
	problem := fmt.Sprintf("no Postgres %d or later is installed", oldestVersion)
	if wanted != "" {
		problem = fmt.Sprintf("the data needs Postgres %s, which is not installed", wanted)
	}
	if len(rejected) > 0 {
		problem += " (" + strings.Join(rejected, "; ") + ")"
	}
	return "", fmt.Errorf("%s, and the download failed: %w\n%s, or name another Postgres with --database-url",
		problem, err, installAdvice(cmp.Or(wanted, downloadVersion)))
}

// installations lists the folders that hold a server, following links so as to reach its siblings.
func (f finder) installations() []string {
	var found []string
	for _, dir := range f.dirs {
		postgres, err := filepath.EvalSymlinks(filepath.Join(dir, "postgres"))
		if err != nil {
			continue
		}
		dir = filepath.Dir(postgres)
		if _, err := os.Stat(filepath.Join(dir, "initdb")); err == nil && !slices.Contains(found, dir) {
			found = append(found, dir)
		}
	}
	return found
}

// versionIn asks as the account, which also proves that the account can run the program.
func (f finder) versionIn(ctx context.Context, dir string) (string, error) {
	output, err := f.owner.command(ctx, filepath.Join(dir, "postgres"), "--version").CombinedOutput()
	if match := versionPattern.FindSubmatch(output); err == nil && match != nil {
		return string(match[1]), nil
	}
	if output = bytes.TrimSpace(output); len(output) > 0 || err == nil {
		err = errors.New("it printed " + strconv.Quote(string(output)))
	}
	return "", fmt.Errorf("user %d cannot run the postgres in %s: %w", f.owner.uid, dir, err)
}
