package lab

import (
	"fmt"
	"os"
	"slices"
	"sync"
)

var (
	cleanupsLock sync.Mutex
	cleanups     []func()
)

// Check cleans up and ends the program if there is an error, as a test's Fatal ends
// the test. No figure can be trusted after one.
func Check(err error) {
	if err != nil {
		fmt.Fprintln(os.Stderr, "antsbench:", err)
		CleanUp()
		os.Exit(1)
	}
}

// Must is [Check] for a call that also returns a value.
func Must[T any](value T, err error) T {
	Check(err)
	return value
}

// CleanUp stops and removes all that was started, the latest first.
func CleanUp() {
	cleanupsLock.Lock()
	defer cleanupsLock.Unlock()
	for _, cleanup := range slices.Backward(cleanups) {
		cleanup()
	}
	cleanups = nil
}

func onCleanUp(cleanup func()) {
	cleanupsLock.Lock()
	defer cleanupsLock.Unlock()
	cleanups = append(cleanups, cleanup)
}
