package api

import (
	"bufio"
	"bytes"
	"context"
	"encoding/csv"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/antsvsbees/ants/api/internal/respond"
	"github.com/antsvsbees/ants/api/internal/text"
	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/store"
)

// csvChunk is how many of a board's entries a download reads at a time.
const csvChunk = 2000

// sendCSV sends the rows that write gives, as one response.
func (c *call) sendCSV(header []string, write func(*csv.Writer) error) error {
	var body bytes.Buffer
	if err := write(c.newCSV(&body, header)); err != nil {
		return err
	}
	return respond.Send(c, respond.Response{Status: http.StatusOK, ContentType: respond.CSV, Body: body.Bytes()})
}

// streamCSV sends rows as write gives them. That should read a page at a time, so that a
// slow client holds little memory and no database connection.
func (c *call) streamCSV(columns []string, write func(*csv.Writer) error) (err error) {
	header, writeTo := c.Response().Header(), func(w io.Writer) error { return write(c.newCSV(w, columns)) }
	header.Set(echo.HeaderContentType, respond.CSV)
	header.Add(echo.HeaderVary, respond.VaryOn)
	switch {
	case c.Request().Method == http.MethodHead:
		return c.NoContent(http.StatusOK)
	case respond.AcceptsGzip(c.Request()):
		header.Set(echo.HeaderContentEncoding, "gzip")
		c.Response().WriteHeader(http.StatusOK)
		err = respond.Gzip(c.Response(), writeTo)
	default:
		err = writeTo(c.Response())
	}
	if err != nil {
		return fmt.Errorf("%w: %w", errAborted, err)
	}
	return nil
}

// extendWriteDeadline gives each page of a download its own time.
func (c *call) extendWriteDeadline() {
	_ = http.NewResponseController(c.Response().Writer).SetWriteDeadline(time.Now().Add(writeTimeout)) // a writer without deadlines still streams
}

func (c *call) sendEntries(entries []store.Entry) error {
	return c.sendCSV(text.CSVHeader(), func(out *csv.Writer) error { return writeEntries(out, entries) })
}

func (s *Server) sendWholeBoard(c *call, query store.BoardQuery) error {
	query.Limit = csvChunk
	first, err := s.store.Leaderboard(c.ctx, query)
	if err != nil {
		return notFoundInPath(err)
	}
	if !first.More {
		return c.sendEntries(first.Items)
	}
	return c.streamCSV(text.CSVHeader(), func(out *csv.Writer) error { return s.writeBoard(c, out, first) })
}

func (s *Server) writeBoard(c *call, out *csv.Writer, page store.Standings) error {
	for {
		c.extendWriteDeadline()
		err := writeEntries(out, page.Items)
		if err != nil || !page.More {
			return err
		}
		next := store.BoardQuery{Board: page.Board, After: &page.Items[len(page.Items)-1].EntryKey, Limit: csvChunk}
		if page, err = readNextPage(c, next, s.store.Leaderboard); err != nil {
			return err
		}
	}
}

// readNextPage reads a later page of a download that has begun. Each page takes a
// turn among the address's lookups. It waits as long as that takes, since a download
// cannot be refused halfway.
func readNextPage[Query, Page any](c *call, query Query, read func(context.Context, Query) (Page, error)) (page Page, err error) {
	end, err := c.client.BeginLookup(c.Request().Context())
	for err != nil && c.Request().Context().Err() == nil {
		end, err = c.client.BeginLookup(c.Request().Context())
	}
	if err != nil {
		return page, err
	}
	defer end()
	ctx, cancel := storeContext(c)
	defer cancel()
	return read(ctx, query)
}

// newCSV returns a writer that has been given a header row, and before that a byte
// order mark if the query asks for one.
func (c *call) newCSV(w io.Writer, header []string) *csv.Writer {
	buffer := bufio.NewWriter(w) // csv.Writer uses this same buffer, and reports its errors on Flush
	if c.query.Flag("bom") {
		_, _ = buffer.WriteString("\uFEFF")
	}
	out := csv.NewWriter(buffer)
	out.UseCRLF = true
	_ = out.Write(header)
	return out
}

func writeEntries(out *csv.Writer, entries []store.Entry) error {
	return out.WriteAll(wire.Map(entries, func(e store.Entry) []string { return text.CSVRecord(wire.NewEntry(e)) }))
}
