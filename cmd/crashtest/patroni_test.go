//go:build crash && linux

package crashtest

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/cmd/internal/antstest"
	"github.com/antsvsbees/ants/store/pgtest"
	"github.com/antsvsbees/ants/store/storetest"
)

// clusterPatience is long because on a busy machine Patroni may need several tries at each step.
const clusterPatience = 3 * storetest.Patience

// A patroniCluster is the manual's example on loopback: three nodes and one etcd.
type patroniCluster struct {
	nodes       []*patroniNode
	password    string
	synchronous bool
}

type patroniNode struct {
	name, dir     string
	postgres, api string // addresses
	superuserURL  string
	command       func() *exec.Cmd
	patroni       *antstest.Process
}

func startPatroniCluster(t *testing.T, synchronous bool) *patroniCluster {
	t.Helper()
	c := &patroniCluster{password: rand.Text(), synchronous: synchronous}
	etcd, peer := antstest.FreeAddress(t), "http://"+antstest.FreeAddress(t)
	antstest.Start(t, command("etcd", "--data-dir", t.TempDir(), "--listen-client-urls", "http://"+etcd, "--advertise-client-urls", "http://"+etcd,
		"--listen-peer-urls", peer, "--initial-advertise-peer-urls", peer, "--initial-cluster", "default="+peer)) // Patroni waits for it

	config := filepath.Join(pgtest.Dir(t), "patroni.yml")
	require.NoError(t, os.WriteFile(config, []byte(readExample(t, "cluster/patroni.yml",
		"10.0.0.0/24", "127.0.0.1/32",
		"synchronous_mode: true", "synchronous_mode: "+strconv.FormatBool(synchronous))), 0o644))
	for _, name := range []string{"db1", "db2", "db3"} {
		c.nodes = append(c.nodes, c.startNode(t, name, config, etcd))
	}

	primary, _ := c.awaitHealthy(t)
	for _, sql := range []string{`create role ants login password '` + c.password + `'`, `create database ants owner ants`} {
		_, err := pgtest.Connect(t, primary.superuserURL).Exec(t.Context(), sql)
		require.NoError(t, err)
	}
	return c
}

// url names every node, and does not say that it wants the primary.
func (c *patroniCluster) url() string {
	var hosts []string
	for _, n := range c.nodes {
		hosts = append(hosts, n.postgres)
	}
	return "postgres://ants:" + c.password + "@" + strings.Join(hosts, ",") + "/ants"
}

func (c *patroniCluster) startNode(t *testing.T, name, config, etcd string) *patroniNode {
	t.Helper()
	n := &patroniNode{name: name, dir: pgtest.Dir(t), postgres: antstest.FreeAddress(t), api: antstest.FreeAddress(t)}
	n.superuserURL = "postgres://postgres:" + c.password + "@" + n.postgres + "/postgres?sslmode=disable"
	variables := strings.Split(readExample(t, "cluster/node.env",
		"db1", name, "CHANGE-ME", c.password,
		"10.0.0.1:2379,10.0.0.2:2379,10.0.0.3:2379", etcd, "10.0.0.1:8008", n.api, "10.0.0.1:5432", n.postgres,
		"/usr/lib/postgresql/15/bin", filepath.Dir(pgtest.Program(t, "initdb")),
		"/var/lib/postgresql/ants", filepath.Join(n.dir, "postgres")), "\n")
	variables = slices.DeleteFunc(variables, func(line string) bool { return !strings.HasPrefix(line, "PATRONI_") })

	owner := unprivileged(t)
	if owner != nil {
		require.NoError(t, os.Chown(n.dir, int(owner.Uid), int(owner.Gid)))
	}
	n.command = func() *exec.Cmd {
		cmd := exec.Command("patroni", config)
		cmd.Dir, cmd.Env = n.dir, append([]string{"PATH=/usr/bin:/bin", "HOME=" + n.dir}, variables...)
		cmd.SysProcAttr = &syscall.SysProcAttr{Credential: owner, Setpgid: true, Pdeathsig: syscall.SIGTERM}
		return cmd
	}
	n.start(t)
	return n
}

// unprivileged returns whom to run Postgres as, or nil if the current user will do.
func unprivileged(t *testing.T) *syscall.Credential {
	t.Helper()
	if os.Geteuid() != 0 {
		return nil
	}
	nobody, err := user.Lookup("nobody")
	require.NoError(t, err)
	var owner syscall.Credential
	_, err = fmt.Sscan(nobody.Uid+" "+nobody.Gid, &owner.Uid, &owner.Gid)
	require.NoError(t, err)
	return &owner
}

func (n *patroniNode) start(t *testing.T) {
	t.Helper()
	patroni := antstest.Start(t, n.command())
	n.patroni = patroni
	t.Cleanup(func() {
		if patroni.Running() {
			if t.Failed() {
				t.Logf("the log of %s ends:\n%s", n.name, patroni.Stderr.Tail())
			}
			n.kill(t)
		}
	})
}

// freeze stops every process of the node, as if its machine had vanished. Its
// connections stay open and silent.
func (n *patroniNode) freeze(t *testing.T) (pids []int) {
	t.Helper()
	signalAll(syscall.SIGSTOP, n.patroni.Cmd.Process.Pid)
	// Postgres is no child of Patroni's, but all of them work in the node's folder.
	for found := true; found; {
		found = false
		links, err := filepath.Glob("/proc/[0-9]*/cwd")
		require.NoError(t, err)
		for _, link := range links {
			pid, _ := strconv.Atoi(filepath.Base(filepath.Dir(link)))
			if cwd, _ := os.Readlink(link); strings.HasPrefix(cwd+"/", n.dir+"/") && !slices.Contains(pids, pid) {
				signalAll(syscall.SIGSTOP, pid)
				pids, found = append(pids, pid), true
			}
		}
	}
	return pids
}

func (n *patroniNode) kill(t *testing.T) {
	t.Helper()
	pids := n.freeze(t)
	signalAll(syscall.SIGKILL, pids...)
	storetest.Eventually(t, n.name+" is dead", func() bool { return !slices.ContainsFunc(pids, alive) })
	n.patroni.Kill(t)
}

// stallReplication stops the node from sending its log, so that it has commits of which no standby knows.
func (n *patroniNode) stallReplication(t *testing.T) {
	t.Helper()
	rows, _ := pgtest.Connect(t, n.superuserURL).Query(t.Context(), `select pid from pg_stat_replication`)
	senders, err := pgx.CollectRows(rows, pgx.RowTo[int])
	require.NoError(t, err)
	signalAll(syscall.SIGSTOP, senders...)
}

func (n *patroniNode) isPrimary(ctx context.Context) (primary bool) {
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	conn, err := pgx.Connect(ctx, n.superuserURL)
	if err != nil {
		return false
	}
	defer conn.Close(ctx)
	return conn.QueryRow(ctx, `select not pg_is_in_recovery()`).Scan(&primary) == nil && primary
}

// awaitHealthy waits for a primary with two standbys that follow it, and returns it and its heir.
func (c *patroniCluster) awaitHealthy(t *testing.T) (primary, heir *patroniNode) {
	t.Helper()
	storetest.EventuallyWithin(t, clusterPatience, 500*time.Millisecond, "the cluster is healthy", func() bool {
		var cluster struct {
			Members []struct {
				Name, Role, State string
				Timeline          int
			}
		}
		r, err := antstest.Caller{URL: "http://" + c.nodes[0].api}.Try(http.MethodGet, "/cluster", "")
		if err != nil || json.Unmarshal([]byte(r.Text), &cluster) != nil || len(cluster.Members) != len(c.nodes) {
			return false
		}
		primary, heir = nil, nil
		for _, m := range cluster.Members {
			node := c.nodes[slices.IndexFunc(c.nodes, func(n *patroniNode) bool { return n.name == m.Name })]
			switch {
			case m.State != "running" && m.State != "streaming", m.Timeline != cluster.Members[0].Timeline:
				return false
			case m.Role == "leader":
				primary = node
			case m.Role == "sync_standby" || !c.synchronous:
				heir = node
			}
		}
		return primary != nil && heir != nil && primary.isPrimary(t.Context())
	})
	return primary, heir
}

// awaitSuccessor returns once another node has been promoted.
func (c *patroniCluster) awaitSuccessor(t *testing.T, old *patroniNode) {
	t.Helper()
	storetest.EventuallyWithin(t, clusterPatience, 100*time.Millisecond, "there is a new primary", func() bool {
		return slices.ContainsFunc(c.nodes, func(n *patroniNode) bool { return n != old && n.isPrimary(t.Context()) })
	})
}

// askForSwitchover goes on asking until stop is called, since Patroni declines while
// it is unsure of the heir. Once the leader has changed, it declines for that reason.
func (c *patroniCluster) askForSwitchover(primary, heir *patroniNode) (stop func()) {
	patroni := antstest.Caller{URL: "http://patroni:" + c.password + "@" + primary.api}
	stopped := make(chan struct{})
	go func() {
		for {
			r, err := patroni.Try(http.MethodPost, "/switchover", fmt.Sprintf(`{"leader": %q, "candidate": %q}`, primary.name, heir.name))
			if err == nil && r.Status == http.StatusOK {
				return
			}
			select {
			case <-stopped:
				return
			case <-time.After(time.Second):
			}
		}
	}()
	return func() { close(stopped) }
}

// readExample returns a file of docs/examples with texts replaced, given as old and new in turn.
func readExample(t *testing.T, name string, replacements ...string) string {
	t.Helper()
	text, err := os.ReadFile("../../docs/examples/" + name)
	require.NoError(t, err)
	for i := 0; i < len(replacements); i += 2 {
		require.Contains(t, string(text), replacements[i])
	}
	return strings.NewReplacer(replacements...).Replace(string(text))
}
