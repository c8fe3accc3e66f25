//go:build proxies

package main

import (
	"net"
	"os"
	"os/exec"
	"strconv"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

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
	p := startProcess(t, cmd)
	storetest.Eventually(t, name+" listens", func() bool {
		require.True(t, p.running(), "%s exited: %s", name, &p.stderr)
		conn, err := net.Dial("tcp", address)
		return err == nil && conn.Close() == nil
	})
}

var (
	firstPort  = 20_000 + 100*(os.Getpid()%100) // apart from another test run's
	portsTried atomic.Int32
)

// freeAddress returns an address for a program that cannot choose its own port. No port is
// given twice, and all are below those that the kernel might hand to another test meanwhile.
func freeAddress(t *testing.T) (address string) {
	t.Helper()
	storetest.Eventually(t, "a port is free", func() bool {
		address = "127.0.0.1:" + strconv.Itoa(firstPort+int(portsTried.Add(1)))
		listener, err := net.Listen("tcp", address)
		return err == nil && listener.Close() == nil
	})
	return address
}
