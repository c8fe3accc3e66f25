package web_test

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api/web"
)

// With no build step, nothing else notices a link to a file that was not embedded.
func TestEveryLinkedFileIsEmbedded(t *testing.T) {
	t.Parallel()
	link := regexp.MustCompile(`"((?:assets|\.\.?)/[\w./-]+)"`)
	files := web.Files()

	seen := map[string]bool{"index.html": true}
	for queue := []string{"index.html"}; len(queue) > 0; queue = queue[1:] {
		text, err := fs.ReadFile(files, queue[0])
		require.NoError(t, err)
		for _, match := range link.FindAllStringSubmatch(string(text), -1) {
			name, rooted := strings.CutPrefix(match[1], "assets/")
			if !rooted {
				name = path.Join(path.Dir(queue[0]), name)
			}
			if !seen[name] {
				seen[name] = true
				queue = append(queue, name)
			}
		}
	}
	assert.Contains(t, seen, "js/client/fold.js", "imports are followed")
	assert.Contains(t, seen, "art/soil.svg", "style sheets are followed")
}

func TestTheSDKTakesNothingFromTheWorkingFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"ants.js", "ants.css", "package.json", "tsconfig.json"} {
		require.NoError(t, os.WriteFile(name, []byte("{ a stranger's"), 0o600))
	}
	for name, part := range map[string]string{"ants.js": "ants-game", "ants.css": "data:image/svg+xml"} {
		file, err := web.ReadSDKFile(name)
		require.NoError(t, err)
		assert.Contains(t, string(file), part)
	}
}
