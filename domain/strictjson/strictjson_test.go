package strictjson_test

import (
	"encoding/json"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/strictjson"
)

type order struct {
	Name  string `json:"name"`
	Count *int   `json:"count,omitempty"`
	Rush  bool   `json:"rush,omitempty"`
	Items []item `json:"items,omitempty"`
}

type item struct {
	Size int `json:"size"`
}

func (o *order) Check(f *domain.Faults) {
	if o.Count != nil {
		f.CheckRange("count", *o.Count, 0, 9)
	}
	f.CheckText("name", o.Name, 1, 20)
}

const plain = `{"name": "é🐜", "count": 4}`

var variations = map[string]string{
	"plain":            plain,
	"CRLF":             "{\r\n\t\"name\": \"é🐜\",\r\n\t\"count\": 4\r\n}\r\n",
	"escapes":          `{"n\u0061me": "\u00e9\ud83d\udc1c", "count": 4}`,
	"letter case":      `{"Name": "é🐜", " COUNT ": 4}`,
	"null for absence": `{"name": "é🐜", "count": 4, "rush": null, "items": null}`,
	"a whole fraction": `{"name": "é🐜", "count": 4.0}`,
	"an exponent":      `{"name": "é🐜", "count": 0.4e1}`,
}

func TestVariationsReadAlike(t *testing.T) {
	t.Parallel()
	for name, input := range variations {
		var got order
		require.NoError(t, strictjson.Unmarshal([]byte(input), &got), name)
		assert.Equal(t, order{Name: "é🐜", Count: new(4)}, got, name)
	}
}

func TestZeroIsAValueAndNullIsNot(t *testing.T) {
	t.Parallel()
	var zero, null order
	require.NoError(t, strictjson.Unmarshal([]byte(`{"name": "a", "count": 0, "items": []}`), &zero))
	require.NoError(t, strictjson.Unmarshal([]byte(`{"name": "a", "count": null, "items": null}`), &null))
	assert.Equal(t, order{Name: "a", Count: new(0), Items: []item{}}, zero)
	assert.Equal(t, order{Name: "a"}, null)
}

func TestEitherOmitOptionMakesAFieldOptional(t *testing.T) {
	t.Parallel()
	var fields struct {
		Empty    int `json:"empty,omitempty"`
		Zero     int `json:"zero,omitzero"`
		Both     int `json:"both,omitempty,omitzero"`
		Required int `json:"required"`
	}
	require.EqualError(t, strictjson.Unmarshal([]byte("{}"), &fields), "required is required")
}

func TestEmptyInputIsAnEmptyObject(t *testing.T) {
	t.Parallel()
	for _, input := range []string{"", " \r\n"} {
		require.NoError(t, strictjson.Unmarshal([]byte(input), &struct{}{}))
		require.EqualError(t, strictjson.Unmarshal([]byte(input), new(order)), "name is required")
	}
}

var malformed = map[string]string{
	`{"name": "a",}`:       "line 1, column 14: invalid character '}'",
	"{\r\n \"é\": nope}":   "line 2, column 8: invalid character 'o'",
	`{"name": "a"`:         "line 1, column 13: unexpected end",
	`{} {}`:                "line 1, column 4: invalid character '{' after top-level value",
	`{“name”: 1}`:          "line 1, column 2: invalid character '“'",
	"{\"name\": \"\xe9\"}": "line 1, column 11: the text is not UTF-8",
	"\xff\xfe{":            "line 1, column 1: the text is not UTF-8",
}

func TestMalformedInputSaysWhere(t *testing.T) {
	t.Parallel()
	for input, want := range malformed {
		err := strictjson.Unmarshal([]byte(input), new(order))
		assert.Equal(t, domain.CodeMalformed, domain.CodeOf(err), input)
		assert.ErrorContains(t, err, want)
	}
}

var invalid = map[string]string{
	`null`:                                      "the input must be an object, not null",
	`[{"name": "a"}]`:                           "the input must be an object, not an array",
	`{"name": null}`:                            "name is required",
	`{"name": 7}`:                               "name must be a string, not a number",
	`{"name": {"a": [{}]}, "rush": "no"}`:       `name must be a string, not an object; rush must be true or false, not the string "no"`,
	`{"name": "a", "NAME": "b"}`:                "name is given more than once",
	`{"name": null, "name": "b"}`:               "name is given more than once",
	`{"name": "a", "cuont": [1]}`:               `cuont is not a known field (did you mean "count"?); the fields are name, count, rush, items`,
	`{"name": "a", "\u001b[2J": 1}`:             `"\x1b[2J" is not a known field; the fields are name, count, rush, items`,
	`{"name": "a", "count": 1.5}`:               "count must be a whole number, not 1.5",
	`{"name": "a", "count": true}`:              "count must be a whole number, not a boolean",
	`{"name": "a", "count": -1e999}`:            "count is far out of range",
	`{"name": "a", "count": 4294967296}`:        "count is far out of range",
	`{"name": "a", "items": [null]}`:            "items[0] must not be null",
	`{"count": 10, "items": [{"size": 1}, {}]}`: "items[1].size is required; name is required; count must be from 0 to 9, not 10",
}

func TestFaultsNameTheirFields(t *testing.T) {
	t.Parallel()
	for input, want := range invalid {
		err := strictjson.Unmarshal([]byte(input), new(order))
		assert.Equal(t, domain.CodeInvalid, domain.CodeOf(err), input)
		assert.EqualError(t, err, want, input)
	}
}

func TestAnArrayOfNonsenseIsNotKept(t *testing.T) {
	t.Parallel()
	var got order
	err := strictjson.Unmarshal([]byte(`{"items": [`+strings.Repeat(`{},`, 5000)+`[]], "name": "after"}`), &got)
	require.ErrorContains(t, err, "items[0].size is required")
	assert.Len(t, got.Items, 1000)
	assert.Empty(t, got.Name)
}

func TestAnArrayPastItsMostIsNotKept(t *testing.T) {
	t.Parallel()
	var got struct {
		Sizes []int  `json:"sizes" most:"2"`
		Name  string `json:"name"`
	}
	require.NoError(t, strictjson.Unmarshal([]byte(`{"sizes": [1, 2], "name": "before"}`), &got))
	err := strictjson.Unmarshal([]byte(`{"sizes": [3, 4, {"]": ["\"}"]}, 6], "name": "after"}`), &got)
	require.EqualError(t, err, "sizes must list at most 2, not 4")
	assert.Equal(t, []int{3, 4}, got.Sizes)
	assert.Equal(t, "after", got.Name)
}

// FuzzValues checks that any value ends where encoding/json says, and that strings read alike.
func FuzzValues(f *testing.F) {
	for _, value := range []string{`-1.5e+3`, `true`, `"a\\"`, `"\ud800\"é\u00e9"`, "[\t{\"]\" :\r\n[null,false]} ,{},0]"} {
		f.Add(value)
	}
	f.Fuzz(func(t *testing.T, value string) {
		var got struct {
			Raw  json.RawMessage `json:"raw,omitempty"`
			Text string          `json:"text,omitempty"`
		}
		want, input := got, []byte(`{"raw":`+value+`,"text":`+value+`}`)
		if !json.Valid([]byte(value)) || !json.Valid(input) || !utf8.Valid(input) || strings.TrimSpace(value) == "null" {
			return
		}
		require.Equal(t, json.Unmarshal(input, &want) == nil, strictjson.Unmarshal(input, &got) == nil)
		require.Equal(t, want, got)
	})
}

func FuzzUnmarshal(f *testing.F) {
	for _, input := range variations {
		f.Add([]byte(input))
	}
	for _, inputs := range []map[string]string{malformed, invalid} {
		for input := range inputs {
			f.Add([]byte(input))
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var first, second order
		if err := strictjson.Unmarshal(data, &first); err != nil {
			require.Contains(t, []domain.Code{domain.CodeMalformed, domain.CodeInvalid}, domain.CodeOf(err))
			require.False(t, strings.ContainsFunc(err.Error(), unicode.IsControl), "%q is not safe to print", err)
			return
		}
		written, err := json.Marshal(first)
		require.NoError(t, err)
		require.NoError(t, strictjson.Unmarshal(written, &second))
		rewritten, err := json.Marshal(second)
		require.NoError(t, err)
		require.Equal(t, written, rewritten)
	})
}
