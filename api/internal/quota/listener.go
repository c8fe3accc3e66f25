package quota

import (
	"bytes"
	"net"
	"net/http"
	"net/netip"
	"sync"
)

const (
	// headerBytes is the memory that net/http spends on a header line, besides its text.
	headerBytes = 100
	// largeHeadBytes is the most that it spends on the 64 KiB that a head may have.
	largeHeadBytes = 2 * mib
)

// Listen bounds a listener's connections, and the memory of the requests' heads on
// them. It closes a connection that is over a bound, since there is no request to
// answer yet. A trusted proxy's count only against the server. The server must also
// report to [OnConnState].
func (l *Ledger) Listen(inner net.Listener, isProxy func(netip.Addr) bool) net.Listener {
	return listener{inner, l, isProxy}
}

type listener struct {
	net.Listener
	ledger  *Ledger
	isProxy func(netip.Addr) bool
}

func (l listener) Accept() (net.Conn, error) {
	for {
		accepted, err := l.Listener.Accept()
		if err != nil {
			return nil, err
		}
		a := l.addressOf(accepted)
		closed, err := a.connections.reserve(1)
		if err == nil {
			return &conn{Conn: accepted, address: a, closed: sync.OnceFunc(closed), inHead: true}, nil
		}
		l.ledger.RecordRefusal(RefusalIn(err))
		_ = accepted.Close()
	}
}

func (l listener) addressOf(c net.Conn) *Address {
	// A Unix socket has a proxy behind it.
	if tcp, ok := c.RemoteAddr().(*net.TCPAddr); ok && !l.isProxy(tcp.AddrPort().Addr().Unmap()) {
		return l.ledger.Address(NetworkOf(tcp.AddrPort().Addr()))
	}
	return l.ledger.unlimited
}

// A conn counts a large head as bytes in flight. net/http bounds only its text, and spends
// many times that on short lines.
type conn struct {
	net.Conn
	address *Address
	closed  func()

	mu          sync.Mutex
	inHead      bool
	headBytes   int
	releaseHead func() // nil unless this request's head is large
}

// OnConnState is for [http.Server.ConnState].
func OnConnState(accepted net.Conn, state http.ConnState) {
	if c, ok := accepted.(*conn); ok && state != http.StateNew {
		c.setState(state)
	}
}

// setState relies on net/http calling a connection active once it has read a head.
func (c *conn) setState(state http.ConnState) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.inHead, c.headBytes = state == http.StateIdle, 0
	if state != http.StateActive && c.releaseHead != nil {
		c.releaseHead()
		c.releaseHead = nil
	}
}

func (c *conn) Read(data []byte) (int, error) {
	n, err := c.Conn.Read(data)
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.inHead || c.releaseHead != nil {
		return n, err
	}
	head, _, _ := bytes.Cut(data[:n], []byte("\r\n\r\n"))
	if c.headBytes += len(head) + headerBytes*bytes.Count(head, []byte{'\n'}); c.headBytes > SmallBytes {
		release, refusal := c.address.ReserveBytes(largeHeadBytes)
		if refusal != nil {
			c.address.ledger.RecordRefusal(RefusalIn(refusal))
			_ = c.Conn.Close()
			return 0, net.ErrClosed
		}
		c.releaseHead = release
	}
	return n, err
}

func (c *conn) Close() error {
	c.closed()
	return c.Conn.Close()
}

// CloseWrite lets net/http end a response before a body that it has not read.
func (c *conn) CloseWrite() error {
	if half, ok := c.Conn.(interface{ CloseWrite() error }); ok {
		return half.CloseWrite()
	}
	return nil
}
