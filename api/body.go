package api

import (
	"bytes"
	"errors"
	"io"
	"net/http"

	"github.com/antsvsbees/ants/api/internal/quota"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/strictjson"
)

const maxBodyBytes = 1 << 20

// readBody reads the request's body. A large one counts as in flight from before it
// is read until release is called.
func (c *call) readBody() (release func(), err error) {
	request := c.Request()
	if request.ContentLength > maxBodyBytes {
		return nil, errBodyTooLarge
	}
	body := http.MaxBytesReader(c.Response().Writer, request.Body, maxBodyBytes)
	if request.ContentLength <= quota.SmallBytes { // or unknown
		if c.body, err = io.ReadAll(io.LimitReader(body, quota.SmallBytes+1)); err != nil || len(c.body) <= quota.SmallBytes {
			return func() {}, describeBodyError(err)
		}
	}

	size := int(request.ContentLength)
	if size < 0 {
		size = maxBodyBytes
	}
	if release, err = c.client.ReserveBytes(size); err != nil {
		return nil, err
	}
	whole := bytes.NewBuffer(append(make([]byte, 0, size+bytes.MinRead), c.body...))
	if _, err := whole.ReadFrom(body); err != nil {
		release()
		return nil, describeBodyError(err)
	}
	c.body = whole.Bytes()
	return release, nil
}

// decodingActions is the most that a body can cost to decode. Its first bytes cost
// more, since each may be a fault that has to be worded.
func decodingActions(body []byte) int { return 3*len(body) + 7*min(len(body), 4000) }

var errBodyTooLarge = domain.Errorf(codeTooLarge, "the body is over the limit of %d bytes", maxBodyBytes)

func describeBodyError(err error) error {
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return errBodyTooLarge
	}
	if err != nil {
		return domain.Errorf(domain.CodeMalformed, "the body was cut short or came too slowly")
	}
	return nil
}

// decode reads the body as JSON whatever its Content-Type, since `curl -d`
// labels it a form.
func (c *call) decode(target any) error { return strictjson.Unmarshal(c.body, target) }

// decodeNothing refuses a body that says anything.
func (c *call) decodeNothing() error { return c.decode(&struct{}{}) }
