//go:build unix

package localpg

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"os/user"
	"strconv"
	"syscall"
)

// account is the user that Postgres runs as.
type account struct{ uid, gid int }

// chooseAccount returns the current user, unless that is root, as whom Postgres refuses to run.
func chooseAccount(dir folder) (account, error) {
	if os.Geteuid() != 0 {
		return account{os.Geteuid(), os.Getegid()}, nil
	}
	if owner, err := ownerOf(dir.data()); err == nil && owner.uid != 0 {
		return owner, nil
	}
	for _, name := range []string{"postgres", "nobody"} {
		if found, err := user.Lookup(name); err == nil {
			return parseAccount(found.Uid, found.Gid)
		}
	}
	return account{}, errors.New("it cannot run as root, and there is no user named postgres or nobody: add one, or run as an ordinary user")
}

func ownerOf(path string) (account, error) {
	var stat syscall.Stat_t
	err := syscall.Stat(path, &stat)
	return account{int(stat.Uid), int(stat.Gid)}, err
}

func parseAccount(uidText, gidText string) (account, error) {
	uid, uidErr := strconv.Atoi(uidText)
	gid, gidErr := strconv.Atoi(gidText)
	return account{uid, gid}, errors.Join(uidErr, gidErr)
}

func (a account) isCurrent() bool { return a.uid == os.Geteuid() }

// command prepares one of Postgres's programs to run as the account, untouched by the caller's
// locale, PG variables, working folder and Ctrl-C.
func (a account) command(ctx context.Context, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir = "/"
	cmd.Env = []string{"LC_ALL=C", "TZ=UTC"}
	for _, name := range []string{"PATH", "LD_LIBRARY_PATH"} {
		if value, ok := os.LookupEnv(name); ok {
			cmd.Env = append(cmd.Env, name+"="+value)
		}
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if !a.isCurrent() {
		cmd.SysProcAttr.Credential = &syscall.Credential{Uid: uint32(a.uid), Gid: uint32(a.gid)}
	}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	return cmd
}
