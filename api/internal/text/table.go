package text

import (
	"bytes"
	"fmt"
	"text/tabwriter"
)

// tablePage lays out one page of a list under a heading. Tabs separate the cells of
// columns and of each row. Put users' text in the last cell, since letters of other
// widths would push later columns out of line.
func tablePage(heading, columns string, rows []string, nextCursor string) []byte {
	var out bytes.Buffer
	fmt.Fprintf(&out, "%s\n\n", heading)
	table := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, columns)
	for _, row := range rows {
		fmt.Fprintln(table, row)
	}
	_ = table.Flush() // a buffer takes every write
	if nextCursor != "" {
		fmt.Fprintf(&out, "\nNext page: cursor=%s\n", nextCursor)
	}
	return out.Bytes()
}
