package localengine_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api/localengine"
)

func request(kind byte, body string) []byte {
	return append(binary.LittleEndian.AppendUint32([]byte{kind}, uint32(len(body))), body...)
}

func act(seeds string, actions ...int32) []byte {
	body, _ := binary.Append(nil, binary.LittleEndian, actions)
	return request('A', string(body)+seeds)
}

// serve returns the answers, each with its kind in front.
func serve(t *testing.T, requests ...[]byte) (answers []string, err error) {
	t.Helper()
	var out bytes.Buffer
	err = localengine.Serve(t.Context(), bytes.NewReader(slices.Concat(requests...)), &out)
	require.Equal(t, localengine.Greeting, string(out.Next(len(localengine.Greeting))))
	for out.Len() > 0 {
		header := out.Next(5)
		answers = append(answers, string(header[:1])+string(out.Next(int(binary.LittleEndian.Uint32(header[1:])))))
	}
	return answers, err
}

var holdTwo = request('H', `{"games": [{"seed": 1}, {"seed": 2}]}`)

func TestAnActionIsAnsweredWithArrays(t *testing.T) {
	t.Parallel()
	const placeThrower = 2
	answers, err := serve(t, holdTwo, act("", 0, placeThrower), act("7\n", -1, 0))
	require.NoError(t, err)
	numbers := make([]int32, 8)
	read, err := binary.Decode([]byte(answers[2][1:]), binary.LittleEndian, numbers)
	require.NoError(t, err)
	assert.Equal(t, []int32{4, 0, 0, 1, 0, 0, 0, 0}, numbers, "food, turns, scores and statuses")
	const cells, maskBytes = 14 * 8, 14
	assert.Len(t, answers[2][1+read:], 2*(cells+maskBytes))
}

// A wheel trusts any program with its greeting, so a change that fails this needs a new one.
func TestAGreetingAlwaysMeansTheSameProtocol(t *testing.T) {
	t.Parallel()
	const state = "Aar0uz3xxL8pDyM-sM5HqYCYx3ImAAUHAgEAAwEAAAEQAwcDMAAMATAAFQIwAA"
	requests := [][]byte{request('H', `{"scenario": "full", "games": [{"seed": "7"}, {"state": "`+state+`"}]}`), act("", 2, 15), act("42\n", -1, 0)}
	requests = append(requests, slices.Repeat([][]byte{act("", 0, 0)}, 12)...)
	requests = append(requests, request('H', `{"definition": {"tunnels": [".~"], "waves": [{"turn": 0, "count": 1, "armor": 1}], "food": 4}, "games": [{"seed": 1}]}`), act("", 2), act("", 0))
	answers, err := serve(t, append(requests, request('V', ""))...)
	require.NoError(t, err)

	arrays, states := answers[:len(requests)], answers[len(requests)]
	for _, answer := range arrays {
		require.Equal(t, "+", answer[:1], answer)
	}
	digests := map[string]string{"ants engine 1\n": "dc8b503fda9f9ad60c3654b52859375f4b26e6a59790ebd91a6613a4c0f07c26"}
	assert.Equal(t, digests[localengine.Greeting], fmt.Sprintf("%x", sha256.Sum256([]byte(strings.Join(arrays, "")))))
	assert.Regexp(t, `^\+\[{"state":"[\w-]+"}\]\s*$`, states)
}

func TestAGameIsTheSameAnywhereInAVector(t *testing.T) {
	t.Parallel()
	const games, cells, maskBytes = 1001, 14 * 8, 14
	hold := request('H', `{"games": [`+strings.Repeat(`{"seed": 1},`, games-1)+`{"seed": 1}]}`)
	many, err := serve(t, hold, act("", slices.Repeat([]int32{2}, games)...))
	require.NoError(t, err)
	one, err := serve(t, request('H', `{"games": [{"seed": 1}]}`), act("", 2))
	require.NoError(t, err)
	want, rest := "+", one[1][1:]
	for _, size := range []int{4, 4, 4, 4, cells, maskBytes} {
		want, rest = want+strings.Repeat(rest[:size], games), rest[size:]
	}
	assert.Equal(t, want, many[1])
}

func TestARefusalLeavesTheEngineRunning(t *testing.T) {
	t.Parallel()
	answers, err := serve(t,
		request('S', `{"scenario": "ful", "items": []}`),
		request('S', `{"items": [{"game": "01947c2e-5a10-7c3b-9d4e-2f6a8b1c0d3e"}]}`),
		request('H', `{"definition": {"tunnels": [], "waves": []}, "games": []}`),
		request('S', `{"items": [{"seed": 1, "count": 99}]}`))
	require.NoError(t, err)
	for i, want := range []string{`^-.*"unknown_scenario".*"full"`, `^-.*stored games`, `^-.*definition.tunnels`, `^\+.*"lost"`} {
		assert.Regexp(t, want, answers[i])
	}
}

func TestABrokenRequestEndsTheEngine(t *testing.T) {
	t.Parallel()
	for want, broken := range map[string][]byte{
		"for the Python package": []byte("hello\n"),
		"unexpected EOF":         holdTwo[:9],
		"kind '?'":               request('?', ""),
		"too few":                act("", 0),
		"no action 105":          act("", 0, 105),
		"no seed":                act("1\n", -1, -1),
	} {
		_, err := serve(t, holdTwo, broken)
		assert.ErrorContains(t, err, want)
	}
}

// BenchmarkAct steps 1,024 games on full, with random actions and a restart now and then.
func BenchmarkAct(b *testing.B) {
	const games, rounds, actionCount, restartEvery = 1024, 60, 313, 12
	script := request('H', `{"scenario": "full", "games": [`+strings.Repeat(`{"seed": 1},`, games-1)+`{"seed": 1}]}`)
	random, actions := rand.New(rand.NewPCG(1, 2)), make([]int32, games)
	for round := range rounds {
		seeds := ""
		for i := range actions {
			if actions[i] = random.Int32N(actionCount); (round+i)%restartEvery == 0 {
				actions[i], seeds = -1, seeds+"42\n"
			}
		}
		script = append(script, act(seeds, actions...)...)
	}
	for b.Loop() {
		require.NoError(b, localengine.Serve(b.Context(), bytes.NewReader(script), io.Discard))
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N*games*rounds), "ns/step")
}
