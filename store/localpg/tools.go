package localpg

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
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

var versionPattern = regexp.MustCompile(`\(PostgreSQL\) (9\.\d|\d+)`)

// programDirs lists the folders that may hold Postgres's programs, in order of preference.
func programDirs() []string {
	dirs := slices.DeleteFunc(filepath.SplitList(os.Getenv("PATH")), func(dir string) bool { return !filepath.IsAbs(dir) })
	for _, pattern := range packageDirs {
		matches, _ := filepath.Glob(pattern) // It fails only on a malformed pattern.
		slices.Reverse(matches)              // Newest first.
		dirs = append(dirs, matches...)
	}
	return dirs
}

// FindTools returns a folder that holds pg_dump, pg_restore and psql, of a major version or else
// the nearest later one. If none is installed it downloads that version, and tells progress so.
func FindTools(ctx context.Context, major int, progress io.Writer) (string, error) {
	if dir := nearestTools(ctx, programDirs(), major); dir != "" {
		return dir, nil
	}
	dir, err := downloadTools(ctx, strconv.Itoa(major), progress)
	if err != nil {
		return "", fmt.Errorf("pg_dump, pg_restore and psql of Postgres %d or later are not installed, and the download failed: %w\n%s",
			major, err, installAdvice(strconv.Itoa(major)))
	}
	return dir, nil
}

// nearestTools prefers the oldest that will do, since older programs cannot read a newer one's dumps.
func nearestTools(ctx context.Context, dirs []string, major int) (nearest string) {
	var nearestMajor int
	for _, dir := range dirs {
		if found := toolsVersion(ctx, dir); found >= major && (nearest == "" || found < nearestMajor) {
			nearest, nearestMajor = dir, found
		}
		if nearestMajor == major {
			break
		}
	}
	return nearest
}

// toolsVersion returns 0 unless the folder has all the tools.
func toolsVersion(ctx context.Context, dir string) (major int) {
	for _, name := range []string{"pg_restore", "psql"} {
		if _, err := exec.LookPath(filepath.Join(dir, name)); err != nil {
			return 0
		}
	}
	output, _ := exec.CommandContext(ctx, filepath.Join(dir, "pg_dump"), "--version").Output() // Empty if it cannot run.
	if match := versionPattern.FindSubmatch(output); match != nil {
		major, _ = strconv.Atoi(string(match[1]))
	}
	return major
}
