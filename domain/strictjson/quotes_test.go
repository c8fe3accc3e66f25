package strictjson_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/strictjson"
)

func TestChangedQuotesAreExplained(t *testing.T) {
	t.Parallel()
	refusalOf := func(body string) string {
		err := strictjson.Unmarshal([]byte(body), &struct{}{})
		require.Equal(t, domain.CodeMalformed, domain.CodeOf(err), body)
		return err.Error()
	}
	for advice, bodies := range map[string][]string{
		`type -d "{}"`:          {`''`, " ''\r\n"},
		"may have removed them": {`{name: ada}`, `{name:`, `{ name:"ada" }`, `{\name\:\ada\}`, `{seed:42}`},
		"as cmd.exe does":       {`'{name:ada}'`, `'{name:`, `'{"name": "ada"}'`, `'{}'`},
		"quotes are double":     {`{'name': 'ada'}`, `{"name": 'ada'}`},
		"Leave the escapes out": {`{\"name\": \"ada\"}`, "{`\"name`\": 1}", `{""name"": ""ada""}`},
		"curly":                 {`{“name”: “ada”}`, `{"name": "ada”}`, `{"name”: "ada"}`, `{„name“: 1}`, `‘{"name": 1}’`, `{＂name＂: 1}`},
	} {
		for _, body := range bodies {
			assert.Contains(t, refusalOf(body), advice, body)
			assert.NotContains(t, refusalOf(body), `'\''`, body)
		}
	}
	for _, body := range []string{`{"title": "“Frost”",}`, `{"name": "o'ada"`, `name=ada`, `{"a": nope}`, `<xml>`, `{`} {
		assert.NotContains(t, refusalOf(body), "quotes", body)
	}
}
