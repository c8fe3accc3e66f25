// Package web holds the browser game and the SDK, which are clients of the public API alone.
package web

import (
	"embed"
	"io/fs"
)

//go:embed static
var embedded embed.FS

// Files returns the game's files. The page expects index.html to be served at
// a path that ends in "/", and below that every file at "assets/<path>" and the
// API at "v1".
func Files() fs.FS {
	files, err := fs.Sub(embedded, "static")
	if err != nil {
		panic(err) // Only an invalid path fails, and this one is constant.
	}
	return files
}
