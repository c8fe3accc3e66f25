package web

import (
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"
)

var (
	// padding matches comments and indentation. It does not know strings, so none may span lines or hold "/*".
	padding    = regexp.MustCompile(`(?m)^\s*//.*\n|(?s:/\*.*?\*/)\n?|^\s+`)
	importLine = regexp.MustCompile(`(?m)^import (\{[\w\s,]+\}) from "(.+)";$`)
	exportLine = regexp.MustCompile(`(?m)^export ((?:const|class|(?:async )?function\*?) (\w+))`)
	sceneryURL = regexp.MustCompile(`url\("\.\./(art/\w+\.svg)"\)`)
)

// SDK returns the SDK's files by their paths. They are the web game's own, joined so
// that a host's page makes five requests in place of sixty.
func SDK() map[string][]byte {
	var script strings.Builder
	entry := linker{script: &script, variables: map[string]string{}}.resolve("ants.js")
	files := map[string][]byte{"ants.js": []byte(script.String() + entry), "ants.css": []byte(joinStyles())}
	for _, name := range []string{"ants.d.ts", "art/ants.svg", "art/modern.svg", "art/things.svg"} {
		files[name] = []byte(source(name))
	}
	return files
}

// joinStyles returns the elements' style sheet, with its scenery inside it.
func joinStyles() string {
	var styles strings.Builder
	for _, name := range []string{"base", "game", "scene", "insects", "compact", "elements"} {
		styles.WriteString(padding.ReplaceAllString(source("css/"+name+".css"), ""))
	}
	escape := strings.NewReplacer("%", "%25", "#", "%23", "'", "%27", "\n", " ")
	return sceneryURL.ReplaceAllStringFunc(styles.String(), func(url string) string {
		return "url('data:image/svg+xml," + escape.Replace(source(sceneryURL.FindStringSubmatch(url)[1])) + "')"
	})
}

// A linker joins ES modules by making each a function that returns its exports. It knows only
// named imports and exported declarations, with no cycle. Any other form fails as the result loads.
// A real bundler would add a JavaScript compiler to every build of the server.
type linker struct {
	script    *strings.Builder
	variables map[string]string // those that hold the exports, by the module's path
}

// resolve returns a module's code with its imports turned into variables, which it first defines.
func (l linker) resolve(name string) string {
	return importLine.ReplaceAllStringFunc(padding.ReplaceAllString(source(name), ""), func(line string) string {
		parts := importLine.FindStringSubmatch(line)
		return fmt.Sprintf("const %s = %s;", parts[1], l.define(path.Join(path.Dir(name), parts[2])))
	})
}

// define adds a module to the script once, and returns the variable that holds its exports.
func (l linker) define(name string) string {
	if variable, ok := l.variables[name]; ok {
		return variable
	}
	variable := fmt.Sprint("$", len(l.variables))
	l.variables[name] = variable
	code := l.resolve(name)
	var exports []string
	for _, parts := range exportLine.FindAllStringSubmatch(code, -1) {
		exports = append(exports, parts[2])
	}
	fmt.Fprintf(l.script, "const %s = (() => {\n%sreturn { %s };\n})();\n", variable, exportLine.ReplaceAllString(code, "$1"), strings.Join(exports, ", "))
	return variable
}

func source(name string) string {
	text, err := fs.ReadFile(Files(), name)
	if err != nil {
		panic(err) // The files are embedded, so this fails in every test or in none.
	}
	return string(text)
}
