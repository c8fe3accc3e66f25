package localpg

import (
	"context"
	"fmt"
	"io"
	"iter"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
)

const (
	oldestVersion, newestVersion = 15, 18

	installAdvice = "Install Postgres from https://www.postgresql.org/download/"
)

// packageDirs are where packages put the programs without adding them to PATH.
var packageDirs = []string{
	"/usr/lib/postgresql/*/bin",                          // Debian, Ubuntu
	"/usr/pgsql-*/bin",                                   // Red Hat
	"/usr/libexec/postgresql*",                           // Alpine
	"/opt/homebrew/opt/postgresql*/bin",                  // Homebrew on Apple silicon
	"/usr/local/opt/postgresql*/bin",                     // Homebrew on Intel
	"/home/linuxbrew/.linuxbrew/opt/postgresql*/bin",     // Homebrew on Linux
	"/Applications/Postgres.app/Contents/Versions/*/bin", // Postgres.app
	`C:\Program Files\PostgreSQL\*\bin`,                  // Windows
}

// FindTools returns a folder that holds pg_dump, pg_restore and psql, of a major version or else
// the nearest later one. If none is installed it downloads that version, and tells progress so.
func FindTools(ctx context.Context, major int, progress io.Writer) (string, error) {
	return newFinder(exec.CommandContext, progress).tools(ctx, major)
}

// A commandFunc prepares a program to run as the user who will need it.
type commandFunc func(ctx context.Context, program string, args ...string) *exec.Cmd

// finder finds or fetches Postgres's programs.
type finder struct {
	command          commandFunc
	dirs             []string // In order of preference.
	mirror, cacheDir string   // Empty means the usual one.
	progress         io.Writer
}

func newFinder(command commandFunc, progress io.Writer) finder {
	dirs := filepath.SplitList(os.Getenv("PATH"))
	for _, pattern := range packageDirs {
		matches, _ := filepath.Glob(pattern) // It fails only on a malformed pattern.
		slices.Reverse(matches)              // Newest first.
		dirs = append(dirs, matches...)
	}
	return finder{command: command, dirs: dirs, mirror: os.Getenv("ANTS_POSTGRES_MIRROR"), progress: progress}
}

// server returns the folder of a server of the major version wanted, where 0 is any supported one.
func (f finder) server(ctx context.Context, wanted int) (string, error) {
	for major, dir := range f.installed(ctx, "postgres", "initdb") {
		if major == wanted || wanted == 0 && major >= oldestVersion {
			return dir, nil
		}
	}
	need := strconv.Itoa(wanted)
	if wanted == 0 {
		need, wanted = fmt.Sprint(oldestVersion, " or later"), newestVersion
	}
	dir, err := f.download(ctx, wanted)
	if err != nil {
		return "", fmt.Errorf("it needs Postgres %s, which is not installed, and the download failed: %w\n%s, or name another with --database-url", need, err, installAdvice)
	}
	return dir, nil
}

// tools prefers the oldest that will do, since older programs cannot read a newer one's dumps.
func (f finder) tools(ctx context.Context, oldest int) (string, error) {
	dirs := maps.Collect(f.installed(ctx, "pg_dump", "pg_restore", "psql"))
	for _, major := range slices.Sorted(maps.Keys(dirs)) {
		if major >= oldest {
			return dirs[major], nil
		}
	}
	dir, err := f.download(ctx, oldest)
	if err != nil {
		return "", fmt.Errorf("pg_dump, pg_restore and psql of Postgres %d or later are not installed, and the download failed: %w\n%s", oldest, err, installAdvice)
	}
	return dir, nil
}

var versionPattern = regexp.MustCompile(`\(PostgreSQL\) (\d+)`)

// installed yields the major version and the folder of each installation that has the programs and
// can run the first. It follows a link to that one, so as to reach its siblings.
func (f finder) installed(ctx context.Context, first string, siblings ...string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for _, dir := range f.dirs {
			program, _ := exec.LookPath(filepath.Join(dir, first)) // Empty if there is none.
			program, _ = filepath.EvalSymlinks(program)
			if dir = filepath.Dir(program); !filepath.IsAbs(dir) || !holds(dir, siblings) {
				continue
			}
			output, _ := f.command(ctx, program, "--version").Output() // Empty if it cannot run.
			if match := versionPattern.FindSubmatch(output); match != nil {
				if major, _ := strconv.Atoi(string(match[1])); !yield(major, dir) {
					return
				}
			}
		}
	}
}

func holds(dir string, programs []string) bool {
	return !slices.ContainsFunc(programs, func(name string) bool {
		_, err := exec.LookPath(filepath.Join(dir, name))
		return err != nil
	})
}
