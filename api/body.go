package api

import (
	"bytes"
	"errors"
	"io"
	"net/http"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/antsvsbees/ants/api/internal/quota"
	"github.com/antsvsbees/ants/api/internal/sheet"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/strictjson"
)

const maxBodyBytes = 1 << 20

// takesTable reports whether the body is a spreadsheet's file, and not JSON.
func (c *call) takesTable() bool { return c.Path() == rosterRoute || c.Path() == gradebookRoute }

// readBody reads the request's body. A large one counts as in flight from before it
// is read until release is called.
func (c *call) readBody() (release func(), err error) {
	request, limit := c.Request(), int64(maxBodyBytes)
	if c.takesTable() {
		limit = sheet.MaxBytes
	}
	if request.ContentLength > limit {
		return nil, describeBodyError(&http.MaxBytesError{Limit: limit})
	}
	body := http.MaxBytesReader(c.Response().Writer, request.Body, limit)
	if request.ContentLength <= quota.SmallBytes { // or unknown
		if c.body, err = io.ReadAll(io.LimitReader(body, quota.SmallBytes+1)); err != nil || len(c.body) <= quota.SmallBytes {
			return func() {}, describeBodyError(err)
		}
	}

	size := int(request.ContentLength)
	if size < 0 {
		size = int(limit)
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

// decodingActions is the most that a body can cost to decode. Values and escapes cost far
// more than plain bytes do; strictjson's benchmark measures each.
func (c *call) decodingActions() int {
	body := c.body
	if c.takesTable() {
		return len(body)
	}
	const bytesPerAction, perValue, perEscape = 4, 6, 12
	count := func(b byte) int { return bytes.Count(body, []byte{b}) }
	return len(body)/bytesPerAction + perValue*(count(',')+count(':')+count('[')) + perEscape*count('\\')
}

func describeBodyError(err error) error {
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return domain.Errorf(codeTooLarge, "the body is over the limit of %d bytes", tooLarge.Limit)
	}
	if err != nil {
		return domain.Errorf(domain.CodeMalformed, "the body was cut short or came too slowly")
	}
	return nil
}

// decode reads the body as JSON whatever its Content-Type, since `curl -d`
// labels it a form. A byte order mark says its encoding, as in a file from Windows.
func (c *call) decode(target any) error {
	body, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), c.body) // it replaces what it cannot decode
	return strictjson.Unmarshal(body, target)
}

// decodeNothing refuses any body but an empty one or {}.
func (c *call) decodeNothing() error { return c.decode(&struct{}{}) }
