package wire

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store"
)

// filled returns a value whose every exported field is set, each to its own value.
func filled[T any]() *T {
	value, counter := new(T), 0
	fill(reflect.ValueOf(value).Elem(), &counter)
	return value
}

func fill(v reflect.Value, counter *int) {
	*counter += 2 // odd, so that armor in sixteenths is a fraction
	switch n := *counter + 1; {
	case !v.CanSet():
	case v.Type() == reflect.TypeFor[time.Time]():
		v.Set(reflect.ValueOf(time.Unix(int64(n), 0)))
	case v.CanInt():
		v.SetInt(int64(n))
	case v.CanUint():
		v.SetUint(uint64(n % 256))
	case v.Kind() == reflect.String:
		v.SetString(fmt.Sprint("text", n))
	case v.Kind() == reflect.Bool:
		v.SetBool(true)
	case v.Kind() == reflect.Struct:
		for _, field := range v.Fields() {
			fill(field, counter)
		}
	case v.Kind() == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		fallthrough
	case v.Kind() == reflect.Array:
		fill(v.Index(0), counter)
	}
}

// requireComplete encodes each source, and requires that between them they show every
// field of the wire type W. A number or a text must also be that of the source's field
// of the same name.
func requireComplete[W, Source any](t *testing.T, encode func(*writer, *Source), sources []*Source, except ...string) {
	t.Helper()
	missing := make(map[string]reflect.StructField)
	for _, field := range reflect.VisibleFields(reflect.TypeFor[W]()) {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" {
			missing[name] = field
		}
	}
	for _, source := range sources {
		var body bytes.Buffer
		require.NoError(t, Encode(&body, Encoding(func(w *writer) { encode(w, source) })))
		var shown map[string]any
		require.NoError(t, json.Unmarshal(body.Bytes(), &shown))
		for name, value := range shown {
			from := reflect.ValueOf(source).Elem().FieldByName(missing[name].Name)
			if from.Kind() == reflect.String || from.Kind() == reflect.Int && from.Type() != reflect.TypeFor[domain.Sixteenths]() {
				assert.Equal(t, fmt.Sprint(from), fmt.Sprint(value), "%T.%s", *new(W), name)
			}
			delete(missing, name)
		}
	}
	for name := range missing {
		assert.Contains(t, except, name, "the encoder never writes this field of %T", *new(W))
	}
}

func one[T any]() []*T { return []*T{filled[T]()} }

func TestTheEncoderWritesEveryField(t *testing.T) {
	t.Parallel()
	requireComplete[GameSummary](t, (*writer).summary, one[store.Summary](), "seed") // only the store can set one
	requireComplete[HiveWave](t, (*writer).wave, one[domain.Wave]())
	requireComplete[Place](t, (*writer).place, one[domain.Square]())
	requireComplete[Ant](t, (*writer).ant, one[domain.Ant]())
	requireComplete[Bee](t, (*writer).bee, one[domain.Bee]())
	requireComplete[Event](t, (*writer).event, one[store.Event]())

	outcomes := one[domain.Outcome]() // a move, since it has both a place and a destination
	for _, kind := range []domain.OutcomeType{
		domain.AntAppeared, domain.BeeDamaged, domain.DigestingChanged, domain.FoodChanged, domain.BeamFired, domain.EffectsChanged, domain.GameEnded,
	} {
		outcome := filled[domain.Outcome]()
		outcome.Type, outcome.To = kind, ""
		outcomes = append(outcomes, outcome)
	}
	requireComplete[Outcome](t, (*writer).outcome, outcomes)
}
