//go:build unix

package localpg

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"strconv"
	"syscall"
	"time"
)

// The keeper is Postgres's parent. It outlives whichever user launched it, and stops Postgres when
// the last user has let go of the users' lock, which even a killed process does.
const keeperName = "ants-postgres-keeper"

// The files that the keeper inherits. Postgres and initdb inherit the first two.
const (
	runLockFD = 3 + iota
	dataFD
	usersLockFD
)

const (
	fastShutdown      = syscall.SIGINT
	immediateShutdown = syscall.SIGQUIT // Safe too, but the next start must replay the WAL.
	fastShutdownLimit = time.Minute
)

func init() {
	if len(os.Args) < 4 || os.Args[0] != keeperName {
		return
	}
	status := 0
	if err := keep(os.Args[1], os.Args[2], os.Args[3], os.Args[4:]); err != nil {
		fmt.Fprintf(os.Stderr, "%s: %v\n", keeperName, err)
		status = 1
	}
	syscall.Exit(status) // os.Exit lingers for a second under the race detector.
}

// keeperCommand prepares a keeper, in a session of its own so that the terminal's signals miss it.
func keeperCommand(owner account, postgres string, args []string) (*exec.Cmd, error) {
	self, err := executable()
	if err != nil {
		return nil, err
	}
	return &exec.Cmd{
		Path:        self,
		Args:        append([]string{keeperName, strconv.Itoa(owner.uid), strconv.Itoa(owner.gid), postgres}, args...),
		Dir:         "/",
		SysProcAttr: &syscall.SysProcAttr{Setsid: true},
	}, nil
}

// keep runs Postgres until it dies or has no users.
func keep(uid, gid, program string, args []string) error {
	// A signal meant for every process of the service must leave a draining server its database.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP, syscall.SIGINT, syscall.SIGTERM)
	syscall.CloseOnExec(usersLockFD)

	owner, err := parseAccount(uid, gid)
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	postgres := owner.command(ctx, program, args...)
	postgres.Stdout, postgres.Stderr = os.Stdout, os.Stderr
	postgres.ExtraFiles = []*os.File{os.NewFile(runLockFD, "run lock"), os.NewFile(dataFD, "data")}
	postgres.Cancel = func() error {
		time.AfterFunc(fastShutdownLimit, func() { _ = postgres.Process.Signal(immediateShutdown) })
		return postgres.Process.Signal(fastShutdown)
	}
	stopWithKeeper(postgres.SysProcAttr)

	go func() {
		defer stop()
		for errors.Is(syscall.Flock(usersLockFD, exclusive), syscall.EINTR) {
			continue
		}
	}()
	if err := postgres.Run(); !errors.Is(err, context.Canceled) {
		return err
	}
	return nil
}
