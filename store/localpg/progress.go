//go:build unix

package localpg

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"time"
)

// stallLimit bounds silence rather than the whole download, so that a slow line still gets there.
const stallLimit = 30 * time.Second

// progressTransport reports on downloads in whole lines, which suit a log as well as a terminal.
type progressTransport struct {
	*http.Transport
	out  io.Writer
	what string
}

func newProgressTransport(out io.Writer, what string) progressTransport {
	transport := &http.Transport{
		Proxy:                 http.ProxyFromEnvironment,
		DialContext:           (&net.Dialer{Timeout: stallLimit}).DialContext,
		TLSHandshakeTimeout:   stallLimit,
		ResponseHeaderTimeout: stallLimit,
	}
	return progressTransport{Transport: transport, out: out, what: what}
}

func (t progressTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	if redirected := request.Response != nil; !redirected {
		fmt.Fprintf(t.out, "Downloading %s from %s\n", t.what, request.URL.Host)
	}
	response, err := t.Transport.RoundTrip(request)
	if err == nil && response.StatusCode == http.StatusOK {
		response.Body = &progressBody{ReadCloser: response.Body, out: t.out, total: response.ContentLength}
	}
	return response, err
}

type progressBody struct {
	io.ReadCloser
	out         io.Writer
	read, total int64
}

func (b *progressBody) Read(p []byte) (int, error) {
	stall := time.AfterFunc(stallLimit, func() { b.Close() })
	n, err := b.ReadCloser.Read(p)
	if !stall.Stop() {
		return n, fmt.Errorf("nothing arrived for %v", stallLimit)
	}
	before := b.read
	b.read += int64(n)
	if b.total > 0 && b.read*10/b.total > before*10/b.total {
		fmt.Fprintf(b.out, "  %3d%% of %.1f MB\n", b.read*100/b.total, float64(b.total)/1e6)
	}
	return n, err
}
