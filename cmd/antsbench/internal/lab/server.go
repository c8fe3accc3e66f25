package lab

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"sync"
	"time"
)

// NoLimits is the flag that lifts every limit on one client.
const NoLimits = "--rate-limit=0"

// A Server is an `ants serve` process, with its request log going to a file.
type Server struct {
	Database Database
	// Stop ends the server, and returns the processor time that it has used.
	Stop func() time.Duration

	address string
	pid     int
}

var servedAddress = regexp.MustCompile(`127\.0\.0\.1:\d+`)

// Serve starts the lab's program.
func (l *Lab) Serve(database Database, flags ...string) *Server {
	return l.ServeWith(l.Program, database, flags...)
}

// ServeWith starts any build of ants.
func (l *Lab) ServeWith(program string, database Database, flags ...string) *Server {
	log := Must(os.CreateTemp(l.dir, "log-"))
	defer log.Close()
	command := exec.Command(program, "serve", "--addr=127.0.0.1:0", "--log-level=info", "--database-url="+string(database))
	command.Args, command.Stderr = append(command.Args, flags...), log
	stdout := Must(command.StdoutPipe())
	Check(command.Start())
	stop := sync.OnceValue(func() time.Duration {
		_ = command.Process.Signal(os.Interrupt) // it may have ended already
		_ = command.Wait()
		return command.ProcessState.UserTime() + command.ProcessState.SystemTime()
	})
	onCleanUp(func() { stop() })

	greeting, _ := bufio.NewReader(stdout).ReadString('\n')
	address := servedAddress.FindString(greeting)
	if address == "" {
		Check(fmt.Errorf("the server did not start: %s", Must(os.ReadFile(log.Name()))))
	}
	return &Server{Database: database, Stop: stop, address: address, pid: command.Process.Pid}
}

// PeakMegabytes returns the running server's peak resident size. It needs Linux.
func (s *Server) PeakMegabytes() float64 {
	status := Must(os.ReadFile(fmt.Sprintf("/proc/%d/status", s.pid)))
	return NumberAfter("VmHWM:", status) * 1024 / 1e6
}

// NumberAfter returns the figure that follows a label at the start of a line.
func NumberAfter(label string, text []byte) float64 {
	match := regexp.MustCompile(`(?m)^` + label + `\s+([\d.]+)`).FindSubmatch(text)
	if match == nil {
		Check(fmt.Errorf("found no figure for %q in:\n%s", label, text))
	}
	return Must(strconv.ParseFloat(string(match[1]), 64))
}
