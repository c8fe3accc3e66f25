package sheet

import (
	"encoding/csv"
	"errors"
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/antsvsbees/ants/domain"
)

func ignoringCase(key string) (string, error) {
	if len(key) > 20 {
		return "", errors.New("is too long")
	}
	return strings.ToLower(key), nil
}

func rosterOf(file string, layout Layout) (Roster, error) {
	table, err := Read([]byte(file), layout)
	if err != nil {
		return Roster{}, err
	}
	return table.Roster(ignoringCase, 5)
}

func gradebookOf(file, column, heading string, marks map[string]Mark) (Gradebook, error) {
	table, err := Read([]byte(file), Layout{Column: column, HasHeading: new(true)})
	if err != nil {
		return Gradebook{}, err
	}
	return table.Gradebook(heading, marks, ignoringCase)
}

func utf16(text string) string {
	encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text) // it takes any UTF-8
	return encoded
}

func assertRefused(t *testing.T, err error, field, cause string) {
	t.Helper()
	refusal, ok := errors.AsType[*domain.Error](err)
	require.True(t, ok, "want %q, and got %v", cause, err)
	assert.Equal(t, field, refusal.Faults[0].Field, cause)
	assert.Contains(t, refusal.Message, cause)
}

const canvas = `Student,ID,SIS User ID,Section,Ants (71),Final Score
,,,,Manual Posting,
    Points Possible,,,,10.00,(read only)
"One, A",11,007,A,,1
"Two, B",12,042,A,3.00,2
"Student, Test",13,,A,,0
`

// classLists all have the keys 007 and 042.
var classLists = map[string]struct{ file, column string }{
	"Canvas":                {canvas, "sis user id"},
	"Canvas, by number":     {canvas, "3"},
	"Moodle":                {"\"First name\",Surname,\"ID number\",\"Quiz: 1 (Real)\"\nA,One,007,-\nB,Two,042,-\n", "ID Number"},
	"Blackboard":            {utf16("\"Last Name\"\t\"Student ID\"\t\"Total [Total Pts: 10 Score] |5\"\r\n\"Öne\"\t\"007\"\t\"\"\r\n\"Two\"\t\"042\"\t\"\"\r\n"), "student id"},
	"Gradescope":            {"First Name,Last Name,SID,Email\nA,One,007,a@example.edu\nB,Two,042,b@example.edu", "sid"},
	"Excel in German":       {"sep=;\r\nListe, Herbst, 2026;;\r\nStand: 1, 2;;\r\n;;\r\nName;Nr;Note\r\nZo\xEB;007;1,5\r\nJ\xF6rg;042;2,0\r\n;;\r\n", "NR"},
	"Excel on a Mac":        {"Name,ID\rA,007\rB,042\r", "id"},
	"a byte order mark":     {"\uFEFFStudent\u00A0ID ,Name\n007,A\n042,B\n", " student  id"},
	"copied cells":          {"One, A\t007\tx\nTwo, B\t042\n", "2"},
	"quotes of every kind":  {"Name, ID\n\"Al\" One, \"007\" \n\"two\nlines \"\"x\"\"\",042\n5\" tall,007\n", "id"},
	"guarded numbers":       {"key\n'007\n=\"042\"\n", ""},
	"one column":            {"007\n\n\u200E042\u00A0\n007\n", ""},
	"a title over a column": {"Class list, autumn\n\nStudent ID\n007\n042\n", ""},
	"empty columns around":  {";Email;\n;007;\n;042;\n", ""},
	"two lists":             {"ID,Name\n007,A\nID,Name\n042,B\nTotal,2\nExported on Monday\n", "1"},
	"a late heading":        {"007\nStudent ID\n042\n", ""},
	"an unusual heading":    {"Name,Nr\nA,007\nB,042\n", "2"},
	"roles and no heading":  {"A,007,Student\nB,042,Student\n", "2"},
}

func TestAListGivesTheSameKeysHoweverItWasSaved(t *testing.T) {
	t.Parallel()
	for name, list := range classLists {
		roster, err := rosterOf(list.file, Layout{Column: list.column})
		require.NoError(t, err, name)
		assert.Equal(t, []string{"007", "042"}, roster.Keys, name)
	}
}

func TestEachSkippedRowIsListedWithItsLine(t *testing.T) {
	t.Parallel()
	roster, err := rosterOf("Autumn\nName,ID\n\"A\nB\",a1\n\nC\xE9,\nD,A1\n,\n,\n", Layout{Column: "id"})
	require.NoError(t, err)
	assert.Equal(t, Roster{
		Keys: []string{"a1"}, SkippedCount: 4,
		Skipped: []Skip{{1, Title, "Autumn"}, {2, Heading, "Name,ID"}, {6, NoKey, "C\uFFFD,"}, {7, Repeat, "D,A1"}},
	}, roster)

	roster, err = rosterOf(strings.Repeat("a\n", 2000), Layout{})
	require.NoError(t, err)
	assert.Equal(t, []int{1000, 1999}, []int{len(roster.Skipped), roster.SkippedCount})
}

func TestAFirstRowThatOnlyLooksOddMustBeExplained(t *testing.T) {
	t.Parallel()
	const list = "jsmith\nakim2\nblee3\n"
	_, err := rosterOf(list, Layout{})
	assertRefused(t, err, "heading", "heading=true")
	for hasHeading, keys := range map[bool][]string{true: {"akim2", "blee3"}, false: {"jsmith", "akim2", "blee3"}} {
		roster, err := rosterOf(list, Layout{HasHeading: &hasHeading})
		require.NoError(t, err)
		assert.Equal(t, keys, roster.Keys)
	}
}

func TestABadListIsRefusedWithItsCause(t *testing.T) {
	t.Parallel()
	for _, bad := range []struct{ file, column, field, cause string }{
		{" \n,,\n", "", "body", "is empty"},
		{"PK\x03\x04\x00", "", "body", "workbook"},
		{"\xD0\xCF\x11\xE0", "", "body", "workbook"},
		{"--" + strings.Repeat("-", 70) + "\r\nContent-Disposition: form-data\r\n\r\nID\n1\n", "id", "body", "multipart"},
		{"ID,NameA1,OneB2,Two", "id", "body", "--data-binary"},
		{"<HTML><table>", "", "body", "document"},
		{utf16("ID\n1\n")[2:], "", "body", "UTF-16"},
		{"ID\nj\xF6rn\n", "", "body", "line 2 that is not UTF-8"},
		{"ID\n1\n1,23457E+11\n", "", "column", "line 3"},
		{"ID;x\n1,23457E+11;\n", "id", "body", "rounded"},
		{"ID\n" + strings.Repeat("1", 21), "", "body", "line 2 that is too long"},
		{"Name,ID\n\"One,007\nTwo,042\n", "id", "body", "line 2 that is never closed"},
		{"Name,ID\n\"One,007\n\"Two, B\",042\n", "id", "body", "line 2 that is never closed"},
		{"Name,ID\nOne, A,007\n", "id", "body", "more cells on line 2"},
		{"Name,ID\nOne,\n", "id", "body", "no keys"},
		{"1\n2\n3\n4\n5\n6\n", "", "body", "more than 5 keys"},
		{strings.Repeat("1\n", maxRows+1), "", "body", "rows"},
		{"a" + strings.Repeat(",", maxColumns), "", "body", "columns"},
		{"ID,id\n1,2\n", "id", "column", "2 columns"},
		{"Name,ID\nOne,1\n", "3", "column", "no such column"},
		{"Name,ID\nOne,1\n", "0", "column", "no such column"},
		{"Name,ID\nOne,1\n", "SID", "column", `"Name", "ID"`},
	} {
		_, err := rosterOf(bad.file, Layout{Column: bad.column})
		assertRefused(t, err, bad.field, bad.cause)
	}
}

func TestSeveralColumnsAreOfferedByTheirHeadings(t *testing.T) {
	t.Parallel()
	_, err := rosterOf(classLists["Excel in German"].file, Layout{})
	choice, ok := errors.AsType[*ColumnError](err)
	require.True(t, ok, err)
	assert.Equal(t, []string{"Name", "Nr", "Note"}, choice.Columns)
}

func TestWhichCellsTakeAMark(t *testing.T) {
	t.Parallel()
	earned, absent, pending := Mark{Points: 7.5}, Mark{Absent: true}, Mark{Points: 7.5, Pending: true}
	for _, c := range []struct {
		mark          Mark
		before, after string
	}{
		{earned, "", "7.50"}, {earned, "3", "7.50"}, {earned, `"3,5"`, "7.50"}, {earned, "-", "7.50"},
		{earned, "EX", "EX"}, {earned, "Needs Grading", "Needs Grading"}, {earned, "=2+3", "=2+3"},
		{absent, " ", "0.00"}, {absent, "-", "0.00"}, {absent, "4", "4"}, {pending, "", ""}, {pending, "4", "4"},
	} {
		book, err := gradebookOf("ID,Ants,x\nS1,"+c.before+",y\n", "id", "ants", map[string]Mark{"s1": c.mark, "s2": earned})
		require.NoError(t, err)
		want := Gradebook{File: []byte("ID,Ants,x\nS1," + c.after + ",y\n"), Unmatched: 1}
		if c.before == c.after {
			want.Kept = 1
		}
		assert.Equal(t, want, book, "%+v", c)
	}
}

func TestAGradebookKeepsItsForm(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ before, heading, after string }{
		{"Liste;\r\nName;ID\r\n\r\nZo\xEB;007\r\nx;9", "A;B", "Liste;;\r\nName;ID;\"A;B\"\r\n\r\nZo\xEB;007;2,50\r\nx;9;"},
		{utf16("\"Näme\"\t\"ID\"\t\"Ants\"\r\n\"A\"\t\"007\"\t\"\"\r\n"), "ants", "\uFEFF\"Näme\"\t\"ID\"\t\"Ants\"\r\n\"A\"\t\"007\"\t\"2.50\"\r\n"},
		{"\uFEFFID,x,Ants\n007\n'007,\"a\r\nb\",1,\nx,y,z,more\n", "3", "\uFEFFID,x,Ants\n007,,2.50\n'007,\"a\r\nb\",2.50,\nx,y,z,more\n"},
		{"ID\n007\n", "Ants", "ID,Ants\n007,2.50\n"},
	} {
		book, err := gradebookOf(c.before, "id", c.heading, map[string]Mark{"007": {Points: 2.5}})
		require.NoError(t, err)
		assert.Equal(t, c.after, string(book.File))
	}
}

func TestABadGradebookIsRefusedWithItsCause(t *testing.T) {
	t.Parallel()
	for _, bad := range []struct{ file, heading, field, cause string }{
		{"ID,Ants\n7,\n", "Ants", "column", "none of the roster's keys"},
		{"007,\n042,\n", "Ants", "body", "headings"},
		{"ID,Ants\n007,\n", "id", "marks", "column of keys"},
		{"ID,Ants,ants\n007,,\n", "Ants", "marks", "2 columns"},
		{"ID\n007\n", "=cmd", "marks", "formula"},
		{"ID,\xDCbung\n007,\n", "Übung", "marks", "number"},
		{"ID,x\n007,a,b\n", "Ants", "body", "more cells"},
		{"ID,Name,Quiz,Ants\n007,Chen, Mei,9,0\n", "Ants", "body", "more cells on line 2"},
		{"ID" + strings.Repeat(",", 9000) + "Ants\n" + strings.Repeat("007\n", 1000), "Ants", "body", "shorter"},
	} {
		_, err := gradebookOf(bad.file, "1", bad.heading, map[string]Mark{"007": {}})
		assertRefused(t, err, bad.field, bad.cause)
	}
}

// cellsOf returns a table's cells, without the blank ones that end a row.
func cellsOf(t *testing.T, text string, separator byte) (cells [][]string) {
	t.Helper()
	for r, err := range rows(text, separator) {
		require.NoError(t, err)
		var texts []string
		for i := 0; r.filledFrom(i) > 0; i++ {
			texts = append(texts, r.text(i))
		}
		cells = append(cells, texts)
	}
	return cells
}

func FuzzTable(f *testing.F) {
	for _, list := range classLists {
		f.Add(list.file, list.column)
	}
	f.Fuzz(func(t *testing.T, file, column string) {
		table, err := Read([]byte(file), Layout{Column: column, HasHeading: new(true)})
		var roster Roster
		if _, unsure := rosterOf(file, Layout{Column: column}); unsure != nil {
			require.Equal(t, domain.CodeInvalid, domain.CodeOf(unsure))
		}
		if err == nil {
			roster, err = table.Roster(ignoringCase, 100)
		}
		if err != nil {
			require.Equal(t, domain.CodeInvalid, domain.CodeOf(err))
			return
		}
		earned, pending := make(map[string]Mark), make(map[string]Mark)
		for _, key := range roster.Keys {
			require.True(t, key != "" && utf8.ValidString(key), "%q", key)
			earned[strings.ToLower(key)], pending[strings.ToLower(key)] = Mark{Points: 1}, Mark{Pending: true}
		}
		const heading = `New "marks"`
		unmarked, err := table.Gradebook(heading, pending, ignoringCase)
		if err != nil {
			require.Equal(t, domain.CodeInvalid, domain.CodeOf(err))
			return
		}
		if !table.hasBOM {
			require.Equal(t, file, string(unmarked.File), "with no marks to write")
		}

		marked, err := table.Gradebook(heading, earned, ignoringCase)
		require.NoError(t, err)
		require.Zero(t, marked.Unmatched)
		before, after := cellsOf(t, string(unmarked.File), table.separator), cellsOf(t, string(marked.File), table.separator)
		require.Len(t, after, len(before))
		for i, cells := range before {
			require.Equal(t, cells, after[i][:len(cells)], "only a column was added")
		}
	})
}

// What encoding/csv writes, the scanner must read back.
func FuzzRows(f *testing.F) {
	f.Add("a", `"b",`, " c\nd")
	f.Fuzz(func(t *testing.T, a, b, c string) {
		records := [][]string{{a, b, c}, {c, a}}
		var file strings.Builder
		require.NoError(t, csv.NewWriter(&file).WriteAll(records))
		var read [][]string
		for r, err := range rows(file.String(), ',') {
			require.NoError(t, err)
			var texts []string
			for _, cell := range r.cells {
				texts = append(texts, cell.text)
			}
			read = append(read, texts)
		}
		require.Equal(t, fmt.Sprintf("%q", records), fmt.Sprintf("%q", read))
	})
}
