package main

import (
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/alecthomas/kong"
)

// tidyEnvironment trims the variables behind a command's flags and unsets the
// blank ones, which Compose files and .env files from Windows often leave.
func tidyEnvironment(command *kong.Context) (err error) {
	for _, flag := range command.Flags() {
		for _, name := range flag.Envs {
			if value := strings.TrimSpace(os.Getenv(name)); value == "" {
				err = os.Unsetenv(name)
			} else {
				err = os.Setenv(name, value)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// A listenAddress is HOST:PORT, or a port alone for one on loopback.
type listenAddress string

func (a *listenAddress) UnmarshalText(text []byte) error {
	address := strings.TrimSpace(string(text))
	if !strings.Contains(address, ":") {
		address = "127.0.0.1:" + address
	}
	_, port, _ := net.SplitHostPort(address)
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		return fmt.Errorf("%q is not an address such as 127.0.0.1:8080, :8080 or 8080", text)
	}
	*a = listenAddress(address)
	return nil
}

// A lifetime is a duration that may be given in days.
type lifetime time.Duration

func (l *lifetime) UnmarshalText(text []byte) error {
	given := strings.ToLower(strings.TrimSpace(string(text)))
	duration, err := time.ParseDuration(given)
	if days, found := strings.CutSuffix(given, "d"); found {
		var count uint64
		count, err = strconv.ParseUint(days, 10, 16)
		duration = time.Duration(count) * 24 * time.Hour
	}
	if err != nil {
		return fmt.Errorf("%q is not a duration such as 48h or 30d", text)
	}
	*l = lifetime(duration)
	return nil
}

type logLevel struct{ slog.Level }

func (l *logLevel) UnmarshalText(text []byte) error {
	name := strings.Replace(strings.ToLower(strings.TrimSpace(string(text))), "warning", "warn", 1)
	if l.Level.UnmarshalText([]byte(name)) != nil {
		return fmt.Errorf("%q is not debug, info, warn or error", text)
	}
	return nil
}

// networks is a list of addresses and networks, separated by commas.
type networks []netip.Prefix

func (n *networks) UnmarshalText(list []byte) error {
	for text := range strings.FieldsSeq(strings.ReplaceAll(string(list), ",", " ")) {
		network, err := netip.ParsePrefix(text)
		if address, addressErr := netip.ParseAddr(text); addressErr == nil {
			network, err = address.Prefix(address.BitLen())
		}
		if err != nil {
			return fmt.Errorf("%q is not an address or a network such as 10.0.0.0/8", text)
		}
		*n = append(*n, network)
	}
	return nil
}
