//go:build unix

package localpg

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/user"
	"syscall"
)

// account is the user that Postgres runs as.
type account struct{ uid, gid int }

// chooseAccount returns the current user, unless that is root, as whom Postgres refuses to run.
func chooseAccount(dir folder) (owner account, err error) {
	if os.Geteuid() != 0 {
		return account{os.Geteuid(), os.Getegid()}, nil
	}
	var data syscall.Stat_t
	if syscall.Stat(dir.data(), &data) == nil && data.Uid != 0 {
		return account{int(data.Uid), int(data.Gid)}, nil
	}
	for _, name := range []string{"postgres", "nobody"} {
		if found, err := user.Lookup(name); err == nil {
			_, err = fmt.Sscan(found.Uid+" "+found.Gid, &owner.uid, &owner.gid)
			return owner, err
		}
	}
	return account{}, errors.New("it cannot run as root, and there is no user named postgres or nobody: add one, or run as an ordinary user")
}

func (a account) isCurrent() bool { return a.uid == os.Geteuid() }

// command prepares a program to run as the account, untouched by the caller's locale, PG variables,
// working folder and terminal.
func (a account) command(ctx context.Context, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir = "/"
	cmd.Env = []string{"LC_ALL=C", "TZ=UTC", "PATH=" + os.Getenv("PATH") + ":/usr/bin:/bin", "LD_LIBRARY_PATH=" + os.Getenv("LD_LIBRARY_PATH")}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	if !a.isCurrent() {
		cmd.SysProcAttr.Credential = &syscall.Credential{Uid: uint32(a.uid), Gid: uint32(a.gid)}
	}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	return cmd
}
