package api

import (
	"bufio"
	"bytes"
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"time"

	"github.com/antsvsbees/ants/api/internal/respond"
	"github.com/antsvsbees/ants/api/internal/text"
	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/store/boards"
	"github.com/antsvsbees/ants/store/meter"
)

const (
	// maxSpooling bounds the database connections that downloads hold.
	maxSpooling = 4
	// spoolTimeout is enough to read a board of several million players.
	spoolTimeout = time.Minute
	// diskBytesPerHeldByte makes a spooled file count as bytes in flight, which bounds their sum.
	diskBytesPerHeldByte = 16
	// downloadChunk is how much a client must read in each writeTimeout.
	downloadChunk = 256 << 10
)

// sendCSV sends a page of rows.
func (c *call) sendCSV(header []string, rows [][]string) error {
	var body bytes.Buffer
	if err := c.newCSV(&body, header).WriteAll(rows); err != nil {
		return err
	}
	return respond.Send(c, respond.Response{Status: http.StatusOK, ContentType: respond.CSV, Body: body.Bytes()})
}

// download sends CSV as write produces it. If that fails, the connection is dropped.
func (c *call) download(write func(io.Writer) error) error {
	if err := respond.Stream(c, respond.CSV, write); err != nil {
		return fmt.Errorf("%w: %w", errAborted, err)
	}
	return nil
}

// sendWholeCSV sends any number of rows, which write should read in one snapshot. They
// go to a temporary file first, so that a slow client holds neither memory nor a
// database connection.
func (s *Server) sendWholeCSV(c *call, columns []string, write func(context.Context, *csv.Writer) error) error {
	file, err := os.CreateTemp("", "ants-*.csv")
	if err != nil {
		return err
	}
	if os.Remove(file.Name()) != nil { // at once, so that a crash leaves no marks behind
		defer os.Remove(file.Name()) // Windows cannot remove an open file
	}
	defer file.Close()

	if err := s.spool(c, c.newCSV(file, columns), write); err != nil {
		return err
	}
	size, err := file.Seek(0, io.SeekCurrent)
	if err != nil {
		return err
	}
	defer c.client.HoldBytes(int(size / diskBytesPerHeldByte))()
	return c.streamCSVFile(io.NewSectionReader(file, 0, size))
}

func (s *Server) spool(c *call, out *csv.Writer, write func(context.Context, *csv.Writer) error) error {
	if err := s.spooling.Acquire(c.ctx, 1); err != nil {
		return meter.ErrBusy
	}
	defer s.spooling.Release(1)
	ctx, cancel := context.WithTimeout(context.WithoutCancel(c.ctx), spoolTimeout)
	defer cancel()
	if err := write(ctx, out); err != nil {
		return err
	}
	out.Flush()
	return out.Error()
}

func (c *call) streamCSVFile(file io.Reader) error {
	return c.download(func(w io.Writer) (err error) {
		for err == nil {
			c.extendWriteDeadline()
			_, err = io.CopyN(w, file, downloadChunk)
		}
		if errors.Is(err, io.EOF) {
			return nil
		}
		return err
	})
}

// extendWriteDeadline gives each page of a download its own time.
func (c *call) extendWriteDeadline() {
	_ = http.NewResponseController(c.Response().Writer).SetWriteDeadline(time.Now().Add(writeTimeout)) // a writer without deadlines still streams
}

func (c *call) sendEntries(entries []boards.Entry) error {
	return c.sendCSV(text.CSVHeader(), wire.Map(entries, entryRecord))
}

func (s *Server) sendWholeBoard(c *call, query boards.Query) error {
	return notFoundInPath(s.sendWholeCSV(c, text.CSVHeader(), func(ctx context.Context, out *csv.Writer) error {
		return s.store.Boards.EachPage(ctx, query, func(entries []boards.Entry) error { return out.WriteAll(wire.Map(entries, entryRecord)) })
	}))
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

func entryRecord(e boards.Entry) []string { return text.CSVRecord(wire.NewEntry(e)) }
