package api_test

import (
	"encoding/base64"
	"net/http"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

func FuzzBodies(f *testing.F) {
	takingBodies := slices.DeleteFunc(slices.Clone(operations()), func(o operation) bool { return o.body() == nil })
	for i, o := range takingBodies {
		f.Add(uint8(i), o.example())
		f.Add(uint8(i), roomyBodies[o.OperationID])
	}
	w := start(f).newWorld("ada")
	w.contests() // they cannot be made inside the target
	f.Fuzz(func(t *testing.T, number uint8, body string) {
		o := takingBodies[int(number)%len(takingBodies)]
		r := w.in(t).do(o.method, w.pathFor(o), body)
		require.Less(t, r.status, http.StatusInternalServerError, "%s", r)
	})
}

func FuzzCursors(f *testing.F) {
	w := start(f).newWorld("ada")
	paths := lists(w)
	for i, path := range paths {
		key, err := base64.RawURLEncoding.DecodeString(read[anyPage](w.get(path + "?limit=1")).NextCursor)
		require.NoError(f, err)
		f.Add(uint8(i), key)
	}
	f.Fuzz(func(t *testing.T, number uint8, key []byte) {
		r := w.in(t).get(paths[int(number)%len(paths)] + "?limit=1&cursor=" + base64.RawURLEncoding.EncodeToString(key[:min(len(key), 1000)]))
		if r.status != http.StatusOK {
			r.invalid("cursor")
		}
	})
}
