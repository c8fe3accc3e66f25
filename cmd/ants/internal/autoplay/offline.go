package autoplay

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/antsvsbees/ants/cmd/ants/internal/terminal"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/bot"
	"github.com/antsvsbees/ants/domain/replay"
)

// loadScenario reads a definition file or, if there is none, finds a built-in scenario.
func loadScenario(name string, stdin io.Reader) (*domain.Scenario, error) {
	var file []byte
	var err error
	if name == "-" {
		file, err = io.ReadAll(stdin)
	} else {
		file, err = os.ReadFile(name)
	}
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
	brain := bot.New(scenario)
	var results tally
	firstSeed := map[domain.Status]string{}
	lastShown := time.Now()
	for number := 1; number <= games; number++ {
		if err := ctx.Err(); err != nil {
			results.print(out)
			return err
		}
		seed := strconv.Itoa(number)
		game := domain.NewGame(scenario, seed)
		if err := brain.Play(game); err != nil {
			return err
		}
		results.add(game.Status() == domain.Won, game.Score(), game.Turn())
		if firstSeed[game.Status()] == "" {
			firstSeed[game.Status()] = seed
		}
		if time.Since(lastShown) >= time.Second {
			lastShown = time.Now()
			progress.Linef(terminal.Plain, "Played %d of %d", number, games)
		}
	}

	results.print(out)
	out.Linef(terminal.Plain, "Difficulty: %s.", difficulty(results))
	if lost := firstSeed[domain.Lost]; lost != "" {
		if won := firstSeed[domain.Won]; won != "" {
			out.Linef(terminal.Plain, "It won with seed %s and lost with seed %s.", won, lost)
		}
		out.Linef(terminal.Plain, "A loss does not prove the scenario unwinnable: the bot's search is limited.")
	}
	return nil
}

func difficulty(t tally) string {
	switch percent := 100 * t.wins / t.games; {
	case percent >= 95:
		return "fair; good play wins reliably"
	case percent >= 50:
		return "hard; good play usually wins"
	case t.wins > 0:
		return "brutal; the bot wins only with luck"
	default:
		return "unbeaten; the bot found no way to win"
	}
}
