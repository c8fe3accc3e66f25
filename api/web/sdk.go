package web

import (
	"fmt"
	"io/fs"
	"path"

	esbuild "github.com/evanw/esbuild/pkg/api"
)

// SDKFiles returns the paths of the SDK's files.
func SDKFiles() []string {
	return []string{"ants.js", "ants.css", "ants.d.ts", "art/ants.svg", "art/modern.svg", "art/things.svg"}
}

// ReadSDKFile returns one of [SDKFiles]. They are the web game's own, bundled so that a host's
// page makes five requests in place of sixty.
func ReadSDKFile(name string) ([]byte, error) {
	if name == "ants.js" || name == "ants.css" {
		return bundle(name)
	}
	return fs.ReadFile(Files(), name)
}

// bundle joins a file with all that it imports. Names are kept, so that a stack trace can be read.
func bundle(entry string) ([]byte, error) {
	result := esbuild.Build(esbuild.BuildOptions{
		EntryPoints: []string{entry}, Bundle: true, Format: esbuild.FormatESModule, MinifyWhitespace: true, LineLimit: 200,
		Plugins: []esbuild.Plugin{{Name: "embedded", Setup: readEmbedded}},
	})
	if len(result.Errors) > 0 {
		return nil, fmt.Errorf("bundling %s: %s", entry, esbuild.FormatMessages(result.Errors, esbuild.FormatMessagesOptions{})[0])
	}
	return result.OutputFiles[0].Contents, nil
}

var loaders = map[string]esbuild.Loader{".js": esbuild.LoaderJS, ".css": esbuild.LoaderCSS, ".svg": esbuild.LoaderDataURL}

// readEmbedded has esbuild read [Files], and never the disk.
func readEmbedded(build esbuild.PluginBuild) {
	build.OnResolve(esbuild.OnResolveOptions{Filter: "."}, func(link esbuild.OnResolveArgs) (esbuild.OnResolveResult, error) {
		return esbuild.OnResolveResult{Path: path.Join(path.Dir(link.Importer), link.Path), Namespace: "embedded"}, nil
	})
	build.OnLoad(esbuild.OnLoadOptions{Filter: "."}, func(file esbuild.OnLoadArgs) (esbuild.OnLoadResult, error) {
		content, err := fs.ReadFile(Files(), file.Path)
		return esbuild.OnLoadResult{Contents: new(string(content)), Loader: loaders[path.Ext(file.Path)]}, err
	})
}
