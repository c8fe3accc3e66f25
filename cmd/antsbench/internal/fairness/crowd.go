// Package fairness has the worst that one address can do to a server, and the
// bystander on another address who should not notice.
package fairness

import (
	"context"
	"fmt"
	"maps"
	"net"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/antsvsbees/ants/cmd/antsbench/internal/rawhttp"
)

// The two sides are on loopback addresses of their own, which needs Linux.
var crowdAddress, bystanderAddress = net.IPv4(127, 0, 0, 2), net.IPv4(127, 0, 0, 3)

// connectInterval keeps thousands of dials from stalling the bystander in this process.
const connectInterval = 200 * time.Microsecond

// A Load is what a crowd of connections from one address does, as fast as it is
// answered and whatever the answer.
type Load struct {
	Name, About string
	// Stores says that the load adds to the database, and so must run for a minute.
	Stores bool

	connections, players int
	prepare              []preparation
	// act is called again and again. After an error it has a new connection.
	act func(m *member) error
}

// A member is one connection of a crowd.
type member struct {
	*rawhttp.Client
	*Fixture
	ctx           context.Context
	number, round int
	statuses      map[int]int
}

// ask sends a request and reads its whole answer.
func (m *member) ask(method, path, body string) error {
	status, err := m.Send(method, path, body)
	if err != nil {
		return err
	}
	m.statuses[status]++
	return m.Discard()
}

// hang sends some bytes, and then neither sends nor reads until the load ends.
func (m *member) hang(format string, args ...any) error {
	_ = m.Write(fmt.Appendf(nil, format, args...)) // the server may have hung up
	<-m.ctx.Done()
	return nil
}

func (m *member) askAndNeverRead(path string) error {
	return m.hang("GET %s HTTP/1.1\r\nHost: bench\r\nAuthorization: Bearer %s\r\n\r\n", path, m.Token)
}

// pick goes through a list in an order that differs for each member.
func pick[T any](m *member, items []T) T { return items[m.spread(len(items))] }

func (m *member) spread(limit int) int { return (m.number*7919 + m.round*104_729) % limit }

// Run puts the load on a server until ctx ends, and says what the answers were.
func (l Load) Run(ctx context.Context, address string, fixture *Fixture) string {
	members := make([]*member, l.connections)
	var running sync.WaitGroup
	for i := range members {
		m := &member{Fixture: fixture, ctx: ctx, number: i, statuses: make(map[int]int)}
		members[i] = m
		running.Go(func() {
			time.Sleep(time.Duration(i) * connectInterval)
			for ctx.Err() == nil {
				l.connectAndAct(m, address)
			}
		})
	}
	running.Wait()

	statuses := make(map[int]int)
	for _, m := range members {
		for status, count := range m.statuses {
			statuses[status] += count
		}
	}
	var counts []string
	for _, status := range slices.Sorted(maps.Keys(statuses)) {
		counts = append(counts, fmt.Sprintf("%d×%d", statuses[status], status))
	}
	return strings.Join(counts, " ")
}

func (l Load) connectAndAct(m *member, address string) {
	client, err := rawhttp.Dial(address, crowdAddress)
	if err != nil {
		<-m.ctx.Done() // this machine is out of ports or files
		return
	}
	defer client.Close()
	defer context.AfterFunc(m.ctx, client.Close)()
	if m.Client = client; len(m.tokens) > 0 {
		m.Token = m.tokens[m.number%len(m.tokens)]
	}
	for ; err == nil && m.ctx.Err() == nil; m.round++ {
		err = l.act(m)
	}
}
