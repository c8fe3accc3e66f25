package client

import (
	"bufio"
	"bytes"
	"strconv"
	"time"
)

// A message is one block of a stream of server-sent events.
type message struct {
	event, id string
	data      []byte
	retry     time.Duration
}

// readMessage reads up to the next blank line. It does not use a bufio.Scanner,
// whose lines are bounded, because an update can take megabytes. A message that
// the connection cuts short is not ok.
func readMessage(stream *bufio.Reader) (m message, ok bool) {
	for {
		line, err := stream.ReadBytes('\n')
		if err != nil {
			return message{}, false
		}
		if line = bytes.TrimRight(line, "\r\n"); len(line) == 0 {
			return m, true
		}
		field, value, _ := bytes.Cut(line, []byte(":"))
		value = bytes.TrimPrefix(value, []byte(" "))
		switch string(field) {
		case "event":
			m.event = string(value)
		case "id":
			m.id = string(value)
		case "data":
			m.data = append(append(m.data, value...), '\n')
		case "retry":
			if milliseconds, err := strconv.ParseUint(string(value), 10, 31); err == nil {
				m.retry = time.Duration(milliseconds) * time.Millisecond
			}
		}
	}
}
