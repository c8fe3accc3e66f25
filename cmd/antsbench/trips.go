package main

import (
	"context"
	"fmt"
	"io"
	"math"
	"net"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/antsvsbees/ants/cmd/antsbench/internal/rawhttp"
)

func measureRoundTrips(ctx context.Context, l *lab) error {
	const moves = 4000
	databaseURL, err := l.newDatabase(ctx)
	if err != nil {
		return err
	}
	counter, err := startTripCounter(databaseURL)
	if err != nil {
		return err
	}
	defer counter.listener.Close()
	s, err := l.serve(ctx, l.Ants, counter.url(), noLimits)
	if err != nil {
		return err
	}
	defer s.stop()

	return inParallel(s, 1, func(_ int, c *rawhttp.Client) error {
		game, err := growGame(c, 10)
		counter.trips.Store(0)
		start := time.Now()
		for i := 0; i < moves/2 && err == nil; i++ {
			_, err = placeAndRemove(c, game)
		}
		if err != nil {
			return err
		}
		busy := counter.trips.Swap(0)
		time.Sleep(time.Since(start)) // the turn clock polls whether or not anyone moves
		idle := counter.trips.Load()
		perMove := math.Round(100*float64(busy-idle)/moves) / 100
		l.report("Postgres round trips a move", perMove, atMost(1), "%d for %d moves; %d in as long idle", busy, moves, idle)
		return nil
	})
}

// A tripCounter is a proxy that counts the times that Postgres is spoken to
// after it has spoken.
type tripCounter struct {
	listener net.Listener
	target   *pgconn.Config
	trips    atomic.Int64
}

func startTripCounter(databaseURL string) (t *tripCounter, err error) {
	t = new(tripCounter)
	if t.target, err = pgconn.ParseConfig(databaseURL); err != nil {
		return nil, err
	}
	if t.listener, err = net.Listen("tcp", "127.0.0.1:0"); err != nil {
		return nil, err
	}
	go func() {
		for {
			conn, err := t.listener.Accept()
			if err != nil {
				return
			}
			go t.relay(conn)
		}
	}()
	return t, nil
}

func (t *tripCounter) url() string {
	return fmt.Sprintf("postgres://%s@%s/%s?sslmode=disable", t.target.User, t.listener.Addr(), t.target.Database)
}

func (t *tripCounter) relay(client net.Conn) {
	defer client.Close()
	network, address := pgconn.NetworkAddress(t.target.Host, t.target.Port)
	postgres, err := net.Dial(network, address)
	if err != nil {
		return
	}
	defer postgres.Close()
	var answered atomic.Bool
	go copyAfter(func() { answered.Store(true) }, client, postgres)
	copyAfter(func() {
		if answered.Swap(false) {
			t.trips.Add(1)
		}
	}, postgres, client)
}

// copyAfter copies until either side closes, and calls a function before each write.
func copyAfter(call func(), to io.Writer, from io.Reader) {
	_, _ = io.Copy(to, io.TeeReader(from, noticer(call)))
}

type noticer func()

func (n noticer) Write(data []byte) (int, error) {
	n()
	return len(data), nil
}
