package main

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"os"
	"regexp"
	"strconv"
	"sync"

	"github.com/antsvsbees/ants/cmd/antsbench/internal/rawhttp"
)

// measureMemory opens ranked games, has every second one watched, and plays the
// opening of them all. The figure is the server's peak resident size.
func measureMemory(ctx context.Context, l *lab) error {
	games := l.Games / 100
	s, err := l.newServer(ctx)
	if err != nil {
		return err
	}
	defer s.stop()

	var watching sync.WaitGroup
	defer watching.Wait()
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	err = inParallel(s, busyClients, func(number int, c *rawhttp.Client) error {
		var paths []string
		for i := number; i < games; i += busyClients {
			game, err := c.CreateGame(rankedFull)
			if err == nil && i%2 == 0 {
				err = watch(ctx, &watching, s, game)
			}
			if err != nil {
				return err
			}
			paths = append(paths, game)
		}
		return playOpenings(c, paths)
	})
	if err != nil {
		return err
	}

	streams, err := openStreams(s)
	if err != nil {
		return err
	}
	peak, err := peakMegabytes(s.process.Process.Pid)
	if err != nil {
		return err
	}
	l.report("peak server memory, MB", peak, atMost(300), "%d active games and %d open streams", games, streams)
	return nil
}

func playOpenings(c *rawhttp.Client, games []string) error {
	for _, move := range opening() {
		for _, game := range games {
			if err := c.Do("POST", game+move.route, move.body); err != nil {
				return err
			}
		}
	}
	return nil
}

// watch reads a game's stream until ctx ends.
func watch(ctx context.Context, watching *sync.WaitGroup, s *server, game string) error {
	watcher, err := rawhttp.Dial(s.address, nil)
	if err != nil {
		return err
	}
	context.AfterFunc(ctx, watcher.Close)
	status, err := watcher.Send("GET", game+"/stream", "")
	if err == nil && status != http.StatusOK {
		err = fmt.Errorf("a stream was refused with %d", status)
	}
	watching.Go(func() { _ = watcher.Discard() })
	return err
}

func openStreams(s *server) (int, error) {
	response, err := http.Get("http://" + s.address + "/metrics")
	if err != nil {
		return 0, err
	}
	defer response.Body.Close()
	metrics, err := io.ReadAll(response.Body)
	if err != nil {
		return 0, err
	}
	return numberAfter("ants_open_streams", metrics)
}

func peakMegabytes(pid int) (float64, error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	if err != nil {
		return 0, fmt.Errorf("peak memory is read from /proc, on Linux: %w", err)
	}
	kibibytes, err := numberAfter("VmHWM:", status)
	return float64(kibibytes) * 1024 / 1e6, err
}

func numberAfter(label string, text []byte) (int, error) {
	match := regexp.MustCompile(`(?m)^` + label + `\s+(\d+)`).FindSubmatch(text)
	if match == nil {
		return 0, fmt.Errorf("found no figure for %s", label)
	}
	return strconv.Atoi(string(match[1]))
}
