// Package remote connects the terminal commands to a server: it finds or makes
// their player, keeps the token, and retries what is safe to retry.
package remote

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/antsvsbees/ants/api/client"
	"github.com/antsvsbees/ants/cmd/ants/internal/terminal"
)

// Flags say where to play and as whom.
type Flags struct {
	Server    string `env:"ANTS_URL" default:"http://127.0.0.1:8080" placeholder:"URL" help:"The server to play on, with USER:PASSWORD@ if a proxy asks for them; the default is that of a local \"ants serve\"."`
	Name      string `placeholder:"NAME" help:"The saved player to play as, or the name for a new one."`
	ConfigDir string `env:"ANTS_CONFIG_DIR" placeholder:"DIR" help:"Where tokens are kept; the default is ants in your config folder."`
}

// A Role keeps a person's players apart from a bot's.
type Role string

// The roles. A bot waits for an unavailable server however long it takes.
const (
	Person Role = "players"
	Bot    Role = "bots"
)

func (r Role) other() Role {
	if r == Person {
		return Bot
	}
	return Person
}

// A Server is an Ants server that has answered. Its API has no token.
type Server struct {
	*client.API
	URL string // without a user or password, so that it may be shown

	address *url.URL // with them
	role    Role
	name    string
	keyring keyring
	sender  *sender
	notices terminal.Printer

	hasUnknownToken bool // the server did not know a saved token
}

// Dial checks that there is an Ants server where the flags say.
func (f Flags) Dial(ctx context.Context, role Role, notices terminal.Printer) (*Server, error) {
	s, err := f.newServer(role, notices)
	if err != nil {
		return nil, err
	}
	return s, s.probe(ctx, s.keyring.knowsServer())
}

func (f Flags) newServer(role Role, notices terminal.Printer) (*Server, error) {
	address, err := parseServer(f.Server)
	if err != nil {
		return nil, err
	}
	dir := f.ConfigDir
	if dir == "" {
		if dir, err = os.UserConfigDir(); err != nil {
			return nil, fmt.Errorf("there is nowhere to keep your token: %w; choose a folder with --config-dir", err)
		}
		dir = filepath.Join(dir, "ants")
	}
	shown := *address
	shown.User = nil
	s := &Server{
		URL: shown.String(), address: address, role: role, name: strings.TrimSpace(f.Name),
		keyring: newKeyring(dir, &shown, role), sender: newSender(role == Bot, notices), notices: notices,
	}
	s.API, err = client.New(address.String(), client.WithHTTPClient(s.sender))
	return s, err
}

// probe asks for a route of the API, since some hosts answer /healthz themselves. If the
// address is likely to be right, it waits for a server that may be restarting.
func (s *Server) probe(ctx context.Context, expected bool) error {
	onePage := &client.ListAntTypesParams{Limit: new(1)}
	_, err := s.ListAntTypes(ctx, onePage)
	if expected && isUnreachable(err) {
		s.notices.Linef(terminal.Plain, "Waiting a minute, in case the server is restarting: %v", s.explainProbe(err))
		s.sender.expected.Store(true)
		_, err = s.ListAntTypes(ctx, onePage)
	}
	if err == nil || ctx.Err() != nil {
		return ctx.Err()
	}
	return s.explainProbe(err)
}

func (s *Server) explainProbe(err error) error {
	refusal, refused := errors.AsType[*client.Error](err)
	switch {
	case isUnreachable(err) && isLocal(s.address):
		return fmt.Errorf("no server is running at %s; start one in another terminal with `ants serve`, or name one with --server", s.URL)
	case refused && refusal.Status == http.StatusUnauthorized:
		return fmt.Errorf("%s wants a valid user and password; give them in --server or ANTS_URL, as %s", s.URL, strings.Replace(s.URL, "://", "://USER:PASSWORD@", 1))
	default:
		return fmt.Errorf("no Ants server answers at %s (%w); check --server", s.URL, err)
	}
}

// isUnreachable reports whether a connection was refused or dropped.
func isUnreachable(err error) bool {
	_, failed := errors.AsType[*net.OpError](err)
	return failed || errors.Is(err, io.EOF)
}

// parseServer takes a URL, or a bare host and port, and gives it one spelling.
func parseServer(text string) (*url.URL, error) {
	text = strings.TrimSpace(text)
	full := text
	if !strings.Contains(text, "://") {
		full = "http://" + text
	}
	address, err := url.Parse(full)
	valid := err == nil && address.Hostname() != "" && (address.Scheme == "http" || address.Scheme == "https")
	// An @ that does not end a user and password is likely to follow a misread password.
	if strings.Contains(text, "@") && (!valid || strings.Contains(address.EscapedPath()+address.RawQuery+address.Fragment, "@")) {
		return nil, errors.New("--server must be a URL such as https://USER:PASSWORD@HOST, with special characters percent-encoded")
	}
	if !valid {
		return nil, fmt.Errorf("--server must be a URL such as http://127.0.0.1:8080, not %q", text)
	}
	return &url.URL{Scheme: address.Scheme, User: address.User, Host: strings.ToLower(address.Host), Path: strings.TrimRight(address.Path, "/")}, nil
}

func isLocal(address *url.URL) bool {
	return address.Hostname() == "localhost" || net.ParseIP(address.Hostname()).IsLoopback()
}
