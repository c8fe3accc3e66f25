package pg

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
)

const (
	defaultPoolSize = 16
	connectTimeout  = 2 * time.Second
)

var errBadURL = errors.New("the database URL is not valid; it should look like postgres://USER:PASSWORD@HOST:5432/DATABASE, with no quotes around it and with special characters percent-encoded")

// ParseURL reads a database URL as [Open] does, for a program that needs a
// connection of its own. Its errors never quote the password.
func ParseURL(url string) (*pgx.ConnConfig, error) {
	config, err := parsePoolURL(url)
	if err != nil {
		return nil, err
	}
	return config.ConnConfig, nil
}

func parsePoolURL(url string) (*pgxpool.Config, error) {
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		return nil, explainBadURL(err)
	}
	if isMisread(url, config.ConnConfig) {
		return nil, errBadURL
	}
	sizeIsSet := strings.Contains(url, "pool_max_conns")
	if !sizeIsSet {
		config.MaxConns = defaultPoolSize
	}
	conn := config.ConnConfig
	conn.ConnectTimeout = cmp.Or(conn.ConnectTimeout, connectTimeout)
	config.PingTimeout = cmp.Or(config.PingTimeout, connectTimeout)
	if conn.ValidateConnect == nil && !choosesServer(url) {
		conn.ValidateConnect = preferWritable
	}
	if err := adoptForeignSettings(config, sizeIsSet); err != nil {
		return nil, fmt.Errorf("the database URL is not valid: %w", err)
	}
	return config, nil
}

// preferWritable takes a server that accepts writes, or failing that a primary that has been
// made read-only, which still has every commit. It never takes a standby, which may be behind.
func preferWritable(ctx context.Context, conn *pgconn.PgConn) error {
	err := pgconn.ValidateConnectTargetSessionAttrsReadWrite(ctx, conn)
	if !errors.Is(err, pgconn.ErrReadOnlyConnection) {
		return err
	}
	// For a primary this gives the error that tells pgx to come back if it finds nothing better.
	return cmp.Or(pgconn.ValidateConnectTargetSessionAttrsPreferStandby(ctx, conn), err)
}

// choosesServer reports whether a URL says what kind of server it wants. Once parsed,
// "any" cannot be told from no choice.
func choosesServer(url string) bool { return strings.Contains(url, "target_session_attrs") }

// harmlessSettings are for libpq and other drivers, and change nothing that matters here.
var harmlessSettings = []string{
	"keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count", // Go keeps connections alive itself
	"fallback_application_name", "gssdelegation", "gsslib", "load_balance_hosts", "sslcompression",
	"pool_timeout", "socket_timeout", "statement_cache_size", "supa", "uselibpqcompat", "workaround",
}

// adoptForeignSettings takes in the settings that hosted services print for other
// drivers. pgx would send them to Postgres, which would refuse the connection.
func adoptForeignSettings(config *pgxpool.Config, sizeIsSet bool) error {
	conn := config.ConnConfig
	for name, value := range maps.Clone(conn.RuntimeParams) {
		switch {
		case slices.Contains(harmlessSettings, name), name == "gssencmode" && value != "require":
		case name == "pgbouncer":
			if pooled, _ := strconv.ParseBool(value); pooled && conn.DefaultQueryExecMode == pgx.QueryExecModeCacheStatement {
				conn.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe
			}
		case name == "connection_limit":
			size, err := strconv.ParseInt(value, 10, 32)
			if err != nil || size < 1 {
				return errors.New("connection_limit must be a number from 1")
			}
			if !sizeIsSet {
				config.MaxConns = int32(size)
			}
		case name == "schema" || name == "currentSchema":
			if value != "public" { // the default is left unsaid, since a pooler may refuse any search_path
				conn.RuntimeParams["search_path"] = pgx.Identifier{value}.Sanitize()
			}
		case slices.Contains([]string{"gssencmode", "requirepeer", "sslaccept", "sslcrl", "sslcrldir", "ssl_min_protocol_version"}, name):
			// Ignoring one of these would give less security than was asked for.
			return fmt.Errorf("its setting %s is not supported; sslmode=verify-full encrypts and checks the server", name)
		default:
			continue
		}
		delete(conn.RuntimeParams, name)
	}
	return nil
}

// explainBadURL gives pgx's reason only if the URL was split into its settings.
// Before that, any part that pgx quotes may be the password.
func explainBadURL(err error) error {
	if parseErr, ok := errors.AsType[*pgconn.ParseConfigError](err); ok {
		anonymous := *parseErr
		anonymous.ConnString = ""
		reason, ok := strings.CutPrefix(anonymous.Error(), "cannot parse ``: ")
		if ok && !strings.HasPrefix(reason, "failed to parse") && !strings.HasPrefix(reason, "invalid port") {
			return errors.New("the database URL cannot be used: " + reason)
		}
	}
	return errBadURL
}

// isMisread finds a URL that pgx accepts by mistake. A stray quote or an unescaped @ turns the
// password into part of a setting's name or of the host, which a failure to connect would quote.
func isMisread(url string, config *pgx.ConnConfig) bool {
	for name, value := range config.RuntimeParams {
		if strings.ContainsAny(name, `:@"'`) || strings.Contains(value, "://") {
			return true
		}
	}
	return strings.Contains(config.User, "password=") ||
		strings.Contains(config.Host, "@") && !strings.HasPrefix(config.Host, "/") ||
		strings.Contains(config.Database, "@") && strings.Contains(url, config.Database)
}
