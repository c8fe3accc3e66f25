package backup

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/store/localpg"
)

// tools is a folder of Postgres's client programs.
type tools string

func findTools(ctx context.Context, major int, progress io.Writer) (tools, error) {
	dir, err := localpg.FindTools(ctx, major, progress)
	return tools(dir), err
}

func (t tools) command(ctx context.Context, name string, args ...string) *exec.Cmd {
	return exec.CommandContext(ctx, filepath.Join(string(t), name), args...)
}

// connected prepares a program that works on a database. The password goes in the
// environment, since other users can read a command line.
func (t tools) connected(ctx context.Context, name, databaseURL string, config *pgx.ConnConfig, args ...string) *exec.Cmd {
	cmd := t.command(ctx, name, append(args, "--no-password", "--dbname="+connInfo(databaseURL, config, findSystemRoots()))...)
	cmd.Env = append(os.Environ(), "PGPASSWORD="+config.Password)
	if file := writtenSettings(databaseURL)["servicefile"]; file != "" { // libpq takes this only as a variable
		cmd.Env = append(cmd.Env, "PGSERVICEFILE="+file)
	}
	return cmd
}

// run runs a program, and quotes its complaint if it fails.
func run(ctx context.Context, cmd *exec.Cmd) error {
	var complaint bytes.Buffer
	cmd.Stderr = &complaint
	switch err := cmd.Run(); {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return ctx.Err()
	default:
		return fmt.Errorf("%s failed (%w): %s", filepath.Base(cmd.Path), err, bytes.TrimSpace(complaint.Bytes()))
	}
}
