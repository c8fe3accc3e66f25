package strictjson

import (
	"bytes"
	"encoding/json"
	"errors"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/antsvsbees/ants/domain"
)

// clean returns the input if it is exactly one JSON value in UTF-8, and {} if it is empty.
func clean(data []byte) ([]byte, error) {
	if len(bytes.TrimSpace(data)) == 0 {
		return []byte("{}"), nil
	}
	if !utf8.Valid(data) {
		return nil, malformed(data, firstInvalidByte(data), "the text is not UTF-8; save it in that encoding")
	}
	if json.Valid(data) {
		return data, nil
	}
	err := json.Unmarshal(data, new(json.RawMessage))
	offset, reason := len(data), err.Error()
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok && !strings.HasPrefix(reason, "unexpected end") {
		offset = int(syntax.Offset) - 1
		// The message takes the first byte of a curly quote, say, for the whole.
		if r, size := utf8.DecodeRune(data[offset:]); size > 1 {
			reason = strings.Replace(reason, strconv.QuoteRune(rune(data[offset])), strconv.QuoteRune(r), 1)
		}
		reason = strings.Replace(reason, `'\''`, `"'"`, 1)
	}
	if advice := explainQuotes(data, offset); advice != "" {
		reason += ". " + advice
	}
	return nil, malformed(data, offset, reason)
}

func firstInvalidByte(data []byte) int {
	offset := 0
	for {
		r, size := utf8.DecodeRune(data[offset:])
		if r == utf8.RuneError && size <= 1 {
			return offset
		}
		offset += size
	}
}

func malformed(data []byte, offset int, reason string) error {
	before := data[:offset]
	line := bytes.Count(before, []byte("\n")) + 1
	column := utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:]) + 1
	return domain.Errorf(domain.CodeMalformed, "not one JSON value: at line %d, column %d: %s", line, column, reason)
}
