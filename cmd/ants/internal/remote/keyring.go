package remote

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/antsvsbees/ants/cmd/ants/internal/console"
)

const (
	tokenSuffix = ".token"
	// pendingSuffix is for a token whose sign-up has not been answered.
	pendingSuffix = ".pending"
	// pendingLifetime is long enough for any command that is still signing up.
	pendingLifetime = 24 * time.Hour
)

// A keyring is the folder of one role's tokens for one server. A lost token is a
// lost player, so each has its own file, which once confirmed is never rewritten, and
// is removed only by logging out. That also lets several commands run at once without a lock.
type keyring struct{ dir string }

type savedToken struct {
	path, secret string
	used         time.Time
}

func newKeyring(configDir string, server *url.URL, role Role) keyring {
	name := server.String()
	if server.Hostname() == "localhost" {
		name = strings.Replace(name, "localhost", "127.0.0.1", 1)
	}
	return keyring{filepath.Join(configDir, url.QueryEscape(name), string(role))}
}

// sibling returns another role's keyring for the same server.
func (k keyring) sibling(role Role) keyring {
	return keyring{filepath.Join(filepath.Dir(k.dir), string(role))}
}

// knowsServer reports whether any role has signed up on the server.
func (k keyring) knowsServer() bool {
	_, err := os.Stat(filepath.Dir(k.dir))
	return err == nil
}

// tokens lists the tokens, the most recently used first.
func (k keyring) tokens() (tokens []savedToken, err error) {
	entries, err := os.ReadDir(k.dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for _, entry := range entries {
		if suffix := filepath.Ext(entry.Name()); suffix != tokenSuffix && suffix != pendingSuffix {
			continue
		}
		path := filepath.Join(k.dir, entry.Name())
		content, readErr := console.Console{}.ReadText(path)
		info, statErr := os.Stat(path)
		if err := errors.Join(readErr, statErr); errors.Is(err, fs.ErrNotExist) && filepath.Ext(path) == pendingSuffix {
			continue // another command has just confirmed or discarded it
		} else if err != nil {
			return nil, err
		}
		// Escaping leaves a real token as it is, and makes a damaged one fit for a header.
		secret := url.PathEscape(strings.TrimSpace(string(content)))
		tokens = append(tokens, savedToken{path, secret, info.ModTime()})
	}
	slices.SortStableFunc(tokens, func(a, b savedToken) int { return b.used.Compare(a.used) })
	return tokens, nil
}

// addPending saves a token that may not have a player yet.
func (k keyring) addPending(secret string) (savedToken, error) {
	if err := os.MkdirAll(k.dir, 0o700); err != nil {
		return savedToken{}, err
	}
	path := filepath.Join(k.dir, strings.ToLower(rand.Text()[:12])+pendingSuffix)
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return savedToken{}, err
	}
	_, err = file.WriteString(secret + "\n")
	return savedToken{path: path, secret: secret}, errors.Join(err, file.Sync(), file.Close())
}

func (t savedToken) isPending() bool { return filepath.Ext(t.path) == pendingSuffix }

// confirm keeps a token for good, now that it is known to have a player.
func (t savedToken) confirm() (savedToken, error) {
	if !t.isPending() {
		return t, nil
	}
	pending := t.path
	t.path = strings.TrimSuffix(pending, pendingSuffix) + tokenSuffix
	err := os.Rename(pending, t.path)
	if errors.Is(err, fs.ErrNotExist) {
		_, err = os.Stat(t.path) // another command may have been first
	}
	return t, err
}

// discard removes a pending token. One that stays behind does no harm.
func (t savedToken) discard() { _ = os.Remove(t.path) }

func (t savedToken) discardIfStale() {
	if time.Since(t.used) > pendingLifetime {
		t.discard()
	}
}

// markUsed puts a token first for next time.
func (t savedToken) markUsed() {
	_ = os.Chtimes(t.path, time.Time{}, time.Now()) // a read-only token still plays
}
