package strictjson

import (
	"bytes"
	"encoding/json"
)

// A scanner holds the rest of some JSON that is known to be valid, so it checks
// nothing. That makes it several times quicker than [json.Decoder.Token].
type scanner []byte

// peek returns the first byte of the next name, value or closing bracket.
func (s *scanner) peek() byte {
	for isSeparator((*s)[0]) {
		*s = (*s)[1:]
	}
	return (*s)[0]
}

func isSeparator(b byte) bool { return b <= ' ' || b == ',' || b == ':' }

func isClosing(b byte) bool { return b == ']' || b == '}' }

// skipBracket passes the bracket that peek has found.
func (s *scanner) skipBracket() { *s = (*s)[1:] }

// raw passes the next value, and returns it as it is written.
func (s *scanner) raw() []byte {
	s.peek()
	start := *s
	for depth := 0; ; {
		switch b := s.peek(); {
		case b == '"':
			s.skipString()
		case b == '[' || b == '{':
			s.skipBracket()
			depth++
		case isClosing(b):
			s.skipBracket()
			depth--
		default:
			for len(*s) > 0 && !isSeparator((*s)[0]) && !isClosing((*s)[0]) {
				*s = (*s)[1:]
			}
		}
		if depth == 0 {
			return start[:len(start)-len(*s)]
		}
	}
}

func (s *scanner) skipString() {
	text, end := *s, 1
	for ; text[end] != '"'; end++ {
		if text[end] == '\\' {
			end++
		}
	}
	*s = text[end+1:]
}

// unquote returns what a JSON string says.
func unquote(quoted []byte) string {
	if bytes.IndexByte(quoted, '\\') < 0 {
		return string(quoted[1 : len(quoted)-1])
	}
	var text string
	_ = json.Unmarshal(quoted, &text) // it is valid
	return text
}
