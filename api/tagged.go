package api

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/csv"
	"encoding/hex"
	"io"
	"net/http"
	"strings"

	"github.com/antsvsbees/ants/api/internal/respond"
	"github.com/antsvsbees/ants/api/internal/wire"
)

// forms are a page in each format. Only the one that is asked for is made.
type forms struct {
	json any
	text func() []byte
	csv  func() (header []string, rows [][]string)
}

// sendTagged sends a page with a digest of it as its ETag, which is therefore right
// whatever changed the page: a game, a rename, a deletion or midnight.
func (c *call) sendTagged(format string, page forms) (err error) {
	body := respond.NewBuffer()
	defer respond.Recycle(body)
	response := respond.Response{Status: http.StatusOK}
	switch format {
	case formatText:
		response.ContentType = respond.Text
		body.Write(page.text())
	case formatCSV:
		header, rows := page.csv()
		response.ContentType, err = respond.CSV, c.newCSV(body, header).WriteAll(rows)
	default:
		response.ContentType, err = respond.JSON, wire.Encode(body, page.json)
	}
	if err != nil {
		return err
	}
	response.Body = body.Bytes()
	// A page of CSV has its cursor only in the header.
	response.ETag, err = digest(io.MultiReader(bytes.NewReader(response.Body), strings.NewReader(c.Response().Header().Get("Link"))))
	if err != nil {
		return err
	}
	return respond.Send(c, response)
}

// sendTaggedCSV is [Server.sendWholeCSV] with an ETag.
func (s *Server) sendTaggedCSV(c *call, columns []string, write func(context.Context, *csv.Writer) error) error {
	return s.withSpooledCSV(c, columns, write, func(file *io.SectionReader) error {
		etag, err := digest(io.NewSectionReader(file, 0, file.Size()))
		if err != nil || respond.NotModified(c, etag) {
			return err
		}
		respond.SetETag(c.Response().Header(), etag, true) // weak, since it may be compressed
		return c.streamCSVFile(file)
	})
}

func digest(content io.Reader) (string, error) {
	hash := sha256.New()
	_, err := io.Copy(hash, content)
	return hex.EncodeToString(hash.Sum(nil)[:16]), err
}
