package autoplay

import "github.com/antsvsbees/ants/cmd/ants/internal/terminal"

// A tally sums up finished games.
type tally struct {
	games, wins       int
	scores, bestScore int
	turns             int
}

func (t *tally) add(won bool, score, turn int) {
	t.games++
	if won {
		t.wins++
	}
	t.scores, t.bestScore, t.turns = t.scores+score, max(t.bestScore, score), t.turns+turn
}

func (t *tally) print(out terminal.Printer) {
	if games := float64(t.games); games > 0 {
		out.Linef(terminal.Bold, "Won %d of %d. Mean score %.0f, best %d. Mean length %.0f turns.",
			t.wins, t.games, float64(t.scores)/games, t.bestScore, float64(t.turns)/games)
	}
}
