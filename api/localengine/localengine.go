// Package localengine plays games for the Python package over a pair of pipes, with no
// server and no database.
//
// It first writes [Greeting]. After that each request gets one answer. Both are a byte for
// their kind, the length of their body, and the body. Numbers are 32-bit and little-endian.
package localengine

import (
	"bufio"
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/antsvsbees/ants/api/internal/steps"
	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/optional"
	"github.com/antsvsbees/ants/domain/replay"
	"github.com/antsvsbees/ants/domain/strictjson"
)

// Greeting names the protocol. Its number goes up with any change, since the Python
// package uses only a program whose greeting it knows.
const Greeting = "ants engine 1\n"

// The kinds of request.
const (
	takeSteps   = 'S' // both bodies are those of POST /v1/steps
	holdGames   = 'H' // a holdRequest; the answer is empty
	saveGames   = 'V' // empty; the answer is the held games' states, in JSON
	takeActions = 'A' // see [vector.act]
)

// The kinds of answer.
const (
	done    = '+'
	refused = '-' // the body is a problem, as the API would give it
)

const (
	headerBytes     = 5
	maxRequestBytes = 64 << 20
)

// Serve answers requests until its input ends, as it does when the parent process has gone.
func Serve(ctx context.Context, in io.Reader, out io.Writer) error {
	if _, err := io.WriteString(out, Greeting); err != nil {
		return err
	}
	var (
		held         vector
		requests     = bufio.NewReader(in)
		body, answer []byte
	)
	for {
		var header [headerBytes]byte
		if _, err := io.ReadFull(requests, header[:]); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return fmt.Errorf("reading a request: %w", err)
		}
		length := binary.LittleEndian.Uint32(header[1:])
		if length > maxRequestBytes {
			return fmt.Errorf("a request may have %d bytes, not %d; this command is for the Python package to run", maxRequestBytes, length)
		}
		body = slices.Grow(body[:0], int(length))[:length]
		if _, err := io.ReadFull(requests, body); err != nil {
			return fmt.Errorf("reading a request: %w", err)
		}

		var err error
		if answer, err = respond(ctx, append(answer[:0], done, 0, 0, 0, 0), &held, header[0], body); err != nil {
			refusal, ok := errors.AsType[*domain.Error](err)
			if !ok {
				return err
			}
			answer = appendJSON([]byte{refused, 0, 0, 0, 0}, wire.NewProblem(refusal))
		}
		binary.LittleEndian.PutUint32(answer[1:], uint32(len(answer)-headerBytes))
		if _, err := out.Write(answer); err != nil {
			return err
		}
	}
}

// respond appends the body of a request's answer.
func respond(ctx context.Context, answer []byte, held *vector, kind byte, body []byte) ([]byte, error) {
	switch kind {
	case takeActions:
		return held.act(answer, body)
	case takeSteps:
		results, err := runSteps(ctx, body)
		return append(answer, results...), err
	case holdGames:
		return answer, held.hold(body)
	case saveGames:
		return appendJSON(answer, held.states()), nil
	default:
		return nil, fmt.Errorf("there is no request of the kind %q", kind)
	}
}

func runSteps(ctx context.Context, body []byte) ([]byte, error) {
	var request wire.StepsRequest
	if err := strictjson.Unmarshal(body, &request); err != nil {
		return nil, err
	}
	if slices.ContainsFunc(request.Items, func(item wire.Step) bool { return item.Game != nil }) {
		return nil, domain.Errorf(domain.CodeInvalid, "only a server has stored games")
	}
	scenario, err := chooseScenario(request.Scenario, request.Definition)
	if err != nil {
		return nil, err
	}
	return steps.Run(ctx, steps.Batch{Scenario: scenario, View: request.View, Describe: request.Describe, Items: request.Items})
}

func chooseScenario(id *string, definition *replay.Definition) (*domain.Scenario, error) {
	if definition != nil {
		return wire.Compile(definition)
	}
	builtin, err := domain.FindBuiltin(optional.ValueOr(id, domain.DefaultScenario))
	return builtin.Scenario, err
}

func appendJSON(buffer []byte, value any) []byte {
	encoded, _ := json.Marshal(value) // every value here is made of numbers and strings
	return append(buffer, encoded...)
}
