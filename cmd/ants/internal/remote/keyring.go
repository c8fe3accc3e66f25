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
)

const tokenSuffix = ".token"

// A keyring is the folder of one role's tokens for one server. A token is all
// that a player has, so each gets a file that is never rewritten or removed. That
// also lets several commands run at once without a lock.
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

// tokens lists the tokens, the most recently used first.
func (k keyring) tokens() (tokens []savedToken, err error) {
	entries, err := os.ReadDir(k.dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) != tokenSuffix {
			continue
		}
		path := filepath.Join(k.dir, entry.Name())
		content, readErr := os.ReadFile(path)
		info, statErr := os.Stat(path)
		if err := errors.Join(readErr, statErr); err != nil {
			return nil, err
		}
		// Escaping leaves a real token as it is, and makes a damaged one fit for a header.
		secret := url.PathEscape(strings.TrimSpace(strings.TrimPrefix(string(content), "\ufeff")))
		tokens = append(tokens, savedToken{path, secret, info.ModTime()})
	}
	slices.SortStableFunc(tokens, func(a, b savedToken) int { return b.used.Compare(a.used) })
	return tokens, nil
}

// add saves the token that issue returns. The file is opened first, so that no
// name is taken for a token that has nowhere to go.
func (k keyring) add(issue func() (string, error)) (savedToken, error) {
	if err := os.MkdirAll(k.dir, 0o700); err != nil {
		return savedToken{}, err
	}
	draft, err := os.CreateTemp(k.dir, "draft-") // with mode 0600
	if err != nil {
		return savedToken{}, err
	}
	defer os.Remove(draft.Name())
	defer draft.Close()

	secret, err := issue()
	if err != nil {
		return savedToken{}, err
	}
	_, err = draft.WriteString(secret + "\n")
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return savedToken{}, err
	}
	token := savedToken{path: filepath.Join(k.dir, strings.ToLower(rand.Text()[:12])+tokenSuffix), secret: secret}
	return token, os.Rename(draft.Name(), token.path)
}

// markUsed puts a token first for next time.
func (t savedToken) markUsed() {
	_ = os.Chtimes(t.path, time.Time{}, time.Now()) // a read-only token still plays
}
