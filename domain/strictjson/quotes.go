package strictjson

import (
	"bytes"
	"encoding/json"
	"regexp"
	"strings"
	"unicode/utf8"
)

const (
	// curlyQuotes are what word processors, chat programs and input methods put for ".
	curlyQuotes = "“”„‟«»″＂‘’"
	whatToType  = ` In cmd.exe, type -d "{\"name\": \"ada\"}". In PowerShell, use Invoke-RestMethod -Method Post -Body '{"name": "ada"}'.` +
		` In any shell, you can save the JSON in a file and type -d "@FILE".`
)

var (
	bareName      = regexp.MustCompile(`^\[?\s*\{\s*\\?\pL`)
	escapedQuote  = regexp.MustCompile("^'?\\[?\\s*\\{\\s*([\\\\`^]+\"|\"\"+\\pL)")
	singleQuoting = regexp.MustCompile(`^'\s*([{\[]|$)`)
)

// explainQuotes returns advice for input whose quotes a shell or an editor seems to
// have changed, or "". The parser stopped at offset.
func explainQuotes(data []byte, offset int) string {
	text := bytes.TrimSpace(data)
	stoppedAt, _ := utf8.DecodeRune(data[offset:])
	switch {
	case string(text) == "''":
		return `The shell passed on its own quotes, as cmd.exe does with ''. For an empty body, type -d "{}".`
	case strings.ContainsRune(curlyQuotes, stoppedAt), bytes.ContainsAny(text, curlyQuotes) && json.Valid(bytes.Map(straighten, text)):
		return `An editor seems to have made the quotes curly. Type each again as a plain ", as in {"name": "ada"}.`
	case singleQuoting.Match(text):
		return `The shell passed on the single quotes around the JSON, as cmd.exe does.` + whatToType
	case escapedQuote.Match(text):
		return `The quotes were escaped for a shell that did not need it. Leave the escapes out, as in -d '{"name": "ada"}'.`
	case stoppedAt == '\'':
		return `JSON's quotes are double, as in {"name": "ada"}.` + whatToType
	case bareName.Match(text):
		return `JSON needs double quotes, as in {"name": "ada"}, and a shell may have removed them, as those of Windows do.` + whatToType
	}
	return ""
}

func straighten(r rune) rune {
	if strings.ContainsRune(curlyQuotes, r) {
		return '"'
	}
	return r
}
