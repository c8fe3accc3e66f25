// Package python packs the Python client as a wheel, so that a server can give its users
// the release that matches it.
package python

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"fmt"
	"io"
	"io/fs"
	"strings"
)

// A pattern that ends in a name takes the files that begin with an underscore, and no caches.
//
//go:embed src/antsvsbees/*.py src/antsvsbees/py.typed
var source embed.FS

// These repeat pyproject.toml, and tests/test_wheel.py compares the two.
const (
	version  = "1.1.0"
	metadata = `Metadata-Version: 2.4
Name: antsvsbees
Version: ` + version + `
Summary: Write, train and compare bots for Ants Vs. SomeBees
License-Expression: MIT
Requires-Python: >=3.10
Provides-Extra: gym
Requires-Dist: gymnasium>=1.1; extra == "gym"
Requires-Dist: numpy>=1.24; extra == "gym"
`
	entryPoints = "[console_scripts]\nantsvsbees = antsvsbees._launch:launch\n"
)

// WheelPath is where a server has the wheel. pip reads the name and the version from it.
const WheelPath = "/assets/antsvsbees-" + version + "-py3-none-any.whl"

// Wheel returns the wheel, which has the same bytes on every server.
func Wheel() ([]byte, error) {
	const info = "antsvsbees-" + version + ".dist-info/"
	var packed, record bytes.Buffer
	archive := zip.NewWriter(&packed)
	add := func(name, content string) {
		file, _ := archive.Create(name) // neither can fail in memory
		_, _ = io.WriteString(file, content)
		digest := sha256.Sum256([]byte(content))
		fmt.Fprintf(&record, "%s,sha256=%s,%d\n", name, base64.RawURLEncoding.EncodeToString(digest[:]), len(content))
	}
	paths, _ := fs.Glob(source, "src/antsvsbees/*") // the pattern is valid
	for _, path := range paths {
		content, err := source.ReadFile(path)
		if err != nil {
			return nil, err
		}
		add(strings.TrimPrefix(path, "src/"), string(content))
	}
	add(info+"METADATA", metadata)
	add(info+"WHEEL", "Wheel-Version: 1.0\nGenerator: ants\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
	add(info+"entry_points.txt", entryPoints)
	add(info+"RECORD", record.String()+info+"RECORD,,\n")
	err := archive.Close()
	return packed.Bytes(), err
}
