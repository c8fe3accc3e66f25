package client

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strconv"
	"time"
)

const maxProblemBytes = 4 << 20

// An Error is an answer that is not a success. Act on its Code and show its
// Detail. The Code is empty if the answer was not a problem document, as for a
// 304 or a proxy's error page; the Status is always set.
type Error struct {
	Problem
	// RetryAfter is how long the server asked the client to wait, or 0.
	RetryAfter time.Duration
}

func (e *Error) Error() string { return e.Detail }

// IsTemporary reports whether the same request may well work later: the server is busy,
// or a proxy could not reach it. A write may have been made all the same.
func (e *Error) IsTemporary() bool {
	const firstCloudflare, lastCloudflare = 520, 524
	switch e.Status {
	case http.StatusTooManyRequests, http.StatusBadGateway, http.StatusServiceUnavailable, http.StatusGatewayTimeout:
		return true
	case http.StatusInternalServerError:
		return e.Code == "" // the server's own has a code, and would only come again
	default:
		return firstCloudflare <= e.Status && e.Status <= lastCloudflare
	}
}

// CodeOf returns the code of the [*Error] in err's chain, or "" if there is none.
func CodeOf(err error) string {
	if refusal, ok := errors.AsType[*Error](err); ok {
		return refusal.Code
	}
	return ""
}

// CheckResponse returns nil for a success, and otherwise reads the body into an
// [*Error]. It is for the responses of [API.Raw], which the caller still closes.
func CheckResponse(response *http.Response) error {
	if response.StatusCode/100 == 2 {
		return nil
	}
	var refusal Error
	err := json.NewDecoder(io.LimitReader(response.Body, maxProblemBytes)).Decode(&refusal.Problem)
	if err != nil || refusal.Code == "" || refusal.Detail == "" {
		refusal.Problem = Problem{Title: http.StatusText(response.StatusCode), Detail: "the server answered " + response.Status}
	}
	refusal.Status = response.StatusCode
	if seconds, err := strconv.ParseUint(response.Header.Get("Retry-After"), 10, 31); err == nil {
		refusal.RetryAfter = time.Duration(seconds) * time.Second
	}
	return &refusal
}
