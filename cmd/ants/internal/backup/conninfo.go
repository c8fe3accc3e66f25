package backup

import (
	"maps"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// passedOn are the settings that libpq needs and pgx does not give back once parsed.
var passedOn = []string{
	"sslmode", "sslcert", "sslkey", "sslrootcert", "sslsni", "sslnegotiation", "sslcertmode",
	"channel_binding", "require_auth", "service", "options", "connect_timeout", "target_session_attrs",
}

// connInfo describes a database as libpq wants it, which refuses pgx's own
// settings. It leaves out the password. systemRoots is the file of the system's
// certificate authorities, or "".
func connInfo(databaseURL string, config *pgx.ConnConfig, systemRoots string) string {
	settings := writtenSettings(databaseURL)
	maps.DeleteFunc(settings, func(name, _ string) bool { return !slices.Contains(passedOn, name) })

	var hosts, ports []string
	last := pgconn.FallbackConfig{}
	for _, server := range append([]*pgconn.FallbackConfig{{Host: config.Host, Port: config.Port}}, config.Fallbacks...) {
		if server.Host != last.Host || server.Port != last.Port { // pgx lists one twice, with TLS and without
			hosts, ports, last = append(hosts, server.Host), append(ports, strconv.Itoa(int(server.Port))), *server
		}
	}
	settings["host"], settings["port"] = strings.Join(hosts, ","), strings.Join(ports, ",")
	settings["user"], settings["dbname"] = config.User, config.Database
	if len(hosts) > 1 && settings["target_session_attrs"] == "" {
		settings["target_session_attrs"] = "primary"
	}
	// pgx trusts the system's authorities unless it is given others. libpq never does so by
	// itself, and before version 16 takes "system" for the name of a file.
	if tls := config.TLSConfig; systemRoots != "" && tls != nil && !tls.InsecureSkipVerify && (tls.RootCAs == nil || settings["sslrootcert"] == "system") {
		settings["sslmode"], settings["sslrootcert"] = "verify-full", systemRoots
	}

	var words []string
	for _, name := range slices.Sorted(maps.Keys(settings)) {
		words = append(words, name+"='"+strings.NewReplacer(`\`, `\\`, `'`, `\'`).Replace(settings[name])+"'")
	}
	return strings.Join(words, " ")
}

// findSystemRoots returns the file of the system's certificate authorities, or "".
func findSystemRoots() string {
	for _, path := range []string{
		os.Getenv("SSL_CERT_FILE"),
		"/etc/ssl/certs/ca-certificates.crt", // Debian, Ubuntu
		"/etc/pki/tls/certs/ca-bundle.crt",   // Red Hat
		"/etc/ssl/cert.pem",                  // Alpine, macOS
	} {
		if _, err := os.Stat(path); err == nil {
			return path
		}
	}
	return ""
}

var (
	urlQuery     = regexp.MustCompile(`^postgres(?:ql)?://(?:[^@/]*@)?[^?]*\??(.*)`)
	keywordValue = regexp.MustCompile(`(\w+)\s*=\s*(?:'((?:\\.|[^'\\])*)'|((?:\\.|\S)*))`)
	escaped      = regexp.MustCompile(`\\(.)`)
)

// writtenSettings returns those in a URL's query, or in a string of keywords and
// values. pgx has already accepted it.
func writtenSettings(databaseURL string) map[string]string {
	settings := map[string]string{}
	query := urlQuery.FindStringSubmatch(databaseURL)
	if query == nil {
		for _, match := range keywordValue.FindAllStringSubmatch(databaseURL, -1) {
			settings[match[1]] = escaped.ReplaceAllString(match[2]+match[3], "$1")
		}
		return settings
	}
	for pair := range strings.SplitSeq(query[1], "&") {
		pair, _ = url.PathUnescape(pair) // unlike QueryUnescape, it leaves a + alone, as libpq does
		if pair == "ssl=true" {
			pair = "sslmode=require"
		}
		name, value, _ := strings.Cut(pair, "=")
		settings[name] = value
	}
	return settings
}
