package api

import (
	"bufio"
	"bytes"
	"context"
	"encoding/csv"
	"fmt"
	"io"
	"net/http"
	"os"
	"time"

	"github.com/antsvsbees/ants/api/internal/respond"
	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/store/meter"
	"github.com/antsvsbees/ants/store/pg"
)

const (
	// maxSpooling bounds the database connections that downloads hold.
	maxSpooling = 4
	// spoolTimeout is enough to read a board of several million players.
	spoolTimeout = time.Minute
	// diskBytesPerHeldByte makes a spooled file count as bytes in flight, which bounds their sum.
	diskBytesPerHeldByte = 16
	// downloadPage is how many rows of a whole list are in memory at a time.
	downloadPage = 1000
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

// sendWholeCSV sends any number of rows. They go to a temporary file first, so that a slow
// client holds neither memory nor a database connection.
func (s *Server) sendWholeCSV(c *call, columns []string, write func(context.Context, *csv.Writer) error) error {
	return s.withSpooledCSV(c, columns, write, c.streamCSVFile)
}

func (s *Server) withSpooledCSV(c *call, columns []string, write func(context.Context, *csv.Writer) error, send func(*io.SectionReader) error) error {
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
	return send(io.NewSectionReader(file, 0, size))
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

// streamCSVFile gives each chunk its own time. If it fails, the connection is dropped.
func (c *call) streamCSVFile(file *io.SectionReader) error {
	err := respond.Stream(c, respond.CSV, func(w io.Writer) error {
		for {
			_ = http.NewResponseController(c.Response().Writer).SetWriteDeadline(time.Now().Add(writeTimeout)) // a writer without deadlines still streams
			if sent, err := io.Copy(w, io.LimitReader(file, downloadChunk)); err != nil || sent < downloadChunk {
				return err
			}
		}
	})
	if err != nil {
		return fmt.Errorf("%w: %w", errAborted, err)
	}
	return nil
}

// wantsWholeCSV reports whether a request for a list asks for all of it at once.
func (c *call) wantsWholeCSV(format string) bool {
	return format == formatCSV && c.query.Text("limit") == ""
}

// everyPage writes a list to its end. It gives next the last item of the page before, or nil at first.
func everyPage[Item any](record func(Item) []string, next func(ctx context.Context, last *Item) (pg.Page[Item], error)) func(context.Context, *csv.Writer) error {
	return func(ctx context.Context, out *csv.Writer) error {
		defer meter.OutsideQueue(ctx)()
		for last := (*Item)(nil); ; {
			page, err := next(ctx, last)
			if err != nil {
				return err
			}
			if err := meter.Spend(ctx, meter.ActionsPerRowShown*len(page.Items)); err != nil {
				return err
			}
			if err := out.WriteAll(wire.Map(page.Items, record)); err != nil || !page.More {
				return err
			}
			last = &page.Items[len(page.Items)-1]
		}
	}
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
