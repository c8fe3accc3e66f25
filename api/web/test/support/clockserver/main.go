// Clockserver serves an existing database by a clock that a browser test sets, which
// ants serve does not allow. It prints its address, then reads times from its input,
// one a line. The clock stands at the last one, which is echoed once it is in force.
package main

import (
	"bufio"
	"fmt"
	"log"
	"net/http/httptest"
	"os"
	"sync/atomic"
	"time"

	"github.com/antsvsbees/ants/api"
	"github.com/antsvsbees/ants/store"
)

func main() {
	if err := run(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func run(databaseURL string) error {
	var now atomic.Pointer[time.Time]
	now.Store(new(time.Now()))
	s, err := store.Open(store.Config{DatabaseURL: databaseURL, Now: func() time.Time { return *now.Load() }})
	if err != nil {
		return err
	}
	defer s.Close()
	handler, err := api.New(api.Config{Store: s})
	if err != nil {
		return err
	}
	fmt.Println(httptest.NewServer(handler).URL)

	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		at, err := time.Parse(time.RFC3339, lines.Text())
		if err != nil {
			return err
		}
		now.Store(&at)
		fmt.Println(lines.Text())
	}
	return nil
}
