//go:build crash && linux

package crashtest

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	mathrand "math/rand/v2"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/cmd/internal/antstest"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/pgtest"
	"github.com/antsvsbees/ants/store/storetest"
)

const (
	crowdClients = 16
	crowdTables  = 4
	crowdPlayers = 20
)

var crowdScenarios = []string{"default", "full"}

// A crowd is clients that share a few games, and record what they are told.
type crowd struct {
	servers   []atomic.Pointer[antstest.Server] // nil while one is down
	tokens    []string
	organizer string // the token of the contest's organizer
	tables    [crowdTables]table
	began     time.Time

	ctx       context.Context // ends when the crowd is to stop
	running   sync.WaitGroup
	pause     time.Duration   // between a client's requests
	onNewGame func(id string) // optional

	answered, unanswered atomic.Int64
	recovered            atomic.Int64 // writes that a retry found to have been made

	mu     sync.Mutex
	games  map[string]*history
	rounds map[string]int // how many each token has asked for

	paged, streamed feedReader
	apps            []app
}

// A table has one game at a time, and a new one when that is over.
type table struct {
	sync.Mutex
	game      *sharedGame
	inContest bool
}

type sharedGame struct {
	id, token string
	version   atomic.Int64 // the last that any client saw
	over      atomic.Bool
}

func newCrowd(t *testing.T, servers []*antstest.Server) *crowd {
	t.Helper()
	c := &crowd{servers: make([]atomic.Pointer[antstest.Server], len(servers)), began: time.Now(), games: map[string]*history{}, rounds: map[string]int{}}
	for i, s := range servers {
		c.servers[i].Store(s)
	}
	for i := range crowdPlayers {
		c.tokens = append(c.tokens, servers[0].SignUp(t, "player"+strconv.Itoa(i)).Token)
	}
	c.organizer = c.enterContest(t, servers[0])
	c.paged.after = servers[0].Anonymous().Get(t, "/v1/feed").LastID
	c.streamed.after = c.paged.after
	for i := range c.tables {
		c.tables[i].inContest = i%2 == 1
	}
	return c
}

// start sets the clients playing, until finish is called.
func (c *crowd) start(t *testing.T) (finish func()) {
	t.Helper()
	ctx, stop := context.WithCancel(t.Context())
	c.ctx = ctx
	jobs := append(slices.Repeat([]func(*mathrand.Rand) error{c.play}, crowdClients), c.authorizeApps, c.pageFeed, c.streamFeed)
	for i, job := range jobs {
		c.running.Go(func() { assert.NoError(t, job(mathrand.New(mathrand.NewPCG(*chaosSeed, uint64(i+1))))) })
	}
	return func() {
		stop()
		c.running.Wait()
	}
}

func (c *crowd) awaitAnswers(t *testing.T, count int) {
	t.Helper()
	goal := c.answered.Load() + int64(count)
	// A cluster on a busy machine may take minutes to find a synchronous standby.
	storetest.EventuallyWithin(t, 3*storetest.Patience, pollInterval, "the clients make progress", func() bool { return c.answered.Load() >= goal || t.Failed() })
}

func (c *crowd) play(dice *mathrand.Rand) error {
	for ; c.ctx.Err() == nil; time.Sleep(c.pause) {
		game, err := c.gameAt(&c.tables[dice.IntN(crowdTables)], dice)
		if err != nil {
			return err
		}
		asked := randomRequest(dice, int(game.version.Load()))
		method, route, body := asked.encode()
		var headers []string
		if asked.ifMatch > 0 {
			headers = []string{"If-Match", strconv.Itoa(asked.ifMatch)}
		}

		call := time.Since(c.began)
		r, err := c.insist(dice, game.token, method, "/v1/games/"+game.id+route, body, headers...)
		if err != nil {
			return err
		}
		op := operation{asked: asked, answer: outcomeOf(r), events: r.Events, call: call, done: time.Since(c.began)}
		if r.Code == "" {
			game.version.Store(int64(r.Version))
		}
		if op.endsGame() {
			game.over.Store(true)
		}
		c.mu.Lock()
		c.games[game.id].operations = append(c.games[game.id].operations, op)
		c.mu.Unlock()
	}
	return nil
}

func (c *crowd) gameAt(table *table, dice *mathrand.Rand) (*sharedGame, error) {
	table.Lock()
	defer table.Unlock()
	if table.game != nil && !table.game.over.Load() {
		return table.game, nil
	}
	c.mu.Lock()
	token, scenario := pick(dice, c.tokens...), pick(dice, crowdScenarios...)
	if len(c.apps) > 0 && !table.inContest && dice.IntN(2) == 0 {
		token = cmp.Or(pick(dice, c.apps...).token, token)
	}
	c.mu.Unlock()
	path, body := "/v1/games", fmt.Sprintf(`{"scenario": %q}`, scenario)
	if table.inContest {
		path, body, scenario = crowdContest+"/games", c.nextRound(token), "default"
	}
	r, err := c.insist(dice, token, http.MethodPost, path, body)
	if err != nil || r.Status != http.StatusCreated {
		return nil, cmp.Or(err, errors.New(r.Text))
	}
	table.game = &sharedGame{id: r.ID, token: token}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.games[r.ID] = &history{player: r.Player, scenario: scenario, inContest: table.inContest}
	if c.onNewGame != nil {
		c.onNewGame(r.ID)
	}
	return table.game, nil
}

// insist repeats a request under one key, on either server, until it is answered.
func (c *crowd) insist(dice *mathrand.Rand, token, method, path, body string, headers ...string) (antstest.Reply, error) {
	headers = append(headers, keyHeader, rand.Text())
	for deadline := time.Now().Add(3 * storetest.Patience); time.Now().Before(deadline); {
		s := c.servers[dice.IntN(len(c.servers))].Load()
		if s == nil {
			continue
		}
		r, err := s.As(token).Try(method, path, body, headers...)
		switch {
		case err != nil || r.Status == http.StatusServiceUnavailable:
			c.unanswered.Add(1)
			time.Sleep(2*pollInterval + c.pause)
			continue
		case r.Status >= http.StatusInternalServerError:
			return r, fmt.Errorf("%s %s: %s; the server's log ends:\n%s", method, path, r.Text, s.Stderr.Tail())
		case r.Header.Get("Idempotent-Replayed") != "":
			c.recovered.Add(1)
		}
		c.answered.Add(1)
		return r, nil
	}
	return antstest.Reply{}, fmt.Errorf("%s %s was never answered", method, path)
}

func randomRequest(dice *mathrand.Rand, lastSeen int) (r request) {
	place := fmt.Sprintf("tunnel_0_%d", dice.IntN(3))
	placing := domain.Event{Type: domain.AntPlaced, AntType: pick(dice, "harvester", "thrower", "thrower", "wall"), Place: place}
	advancing := domain.Event{Type: domain.TurnAdvanced}
	switch roll := dice.IntN(100); {
	case roll < 25:
		return request{}
	case roll < 45:
		r.events = []domain.Event{placing}
	case roll < 52:
		r.events = []domain.Event{{Type: domain.AntRemoved, Place: place}}
	case roll < 62:
		r.events = []domain.Event{placing, advancing}
	case roll < 99:
		r.events = slices.Repeat([]domain.Event{advancing}, pick(dice, 1, 1, 1, 2))
	default:
		r.events = []domain.Event{{Type: domain.GameResigned}}
	}
	if dice.IntN(4) == 0 {
		r.ifMatch = lastSeen
	}
	return r
}

func pick[T any](dice *mathrand.Rand, choices ...T) T { return choices[dice.IntN(len(choices))] }

// histories completes the clients' records with what only the database knows.
func (c *crowd) histories(t *testing.T, db *pgx.Conn) map[string]*history {
	t.Helper()
	require.Equal(t, len(c.games), pgtest.QueryInt(t, db, `select count(distinct game_id) from events`), "a game was lost or created twice")
	for id, game := range c.games {
		require.NoError(t, db.QueryRow(t.Context(), `select seed from games where id = $1`, id).Scan(&game.seed))
		rows, _ := db.Query(t.Context(), `
			select version, type, coalesce(data->>'ant_type', ''), coalesce(data->>'place', ''), coalesce(data->>'by', '')
			from events where game_id = $1 and version > 1 order by version`, id)
		var err error
		game.log, err = pgx.CollectRows(rows, pgx.RowToStructByPos[antstest.Event])
		require.NoError(t, err)
	}
	return c.games
}
