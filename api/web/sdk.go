package web

import (
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"
)

// elementStyles are the style sheets that make up ants.css, in order.
var elementStyles = []string{"base", "game", "scene", "insects", "compact", "elements"}

var (
	// padding matches comments and indentation. It does not know strings, so none may span lines or hold "/*".
	padding    = regexp.MustCompile(`(?m)^\s*//.*\n|(?s:/\*.*?\*/)\n?|^\s+`)
	importLine = regexp.MustCompile(`(?m)^import (\{[\w\s,]+\}) from "(.+)";$`)
	exportLine = regexp.MustCompile(`(?m)^export ((?:const|class|(?:async )?function\*?) (\w+))`)
)

// SDK returns the SDK's files by their paths. They are the web game's own, joined so
// that a host's page makes a few requests in place of fifty.
func SDK() map[string][]byte {
	var styles, script strings.Builder
	for _, name := range elementStyles {
		styles.WriteString(padding.ReplaceAllString(source("css/"+name+".css"), ""))
	}
	entry := linker{script: &script, variables: map[string]string{}}.resolve("ants.js")
	files := map[string][]byte{
		"ants.js":   []byte(script.String() + entry),
		"ants.css":  []byte(styles.String()),
		"ants.d.ts": []byte(source("ants.d.ts")),
	}
	drawings, _ := fs.Glob(Files(), "art/*.svg") // the pattern is valid
	for _, name := range drawings {
		files[name] = []byte(source(name))
	}
	return files
}

// A linker joins ES modules by making each a function that returns its exports. It knows only
// named imports and exported declarations, with no cycle. Any other form fails as the result loads.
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
