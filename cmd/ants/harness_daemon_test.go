//go:build proxies

package main

import (
	"net"
	"os/exec"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/cmd/internal/antstest"
	"github.com/antsvsbees/ants/store/storetest"
)

// startDaemon runs another program, and returns once it listens on an address.
func startDaemon(t *testing.T, address, name string, args ...string) {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		path, err = exec.LookPath("/usr/sbin/" + name) // not on an ordinary user's PATH
	}
	require.NoError(t, err, "install %s", name)
	cmd := exec.Command(path, args...)
	cmd.Env = []string{"HOME=" + t.TempDir()}
	p := antstest.Start(t, cmd)
	storetest.Eventually(t, name+" listens", func() bool {
		require.True(t, p.Running(), "%s exited: %s", name, &p.Stderr)
		conn, err := net.Dial("tcp", address)
		return err == nil && conn.Close() == nil
	})
}
