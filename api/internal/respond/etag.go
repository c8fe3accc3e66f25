package respond

import (
	"slices"
	"strings"
)

// ETags are the tags of an If-Match or If-None-Match header, without quotes or W/.
type ETags []string

// ParseETags reads the values of such a header.
func ParseETags(headers []string) (tags ETags) {
	for _, header := range headers {
		for tag := range strings.SplitSeq(header, ",") {
			if tag = strings.TrimSpace(tag); tag != "" {
				tags = append(tags, withoutCoding(strings.Trim(strings.TrimPrefix(tag, "W/"), `"`)))
			}
		}
	}
	return tags
}

// withoutCoding removes what Apache and Caddy add to a tag when they compress.
func withoutCoding(tag string) string {
	for _, suffix := range []string{"-gzip", "-br", "-zstd", "-deflate"} {
		tag = strings.TrimSuffix(tag, suffix)
	}
	return tag
}

// Match reports whether the tags name etag, or are "*".
func (tags ETags) Match(etag string) bool {
	return slices.Contains(tags, etag) || slices.Contains(tags, "*")
}
