package main

import "github.com/antsvsbees/ants/cmd/antsbench/internal/lab"

// measureMemory opens ranked games, has every second one watched, and plays the
// opening of them all. The figure is the server's peak resident size.
func measureMemory(b *bench) {
	games, s := b.Games/100, b.Serve(b.NewDatabase(), lab.NoLimits)
	defer s.Stop()
	inParallel(busyClients, func(first int) {
		c := s.SignUp(home)
		defer c.Close()
		var own []string
		for i := first; i < games; i += busyClients {
			game := lab.Must(c.CreateGame(rankedFull.body))
			own = append(own, game)
			if i%2 == 0 {
				go s.Watch(home, game).Drain()
			}
		}
		for _, move := range opening() {
			for _, game := range own {
				lab.Check(c.Do("POST", game+move.route, move.body))
			}
		}
	})

	operator := lab.Must(s.Dial(home))
	defer operator.Close()
	lab.Check(operator.Do("GET", "/metrics", ""))
	streams := lab.NumberAfter("ants_open_streams", operator.Body())
	b.report("peak server memory, MB", s.PeakMegabytes(), atMost(300), "%d active games and %.0f open streams", games, streams)
}
