//go:build unix

package localpg

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"syscall"
)

// initdb creates the data folder. It works beside it and renames, so an interruption leaves only
// a staging folder, which has never held a user's data.
func (m *member) initdb(ctx context.Context, runLock *os.File) error {
	path := m.dir.staging()
	if err := os.RemoveAll(path); err != nil {
		return err
	}
	if err := os.Mkdir(path, 0o700); err != nil {
		return err
	}
	defer os.RemoveAll(path)
	staging, err := os.Open(path)
	if err != nil {
		return err
	}
	defer staging.Close()
	if !m.owner.isCurrent() {
		if err := staging.Chown(m.owner.uid, m.owner.gid); err != nil {
			return err
		}
	}

	cmd := m.owner.command(ctx, filepath.Join(m.binDir, "initdb"),
		"--pgdata", dataPath(m.owner, path), "--username", superuser,
		"--encoding=UTF8", "--locale=C", "--data-checksums", "--auth-local=trust", "--auth-host=reject")
	cmd.ExtraFiles = []*os.File{runLock, staging}
	var complaints bytes.Buffer
	cmd.Stderr = &complaints
	if err := cmd.Run(); err != nil {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		return fmt.Errorf("initdb, run as user %d: %w\n%s", m.owner.uid, err, bytes.TrimSpace(complaints.Bytes()))
	}

	// Unlike os.Rename, this replaces an empty folder. Neither replaces one that holds anything.
	if err := syscall.Rename(path, m.dir.data()); err != nil {
		return fmt.Errorf("create %s: %w", m.dir.data(), err)
	}
	// A rename lost to a power cut would turn committed data back into a staging folder.
	parent, err := os.Open(string(m.dir))
	if err != nil {
		return err
	}
	return errors.Join(parent.Sync(), parent.Close())
}
