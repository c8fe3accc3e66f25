package client

import (
	"fmt"
	"net/http"
	"strings"
)

// maxRedirects is net/http's own limit, which a CheckRedirect replaces.
const maxRedirects = 10

// guardRedirects keeps a redirect from passing off a write that was not made as a
// success. For an [*http.Client] it also keeps the token from reaching another site.
func guardRedirects(doer HttpRequestDoer) HttpRequestDoer {
	original, ok := doer.(*http.Client)
	if !ok {
		return checkedDoer{doer}
	}
	guarded := *original
	guarded.CheckRedirect = func(next *http.Request, via []*http.Request) error {
		if isLeaving(via[0], next) {
			// A write's body may hold a token or a code, and cannot be dropped.
			if isWrite(next) {
				return errNotMade(via[0], next)
			}
			// net/http would pass X-Ants-Token on to anyone, and Authorization from HTTPS to HTTP.
			next.Header.Del(tokenHeader)
			next.Header.Del("Authorization")
		}
		if original.CheckRedirect != nil {
			if err := original.CheckRedirect(next, via); err != nil {
				return err
			}
		} else if len(via) >= maxRedirects {
			return fmt.Errorf("stopped after %d redirects", maxRedirects)
		}
		return checkSameWrite(via[0], next)
	}
	return &guarded
}

// isLeaving reports whether a redirect goes from HTTPS to HTTP, or to a host that is
// neither the first nor a subdomain of it. As in net/http, the port may change.
func isLeaving(first, next *http.Request) bool {
	from, to := strings.ToLower(first.URL.Hostname()), strings.ToLower(next.URL.Hostname())
	isSubdomain := strings.HasSuffix(to, "."+from) && !strings.Contains(to, ":") // an IPv6 zone can end in any name
	isDowngrade := first.URL.Scheme == "https" && next.URL.Scheme != "https"
	return isDowngrade || (to != from && !isSubdomain)
}

func isWrite(r *http.Request) bool { return r.Method != http.MethodGet && r.Method != http.MethodHead }

// checkSameWrite refuses a redirect that turns a write into a read, as a 301 does, or
// that sends it to another route, such as a login page.
func checkSameWrite(first, next *http.Request) error {
	if !isWrite(first) {
		return nil
	}
	route := first.URL.Path[max(0, strings.LastIndex(first.URL.Path, "/v1/")):]
	if next.Method == first.Method && strings.HasSuffix(next.URL.Path, route) {
		return nil
	}
	return errNotMade(first, next)
}

func errNotMade(first, next *http.Request) error {
	return fmt.Errorf("the %s was not made, because the server redirects it to %s; give the client the server's final URL", first.Method, next.URL.Redacted())
}

// A checkedDoer wraps a doer that is not an [*http.Client], whose redirects can be
// checked only after it has followed them.
type checkedDoer struct{ HttpRequestDoer }

func (d checkedDoer) Do(request *http.Request) (*http.Response, error) {
	response, err := d.HttpRequestDoer.Do(request)
	if err != nil || response.Request == nil || response.Request.Response == nil {
		return response, err
	}
	if err := checkSameWrite(request, response.Request); err != nil {
		response.Body.Close()
		return nil, err
	}
	return response, nil
}
