package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"

	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/store/localpg"
)

// A lab is a throwaway Postgres, with its durable settings, and the program to
// run on it.
type lab struct {
	options
	out, progress io.Writer
	dir           string
	cluster       *localpg.Cluster
	databases     int
}

func openLab(ctx context.Context, o options, out, progress io.Writer) (l *lab, err error) {
	// Not the temporary folder, which may be in memory, where fsync costs nothing.
	cache, err := os.UserCacheDir()
	if err == nil {
		err = os.MkdirAll(cache, 0o700)
	}
	if err != nil {
		return nil, err
	}
	l = &lab{options: o, out: out, progress: progress}
	if l.dir, err = os.MkdirTemp(cache, "antsbench-"); err != nil {
		return nil, err
	}
	if err := l.prepare(ctx); err != nil {
		l.close()
		return nil, err
	}
	return l, nil
}

func (l *lab) prepare(ctx context.Context) (err error) {
	if l.Ants == "" {
		l.Ants = filepath.Join(l.dir, "ants")
		if output, err := exec.CommandContext(ctx, "go", "build", "-o", l.Ants, "github.com/antsvsbees/ants/cmd/ants").CombinedOutput(); err != nil {
			return fmt.Errorf("building ants (run this in its checkout, or give --ants): %w\n%s", err, output)
		}
	}
	l.cluster, err = localpg.Start(ctx, localpg.Config{Dir: filepath.Join(l.dir, "data"), Progress: l.progress})
	return err
}

func (l *lab) close() {
	if l.cluster != nil {
		_ = l.cluster.Close() // its data is about to go
	}
	_ = os.RemoveAll(l.dir)
}

// newDatabase creates an empty database and returns its URL.
func (l *lab) newDatabase(ctx context.Context) (string, error) {
	l.databases++
	name := fmt.Sprint("bench", l.databases)
	address, err := url.Parse(l.cluster.URL())
	if err != nil {
		return "", err
	}
	address.Path = "/" + name
	return address.String(), execSQL(ctx, l.cluster.URL(), "create database "+name)
}

func execSQL(ctx context.Context, databaseURL string, statements ...string) error {
	conn, err := pgx.Connect(ctx, databaseURL)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	for _, statement := range statements {
		if _, err := conn.Exec(ctx, statement); err != nil {
			return err
		}
	}
	return nil
}

const noLimits = "--rate-limit=0"

// A server is an `ants serve` process, with its request log going to a file.
type server struct {
	address     string
	databaseURL string
	process     *exec.Cmd
}

func (l *lab) newServer(ctx context.Context) (*server, error) {
	databaseURL, err := l.newDatabase(ctx)
	if err != nil {
		return nil, err
	}
	return l.serve(ctx, l.Ants, databaseURL, noLimits)
}

var servedAddress = regexp.MustCompile(`127\.0\.0\.1:\d+`)

func (l *lab) serve(ctx context.Context, program, databaseURL string, flags ...string) (*server, error) {
	log, err := os.CreateTemp(l.dir, "log-")
	if err != nil {
		return nil, err
	}
	defer log.Close()
	flags = append([]string{"serve", "--addr=127.0.0.1:0", "--log-level=info", "--database-url=" + databaseURL}, flags...)
	process := exec.CommandContext(ctx, program, flags...)
	process.Stderr = log
	stdout, err := process.StdoutPipe()
	if err == nil {
		err = process.Start()
	}
	if err != nil {
		return nil, err
	}
	greeting, _ := bufio.NewReader(stdout).ReadString('\n')
	s := &server{address: servedAddress.FindString(greeting), databaseURL: databaseURL, process: process}
	if s.address == "" {
		s.stop()
		output, _ := os.ReadFile(log.Name())
		return nil, fmt.Errorf("the server did not start: %s", output)
	}
	return s, nil
}

func (s *server) stop() {
	_ = s.process.Process.Signal(os.Interrupt) // it may have ended already
	_ = s.process.Wait()
}
