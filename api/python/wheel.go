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
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"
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
var Wheel = sync.OnceValues(pack)

func pack() ([]byte, error) {
	const info = "antsvsbees-" + version + ".dist-info/"
	files := map[string][]byte{
		info + "METADATA":         []byte(metadata),
		info + "WHEEL":            []byte("Wheel-Version: 1.0\nGenerator: ants\nRoot-Is-Purelib: true\nTag: py3-none-any\n"),
		info + "entry_points.txt": []byte(entryPoints),
	}
	err := fs.WalkDir(source, "src", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[strings.TrimPrefix(path, "src/")], err = source.ReadFile(path)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	files[info+"RECORD"] = append(recordOf(files), info+"RECORD,,\n"...)
	return zipped(files)
}

// recordOf lists the files with their digests and sizes.
func recordOf(files map[string][]byte) (record []byte) {
	for _, name := range slices.Sorted(maps.Keys(files)) {
		digest := sha256.Sum256(files[name])
		record = fmt.Appendf(record, "%s,sha256=%s,%d\n", name, base64.RawURLEncoding.EncodeToString(digest[:]), len(files[name]))
	}
	return record
}

func zipped(files map[string][]byte) ([]byte, error) {
	var buffer bytes.Buffer
	archive := zip.NewWriter(&buffer)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		file, err := archive.Create(name)
		if err != nil {
			return nil, err
		}
		if _, err := file.Write(files[name]); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return buffer.Bytes(), err
}
