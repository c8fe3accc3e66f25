package main

import (
	"context"
	"sync/atomic"

	"golang.org/x/time/rate"

	"github.com/antsvsbees/ants/cmd/antsbench/internal/lab"
)

const (
	lessonStudents = 200
	botRate        = 1000 // requests a second
	botConnections = 8
)

// measureLesson checks that a class and a fast bot, all at one address, meet none of the
// default limits. The bot plays the shortest games, which store the most for each move.
func measureLesson(b *bench) {
	s := b.Serve(b.NewDatabase())
	defer s.Stop()
	bot := s.SignUp(home + 1) // the class uses up the sign-ups at home
	defer bot.Close()
	game := lab.Must(bot.CreateGame(rankedFull.body))
	players := make([]*player, lessonStudents+botConnections)
	for i := range lessonStudents {
		players[i] = &player{Client: s.SignUp(home), creation: rankedFull, sendsKeys: true}
	}
	for i := lessonStudents; i < len(players); i++ {
		players[i] = &player{Client: lab.Must(s.Dial(home)), creation: move{route: "/v1/games"}, sendsKeys: true}
		players[i].Token = bot.Token
	}

	holdLesson(b, s, players, "moves", (*player).step)
	holdLesson(b, s, players, "reads", func(p *player) error { return p.Do("GET", game, "") })
}

func holdLesson(b *bench, s *lab.Server, players []*player, activity string, botStep func(*player) error) {
	duration := 12 * b.Duration
	ctx, cancel := context.WithTimeout(context.Background(), duration)
	defer cancel()
	studentPace, botPace := rate.NewLimiter(lessonStudents, 1), rate.NewLimiter(botRate, botRate/10)
	var sent, refused atomic.Int64
	inParallel(len(players), func(i int) {
		pace, step := botPace, botStep
		if i < lessonStudents {
			pace, step = studentPace, func(p *player) error { return stepAndWatch(s, p) }
		}
		for pace.Wait(ctx) == nil {
			sent.Add(1)
			if step(players[i]) != nil {
				refused.Add(1)
			}
		}
	})
	b.report("refused, a class and a bot that "+activity, float64(refused.Load()), atMost(0),
		"%.0f requests a second", float64(sent.Load())/duration.Seconds())
}

// stepAndWatch also watches each new game, and reads the leaderboard after its end.
func stepAndWatch(s *lab.Server, p *player) error {
	before := p.game
	switch err := p.step(); {
	case err != nil:
		return err
	case p.game != before:
		go s.Watch(home, p.game).Drain()
	case !p.isPlaying():
		return p.Do("GET", "/v1/leaderboards/full", "")
	}
	return nil
}
