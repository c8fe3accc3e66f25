package backup

import (
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"github.com/antsvsbees/ants/migrations"
)

// An object is a table or the like that a migration creates.
type object struct{ kind, name string }

var createdObject = regexp.MustCompile(`(?im)^create (?:or replace )?(?:unlogged )?(table|view|function|sequence|type) (?:if not exists )?(\w+)`)

// ownObjects tells Ants's objects from those of other programs in the same schema, as of its latestVersion.
var ownObjects, latestVersion = readMigrations()

func readMigrations() (objects []object, latest int) {
	objects = []object{{"table", "goose_db_version"}}
	files, _ := fs.Glob(migrations.Files, "*.sql") // the pattern is valid
	for _, file := range files {
		text, _ := migrations.Files.ReadFile(file) // it is embedded
		for _, match := range createdObject.FindAllStringSubmatch(string(text), -1) {
			objects = append(objects, object{strings.ToLower(match[1]), match[2]})
		}
	}
	return objects, len(files)
}

func ownNames() (names []string) {
	for _, o := range ownObjects {
		names = append(names, o.name)
	}
	return names
}

// listEntry matches an entry of `pg_restore --list --verbose`: its id, its kind, schema and name,
// and the ids that it depends on.
var listEntry = regexp.MustCompile(`(?m)^(\d+); \d+ \d+ (.*)\n(?:;\s+depends on:(.*)\n)?`)

// partOfTable matches the kinds of entry that belong to whoever owns what they depend on.
var partOfTable = regexp.MustCompile(`^(TABLE DATA|SEQUENCE|DEFAULT|(FK |CHECK )?CONSTRAINT|INDEX|TRIGGER|STATISTICS|COMMENT) `)

// ownEntries returns the lines of an archive's list that are Ants's.
func ownEntries(list, schema string) string {
	var own strings.Builder
	isKept := map[string]bool{}
	for _, entry := range listEntry.FindAllStringSubmatch(list, -1) {
		id, title, needs := entry[1], entry[2], strings.Fields(entry[3])
		isNamed := slices.ContainsFunc(ownObjects, func(o object) bool {
			rest, found := strings.CutPrefix(title, strings.ToUpper(o.kind)+" "+schema+" "+o.name)
			return found && strings.IndexAny(rest, " (") == 0
		})
		isPart := partOfTable.MatchString(title) && slices.ContainsFunc(needs, func(id string) bool { return isKept[id] }) &&
			!slices.ContainsFunc(needs, func(id string) bool { kept, listed := isKept[id]; return listed && !kept })
		if !strings.HasPrefix(title, "SCHEMA ") {
			isKept[id] = isNamed || isPart
		}
		if isKept[id] {
			own.WriteString(entry[0])
		}
	}
	return own.String()
}
