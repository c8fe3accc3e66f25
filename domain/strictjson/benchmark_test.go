package strictjson_test

import (
	"strings"
	"testing"

	"github.com/antsvsbees/ants/domain/strictjson"
)

// BenchmarkUnmarshal shows what a byte and a value cost, from bodies made mostly of one or the other.
func BenchmarkUnmarshal(b *testing.B) {
	type item struct {
		Text  *string `json:"text,omitempty"`
		Count *int    `json:"count,omitempty"`
		Items []item  `json:"items,omitempty"`
	}
	for _, c := range []struct{ name, item string }{
		{"long strings", `{"text":"` + strings.Repeat("a", 1000) + `"}`},
		{"escapes", `{"text":"` + strings.Repeat(`\"`, 500) + `"}`},
		{"spaces", strings.Repeat(" ", 1000) + `{}`},
		{"empty objects", `{}`},
		{"numbers", `{"count":1}`},
		{"short escapes", `{"te\u0078t":"\n"}`},
		{"steps", `{"text":"` + strings.Repeat("a", 80) + `","items":[{"text":"thrower","count":1}],"count":0}`},
	} {
		const items = 1000
		body := []byte(`{"items":[` + strings.Repeat(c.item+",", items-1) + c.item + `]}`)
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				if err := strictjson.Unmarshal(body, new(item)); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*items), "ns/item")
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*len(body)), "ns/byte")
		})
	}
}
