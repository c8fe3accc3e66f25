// Package fairness has the worst that one address can do to a server, and the
// bystander on another address who should not notice.
package fairness

import (
	"context"
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/antsvsbees/ants/cmd/antsbench/internal/lab"
)

// The two sides are on loopback addresses of their own, which needs Linux.
const crowdAddress, bystanderAddress = 2, 3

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
	*lab.Client
	*Fixture
	ctx           context.Context
	number, round int
	statuses      map[int]int
}

// ask sends a request and reads its whole answer.
func (m *member) ask(method, path, body string) error {
	response, err := m.Send(method, path, body)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	m.statuses[response.StatusCode]++
	_, err = io.Copy(io.Discard, response.Body)
	return err
}

// hang sends some bytes, and then neither sends nor reads until the load ends.
func (m *member) hang(format string, args ...any) error {
	_, _ = fmt.Fprintf(m, format, args...) // the server may have hung up
	<-m.ctx.Done()
	return nil
}

func (m *member) askAndNeverRead(path string) error {
	return m.hang("GET %s HTTP/1.1\r\nHost: bench\r\nAuthorization: Bearer %s\r\n\r\n", path, m.Token)
}

// pick goes through a list in an order that differs for each member.
func pick[T any](m *member, items []T) T { return items[m.spread(len(items))] }

func (m *member) spread(limit int) int { return (m.number*7919 + m.round*104_729) % limit }

// Run puts the load on a server until ctx ends, and counts the answers by status.
func (l Load) Run(ctx context.Context, s *lab.Server, fixture *Fixture) map[int]int {
	members := make([]*member, l.connections)
	var running sync.WaitGroup
	for i := range members {
		members[i] = &member{Fixture: fixture, ctx: ctx, number: i, statuses: make(map[int]int)}
		running.Go(func() {
			time.Sleep(time.Duration(i) * connectInterval)
			for ctx.Err() == nil {
				l.connectAndAct(members[i], s)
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
	return statuses
}

func (l Load) connectAndAct(m *member, s *lab.Server) {
	client, err := s.Dial(crowdAddress)
	if err != nil {
		<-m.ctx.Done() // this machine is out of ports or files
		return
	}
	defer client.Close()
	defer context.AfterFunc(m.ctx, func() { _ = client.Close() })()
	if m.Client = client; len(m.tokens) > 0 {
		m.Token = m.tokens[m.number%len(m.tokens)]
	}
	for ; err == nil && m.ctx.Err() == nil; m.round++ {
		err = l.act(m)
	}
}
