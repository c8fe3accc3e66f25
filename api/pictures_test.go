package api_test

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"net/http"
	"strings"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// picture requires well-formed SVG that needs nothing else and can do nothing. It returns its texts, the title first.
func (r reply) picture() (texts []string) {
	r.tb.Helper()
	r.is(http.StatusOK)
	assert.Equal(r.tb, "image/svg+xml", r.header.Get("Content-Type"))
	assert.Equal(r.tb, "default-src 'none'; sandbox", r.header.Get("Content-Security-Policy"))
	assert.Equal(r.tb, "cross-origin", r.header.Get("Cross-Origin-Resource-Policy"))

	var ids, references []string
	for decoder := xml.NewDecoder(strings.NewReader(r.body)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		}
		require.NoError(r.tb, err)
		if text, _ := token.(xml.CharData); len(bytes.TrimSpace(text)) > 0 {
			texts = append(texts, string(text))
		}
		element, _ := token.(xml.StartElement)
		require.NotContains(r.tb, []string{"script", "style", "image", "a", "foreignObject"}, element.Name.Local)
		for _, attribute := range element.Attr {
			switch target, isURL := strings.CutPrefix(attribute.Value, "url("); {
			case attribute.Name.Local == "id":
				require.NotContains(r.tb, ids, "#"+attribute.Value)
				ids = append(ids, "#"+attribute.Value)
			case attribute.Name.Local == "href" || isURL:
				references = append(references, strings.TrimSuffix(target, ")"))
			}
		}
	}
	require.NotEmpty(r.tb, references)
	assert.Subset(r.tb, ids, references)
	return texts
}
