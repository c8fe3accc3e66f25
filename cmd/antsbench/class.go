package main

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/uuid"
	"golang.org/x/time/rate"

	"github.com/antsvsbees/ants/cmd/antsbench/internal/rawhttp"
)

const (
	classSize      = 200
	botRate        = 1000 // requests a second
	botConnections = 8
)

// measureClass checks that a class and a fast bot, all at one address, meet none of the
// default limits. The bot plays the shortest games, which store the most for each move.
func measureClass(ctx context.Context, l *lab) error {
	databaseURL, err := l.newDatabase(ctx)
	if err != nil {
		return err
	}
	tokens, err := signUpClass(ctx, l, databaseURL)
	if err != nil {
		return err
	}
	s, err := l.serve(ctx, l.Ants, databaseURL)
	if err != nil {
		return err
	}
	defer s.stop()

	for _, bot := range []struct {
		name string
		play func(*pacedClient) error
	}{{"moves", playShortGame}, {"reads", readOneGame}} {
		duration := 12 * l.Duration
		lesson, cancel := context.WithTimeout(ctx, duration)
		var students, bots tally
		var running sync.WaitGroup
		for i, token := range tokens[1:] {
			running.Go(func() {
				time.Sleep(time.Duration(i) * time.Second / classSize)
				students.repeat(lesson, s, token, rate.NewLimiter(1, 1), playAndWatch)
			})
		}
		botPace := rate.NewLimiter(botRate, botRate/10)
		for range botConnections {
			running.Go(func() { bots.repeat(lesson, s, tokens[0], botPace, bot.play) })
		}
		running.Wait()
		cancel()
		l.report("refused, a class and a bot that "+bot.name, float64(students.refused.Load()+bots.refused.Load()), atMost(0),
			"%.0f and %.0f requests a second", float64(students.answered.Load())/duration.Seconds(), float64(bots.answered.Load())/duration.Seconds())
	}
	return ctx.Err()
}

// signUpClass returns the bot's token and then the students'.
func signUpClass(ctx context.Context, l *lab, databaseURL string) ([]string, error) {
	s, err := l.serve(ctx, l.Ants, databaseURL, noLimits)
	if err != nil {
		return nil, err
	}
	defer s.stop()
	tokens := make([]string, 1+classSize)
	return tokens, inParallel(s, len(tokens), func(number int, c *rawhttp.Client) error {
		tokens[number] = c.Token
		return nil
	})
}

// A tally counts the requests of some clients.
type tally struct{ answered, refused atomic.Int64 }

// A pacedClient waits its turn before each request, and sends a new key with each.
type pacedClient struct {
	*rawhttp.Client
	ctx    context.Context
	server *server
	pace   *rate.Limiter
	tally  *tally
}

// repeat plays again and again until ctx ends.
func (t *tally) repeat(ctx context.Context, s *server, token string, pace *rate.Limiter, play func(*pacedClient) error) {
	c, err := rawhttp.Dial(s.address, nil)
	if err != nil {
		t.refused.Add(1)
		return
	}
	defer c.Close()
	c.Token = token
	for client := (&pacedClient{c, ctx, s, pace, t}); ctx.Err() == nil; {
		if play(client) != nil && ctx.Err() == nil {
			t.refused.Add(1)
		}
	}
}

func (c *pacedClient) do(method, path, body string) error {
	select {
	case <-c.ctx.Done():
		return c.ctx.Err()
	case <-time.After(c.pace.Reserve().Delay()):
	}
	c.Headers = fmt.Sprintf("Idempotency-Key: %s\r\n", uuid.New())
	err := c.Do(method, path, body)
	if err == nil {
		c.tally.answered.Add(1)
	}
	return err
}

func (c *pacedClient) create(body string) (game string, err error) {
	err = c.do("POST", "/v1/games", body)
	return "/v1/games/" + c.Field("id"), err
}

func (c *pacedClient) playOut(game string) (err error) {
	for err == nil && c.Field("status") == "active" {
		err = c.do("POST", game+advance.route, advance.body)
	}
	return err
}

func playShortGame(c *pacedClient) error {
	game, err := c.create("")
	if err != nil {
		return err
	}
	return c.playOut(game)
}

func readOneGame(c *pacedClient) error {
	game, err := c.create(rankedFull)
	for err == nil {
		err = c.do("GET", game, "")
	}
	return err
}

// playAndWatch plays a game with its stream open, and then reads its leaderboard.
func playAndWatch(c *pacedClient) error {
	var watching sync.WaitGroup
	defer watching.Wait()
	ctx, hangUp := context.WithCancel(c.ctx)
	defer hangUp()
	game, err := c.create(rankedFull)
	if err != nil {
		return err
	}
	if err := watch(ctx, &watching, c.server, game); err != nil {
		return err
	}
	if err := c.playOut(game); err != nil {
		return err
	}
	return c.do("GET", "/v1/leaderboards/full", "")
}
