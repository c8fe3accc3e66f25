package main

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/antsvsbees/ants/cmd/antsbench/internal/lab"
)

const classRounds = 10

// measureClass has a class's programs enter a contest and play it, all at once and with the
// default limits. Each trial comes from new addresses, whose allowances are full.
func measureClass(b *bench) {
	s := b.Serve(b.NewDatabase())
	defer s.Stop()
	var lastAddress atomic.Int64
	newAddress := func() int { return home + int(lastAddress.Add(1)) }
	oneAddress := func() func() int {
		address := newAddress()
		return func() int { return address }
	}

	var students []*player
	took := millisecondsFor(func() { students = enterContest(s, b.Students, oneAddress()) })
	b.report("students refused, at one address", float64(b.Students-len(students)), atMost(0), "%d entered in %.1f s", len(students), took/1000)

	playing := b.Students / 10
	seconds := alternate(b.Rounds,
		func() float64 { return playContest(enterContest(s, playing, newAddress)) },
		func() float64 { return playContest(enterContest(s, playing, oneAddress())) })
	b.report(fmt.Sprintf("a contest from 1 address / from %d", playing), medianRatio(seconds[1], seconds[0]), atMost(1.4),
		"%.1f against %.1f s", median(seconds[1]), median(seconds[0]))
}

// enterContest opens a contest, and returns the students who got in at their first try.
func enterContest(s *lab.Server, size int, address func() int) []*player {
	contest := strings.ToLower(rand.Text())
	codes, students := issueCodes(s, contest, size), make([]*player, size)
	inParallel(size, func(i int) {
		c := lab.Must(s.Dial(address()))
		if c.Do("POST", "/v1/players", fmt.Sprintf(`{"contest":%q,"code":%q}`, contest, codes[i])) == nil {
			c.Token = c.Field("token")
			students[i] = &player{Client: c, creation: move{"/v1/contests/" + contest + "/games", ""}, opening: opening(), sendsKeys: true}
		}
	})
	return slices.DeleteFunc(students, func(p *player) bool { return p == nil })
}

func issueCodes(s *lab.Server, contest string, size int) (codes []string) {
	organizer := s.SignUp(home)
	defer organizer.Close()
	lab.Check(organizer.Do("POST", "/v1/contests", lab.Contest(contest, classRounds)))
	for len(codes) < size {
		keys := lab.List(min(size-len(codes), 1000), func(i int) string { return fmt.Sprintf(`"s%d"`, len(codes)+i) })
		lab.Check(organizer.Do("POST", "/v1/contests/"+contest+"/entrants", `{"keys":`+keys+`}`))
		var roster struct{ Items []struct{ Code string } }
		lab.Check(json.Unmarshal(organizer.Body(), &roster))
		for _, entrant := range roster.Items {
			codes = append(codes, entrant.Code)
		}
	}
	return codes
}

// playContest returns the seconds until the last student has played every round.
func playContest(students []*player) float64 {
	start := time.Now()
	inParallel(len(students), func(i int) {
		defer students[i].Close()
		for finished := 0; finished < classRounds; {
			lab.Check(students[i].step())
			if !students[i].isPlaying() {
				finished++
			}
		}
	})
	return time.Since(start).Seconds()
}
