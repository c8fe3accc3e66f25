package autoplay

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strconv"
	"strings"
	"time"

	"github.com/antsvsbees/ants/cmd/ants/internal/console"
	"github.com/antsvsbees/ants/cmd/ants/internal/terminal"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/bot"
	"github.com/antsvsbees/ants/domain/replay"
)

// loadScenario reads a definition file or, if there is none, finds a built-in scenario.
func loadScenario(name string, streams console.Console) (*domain.Scenario, error) {
	file, err := streams.ReadText(name)
	if err != nil {
		builtin, unknown := domain.FindBuiltin(name)
		switch {
		case unknown == nil:
			return builtin.Scenario, nil
		case errors.Is(err, fs.ErrNotExist):
			return nil, fmt.Errorf("there is no file %q, and %w", name, unknown)
		}
		return nil, err
	}
	scenario, err := replay.ParseDefinition(file)
	if err != nil {
		return nil, fmt.Errorf("%s is not a valid scenario:%s", name, listFaults(err))
	}
	return scenario, nil
}

// listFaults gives each of a definition's faults a line.
func listFaults(err error) string {
	refusal, ok := errors.AsType[*domain.Error](err)
	if !ok || len(refusal.Faults) == 0 {
		return " " + err.Error()
	}
	var list strings.Builder
	for _, fault := range refusal.Faults {
		list.WriteString("\n  " + strings.TrimSpace(fault.Field+" "+fault.Detail))
	}
	return list.String()
}

// rate plays the seeds from 1 to games, so that a rating can be repeated and a
// game of it tried by hand.
func rate(ctx context.Context, scenario *domain.Scenario, games int, out, progress terminal.Printer) error {
	expert, novice := bot.New(scenario), bot.NewNovice(scenario)
	var results tally
	noviceWins := 0
	firstSeed := map[domain.Status]string{}
	lastShown := time.Now()
	for number := 1; number <= games; number++ {
		if err := ctx.Err(); err != nil {
			results.print(out)
			return err
		}
		seed := strconv.Itoa(number)
		game, noviceGame := domain.NewGame(scenario, seed), domain.NewGame(scenario, seed)
		if err := errors.Join(expert.Play(game), novice.Play(noviceGame)); err != nil {
			return err
		}
		results.add(game.Status() == domain.Won, game.Score(), game.Turn())
		if noviceGame.Status() == domain.Won {
			noviceWins++
		}
		if firstSeed[game.Status()] == "" {
			firstSeed[game.Status()] = seed
		}
		if time.Since(lastShown) >= time.Second {
			lastShown = time.Now()
			progress.Linef(terminal.Plain, "Played %d of %d", number, games)
		}
	}

	results.print(out)
	out.Linef(terminal.Plain, "Difficulty: %s.", difficulty(results.wins, noviceWins, games))
	if lost := firstSeed[domain.Lost]; lost != "" {
		if won := firstSeed[domain.Won]; won != "" {
			out.Linef(terminal.Plain, "It won with seed %s and lost with seed %s.", won, lost)
		}
		out.Linef(terminal.Plain, "A loss does not prove the scenario unwinnable: the bot's search is limited.")
	}
	out.Linef(terminal.Plain, "A novice won %d of %d.", noviceWins, games)
	return nil
}

func difficulty(botWins, noviceWins, games int) string {
	const reliably, usually = 95, 50
	novice, best := 100*noviceWins/games, 100*max(botWins, noviceWins)/games
	switch {
	case novice >= reliably:
		return "easy; even simple play wins reliably"
	case best >= reliably && novice >= usually:
		return "fair; good play wins reliably, and simple play usually"
	case best >= reliably:
		return "demanding; good play wins reliably, but simple play usually loses"
	case best >= usually:
		return "hard; good play usually wins"
	case botWins+noviceWins > 0:
		return "brutal; the bot wins only with luck"
	default:
		return "unbeaten; the bot found no way to win"
	}
}
