package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"runtime"
	"strings"
	"sync"
	"time"

	"github.com/antsvsbees/ants/api"
	"github.com/antsvsbees/ants/cmd/ants/internal/console"
	"github.com/antsvsbees/ants/store"
	"github.com/antsvsbees/ants/store/games"
)

const heapHeadroom = 16 << 20

type serveCommand struct {
	databaseFlags
	signInFlags
	Addr           listenAddress `env:"ANTS_ADDR" placeholder:"ADDRESS" help:"The address to listen on; :8080 accepts other machines. The default is 127.0.0.1:8080, or :PORT if a host has set PORT."`
	BasePath       string        `env:"ANTS_BASE_PATH" placeholder:"/PATH" help:"The sub-path under which a proxy shows the server, whether or not it strips it."`
	PublicURL      string        `env:"ANTS_PUBLIC_URL" placeholder:"URL" help:"The address that users reach. Signing in needs it; without it, other links follow the request."`
	MetricsAddr    listenAddress `env:"ANTS_METRICS_ADDR" placeholder:"ADDRESS" help:"Serve /metrics on this address and not on --addr."`
	RateLimit      float64       `env:"ANTS_RATE_LIMIT" default:"1000" help:"Requests a second for each player or address; 0 turns off every limit on one client."`
	LogLevel       logLevel      `env:"ANTS_LOG_LEVEL" default:"info" help:"debug, info, warn or error."`
	CORSOrigins    []string      `env:"ANTS_CORS_ORIGINS" name:"cors-origins" placeholder:"ORIGIN" help:"The only origins whose pages may call the API. The default is any."`
	TrustedProxies networks      `env:"ANTS_TRUSTED_PROXIES" placeholder:"CIDR,..." help:"Addresses or networks whose X-Forwarded-For is believed."`
	MaxStreams     int           `env:"ANTS_MAX_STREAMS" default:"10000" help:"How many streams may be open at once."`
	CacheMB        int           `env:"ANTS_CACHE_MB" name:"cache-mb" default:"64" help:"Mebibytes for the cache of replayed games."`
	KeepUnranked   lifetime      `env:"ANTS_KEEP_UNRANKED" default:"0" placeholder:"DURATION" help:"Erase unranked games that have had no move for this long, such as 48h or 30d. The default is to keep them."`
}

func (c *serveCommand) Validate() error {
	switch {
	case !(c.RateLimit >= 0):
		return errors.New("--rate-limit must be 0 (off) or more")
	case c.MaxStreams < 1:
		return errors.New("--max-streams must be at least 1")
	case c.CacheMB < 1 || c.CacheMB > 1<<20:
		return errors.New("--cache-mb must be from 1 to 1048576")
	case c.KeepUnranked != 0 && time.Duration(c.KeepUnranked) < games.MinKeepUnranked:
		return fmt.Errorf("--keep-unranked must be 0 (off) or at least %.0fh, since a repeated request needs its game for a day", games.MinKeepUnranked.Hours())
	}
	return nil
}

func (c *serveCommand) Run(ctx context.Context, streams console.Console) error {
	// Listening comes first, so that a port in use is reported before any slow step.
	listener, err := net.Listen("tcp", cmp.Or(string(c.Addr), defaultAddress()))
	if err != nil {
		return fmt.Errorf("%w; choose another address with --addr", err)
	}
	defer listener.Close()

	logger := slog.New(slog.NewTextHandler(streams.Err, &slog.HandlerOptions{Level: c.LogLevel.Level}))
	config := store.Config{CacheBytes: c.CacheMB << 20, KeepUnranked: time.Duration(c.KeepUnranked), Logger: logger}
	return c.withStore(ctx, streams.Err, config, func(s *store.Store) error {
		server, err := api.New(api.Config{
			Store: s, Logger: logger, RateLimit: c.RateLimit, CORSOrigins: c.CORSOrigins, TrustedProxies: c.TrustedProxies, MaxStreams: c.MaxStreams,
			PublicURL: c.PublicURL, SignIn: c.provider(), InvitedOnly: c.SignUps == "invited", Version: version(),
			BasePath: c.BasePath, SeparateMetrics: c.MetricsAddr != "",
		})
		if err != nil {
			return err
		}
		if c.MetricsAddr != "" {
			url, stop, err := serveMetrics(c.MetricsAddr, server.Metrics())
			if err != nil {
				return err
			}
			defer stop()
			fmt.Fprintf(streams.Out, "Metrics are at %s\n", url)
		}
		applied, err := s.DB.Migrate(ctx)
		if err != nil {
			return err
		}
		for _, name := range applied {
			logger.InfoContext(ctx, "applied a migration", "name", name)
		}

		defer context.AfterFunc(ctx, func() { logger.InfoContext(ctx, "stopping once the requests under way are answered") })()
		ctx, stop := context.WithCancel(ctx)
		var background sync.WaitGroup
		defer background.Wait()
		defer stop()
		background.Go(func() { s.Run(ctx) })
		// The collector runs whenever the heap has doubled, which for a small one is
		// many times a second. This is never touched, so it takes no real memory.
		headroom := make([]byte, heapHeadroom)
		defer runtime.KeepAlive(headroom)

		c.announce(streams.Out, listener.Addr())
		return server.Serve(ctx, listener)
	})
}

func (c *serveCommand) announce(out io.Writer, address net.Addr) {
	url := urlOf(address)
	fmt.Fprintf(out, "Ants is ready. Play at %s and explore the API at %s/docs\n", url, url)
	if dir, _ := c.privateDir(); dir != "" {
		fmt.Fprintf(out, "Games are kept in %s\n", dir)
	}
}

// defaultAddress follows PORT, by which hosts such as Cloud Run say where they send requests.
func defaultAddress() string {
	if port := strings.TrimSpace(os.Getenv("PORT")); port != "" {
		return ":" + port
	}
	return "127.0.0.1:8080"
}

func urlOf(address net.Addr) string {
	host, port, _ := net.SplitHostPort(address.String())
	if net.ParseIP(host).IsUnspecified() {
		host = "localhost"
	}
	return "http://" + net.JoinHostPort(host, port)
}
