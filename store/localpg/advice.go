package localpg

import (
	"os"
	"regexp"
	"runtime"
)

var (
	likeDebian = regexp.MustCompile(`(?m)^ID(_LIKE)?=.*\b(debian|ubuntu)\b`)
	likeRedHat = regexp.MustCompile(`(?m)^ID(_LIKE)?=.*\b(rhel|centos)\b`)
)

// installAdvice says how to install a major version of Postgres on this machine.
func installAdvice(version string) string {
	osRelease, _ := os.ReadFile("/etc/os-release") // Without it the advice is general.
	return adviceFor(runtime.GOOS, string(osRelease), version)
}

// adviceFor names the Postgres project's packages, because a system's own are of one version,
// which on Ubuntu 22.04 and Red Hat 9 is too old.
func adviceFor(goos, osRelease, version string) string {
	switch {
	case goos == "darwin":
		return "Install it with `brew install postgresql@" + version + "`"
	case likeDebian.MatchString(osRelease):
		return "Install it with `sudo apt install postgresql-common && sudo /usr/share/postgresql-common/pgdg/apt.postgresql.org.sh && sudo apt install postgresql-" + version + "`"
	case likeRedHat.MatchString(osRelease):
		return "Install postgresql" + version + "-server from https://www.postgresql.org/download/linux/redhat/"
	default:
		return "Install version " + version + " from https://www.postgresql.org/download/"
	}
}
