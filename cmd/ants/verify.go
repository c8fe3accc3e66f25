package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/antsvsbees/ants/cmd/ants/internal/console"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/replay"
	"github.com/antsvsbees/ants/store"
	"github.com/antsvsbees/ants/store/audit"
)

type verifyCommand struct {
	databaseFlags
	Files []string `arg:"" optional:"" name:"file" help:"Replay files to check, with no server or database; - is standard input."`
}

func (c *verifyCommand) Run(ctx context.Context, streams console.Console) error {
	if len(c.Files) == 0 {
		return c.withReadyStore(ctx, streams.Err, store.Config{ReadOnly: true}, func(s *store.Store) error { return auditDatabase(ctx, s, streams, false) })
	}
	// A URL is not echoed as a file's name would be, since it may hold a password.
	if slices.ContainsFunc(c.Files, func(name string) bool { return strings.Contains(name, "://") }) {
		return errors.New("a URL is not a file; name a database with --database-url, or pipe a replay to `ants verify -`")
	}
	bad := 0
	for _, name := range c.Files {
		game, err := playReplayFile(name, streams)
		if err != nil {
			bad++
			fmt.Fprintf(streams.Out, "%s: not valid: %v\n", name, err)
			continue
		}
		fmt.Fprintf(streams.Out, "%s: valid: %s at turn %d with score %d\n", name, game.Status(), game.Turn(), game.Score())
	}
	if bad > 0 {
		return fmt.Errorf("replays that are not valid: %d of %d", bad, len(c.Files))
	}
	return nil
}

func playReplayFile(name string, streams console.Console) (*domain.Game, error) {
	data, err := streams.ReadText(name)
	if err != nil {
		return nil, err
	}
	file, err := replay.Parse(data)
	if err != nil {
		return nil, err
	}
	game, _, err := file.Play()
	return game, err
}

// auditDatabase checks the database, and fails if it leaves anything wrong.
func auditDatabase(ctx context.Context, s *store.Store, streams console.Console, repair bool) error {
	lastShown := time.Now()
	findings, err := audit.Run(ctx, s.DB, audit.Options{Repair: repair, Progress: func(stage string, done, total int) {
		if done == total || time.Since(lastShown) >= time.Second {
			lastShown = time.Now()
			fmt.Fprintf(streams.Err, "Checked %d of %d %s\n", done, total, stage)
		}
	}})
	left := 0
	for _, finding := range findings {
		if finding.Repaired {
			fmt.Fprintln(streams.Out, "Repaired:", finding.Problem)
		} else {
			left++
			fmt.Fprintln(streams.Out, "Wrong:", finding.Problem)
		}
	}
	switch {
	case err != nil:
		return err
	case left > 0 && repair:
		return fmt.Errorf("faults that only a backup can restore: %d", left)
	case left > 0:
		return fmt.Errorf("faults found: %d; `ants admin rebuild` repairs all but a damaged game", left)
	}
	fmt.Fprintln(streams.Out, "Everything matches the log.")
	return nil
}
