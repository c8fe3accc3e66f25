package text

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/antsvsbees/ants/api/internal/wire"
)

func TestNamesStayTextInASpreadsheet(t *testing.T) {
	cells := func(name string) []string {
		record := EntryRecord(wire.Entry{Player: name, Scenario: name})
		return []string{record[1], record[3]}
	}
	for name := range strings.FieldsSeq("007 1e5 1E-5 3.14 1-2 2026-03-01 TRUE false mar-1 SEPT2 1-dec 1may26 ٣ =1+1 +1 -1 @a") {
		assert.Equal(t, []string{"'" + name, "'" + name}, cells(name))
	}
	for name := range strings.FieldsSeq("ada josé may june mark1 7up e5 truer r2-d2 guest-1") {
		assert.Equal(t, []string{name, name}, cells(name))
	}
}
