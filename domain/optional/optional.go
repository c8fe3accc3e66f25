// Package optional reads values that may be absent, which are held as pointers.
package optional

// ValueOr returns what p points to, or fallback if p is nil.
func ValueOr[T any](p *T, fallback T) T {
	if p == nil {
		return fallback
	}
	return *p
}

// Value returns what p points to, or the zero value if p is nil.
func Value[T any](p *T) T {
	var zero T
	return ValueOr(p, zero)
}
