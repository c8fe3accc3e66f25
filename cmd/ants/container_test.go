//go:build proxies

package main

import (
	"bufio"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"net"
	"net/http"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/cmd/internal/antstest"
	"github.com/antsvsbees/ants/store/pgtest"
	"github.com/antsvsbees/ants/store/storetest"
)

// These run parts of the image and of the Compose file outside Docker.

func TestProxiesComposeTrustsItsOwnNetworkAndPublishesOnlyCaddy(t *testing.T) {
	t.Parallel()
	for _, alsoTrusted := range []string{"", "192.0.2.1"} {
		cmd := exec.Command("docker-compose", "--file=../../docker-compose.yml", "--env-file="+os.DevNull, "--profile=https", "config", "--format=json")
		cmd.Env = []string{"ANTS_TRUSTED_PROXIES=" + alsoTrusted}
		var compose struct {
			Services map[string]struct {
				Environment map[string]string
				Volumes     []struct{ Target string }
				Ports       []struct {
					HostIP netip.Addr `json:"host_ip"`
				}
			}
			Networks map[string]struct {
				IPAM struct {
					Config []struct{ Subnet netip.Prefix }
				}
			}
		}
		require.NoError(t, json.Unmarshal([]byte(antstest.Start(t, cmd).Wait(t).Succeeded(t)), &compose))

		var trusted networks
		require.NoError(t, trusted.UnmarshalText([]byte(compose.Services["server"].Environment["ANTS_TRUSTED_PROXIES"])))
		assert.Contains(t, trusted, compose.Networks["default"].IPAM.Config[0].Subnet)
		assert.Len(t, trusted, 1+len(strings.Fields(alsoTrusted)))
		assert.Contains(t, compose.Services["server"].Volumes, struct{ Target string }{"/tmp"}, "downloads need it, and the rest is read-only")
		for name, service := range compose.Services {
			for _, port := range service.Ports {
				assert.Equal(t, name != "caddy", port.HostIP.IsLoopback(), name)
			}
		}
	}
}

func TestProxiesComposesCaddyServesHTTPSAndNamesTheCaller(t *testing.T) {
	t.Parallel()
	s := startServer(t, "--database-url", pgtest.URL(t), "--trusted-proxies", "127.0.0.1")
	ada := s.SignUp(t, "ada")
	game := ada.NewGame(t)

	site, err := os.ReadFile("packaging/Caddyfile")
	require.NoError(t, err)
	address, storage := antstest.FreeAddress(t), t.TempDir()
	domain := strings.Replace(address, "127.0.0.1", "localhost", 1)
	config := writeConfig(t, t.TempDir(), "{\nadmin off\nauto_https disable_redirects\nskip_install_trust\ndefault_bind 127.0.0.1\nstorage file_system %s\n}\n%s", storage,
		strings.NewReplacer("{$ANTS_DOMAIN}", domain, "server:8080", s.URL).Replace(string(site)))
	startDaemon(t, address, "caddy", "run", "--adapter", "caddyfile", "--config", config)

	authority, err := os.ReadFile(filepath.Join(storage, "pki/authorities/local/root.crt"))
	require.NoError(t, err)
	roots := x509.NewCertPool()
	require.True(t, roots.AppendCertsFromPEM(authority))
	student := &http.Client{Timeout: storetest.Patience, Transport: &http.Transport{
		DialContext:     (&net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, 0, 2)}}).DialContext,
		TLSClientConfig: &tls.Config{RootCAs: roots},
	}}
	get := func(path string) (status int, body *bufio.Reader) {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, "https://"+domain+path, nil)
		require.NoError(t, err)
		request.Header.Set("X-Forwarded-For", "192.0.2.1")
		response, err := student.Do(request)
		if err != nil {
			return 0, nil
		}
		t.Cleanup(func() { response.Body.Close() })
		return response.StatusCode, bufio.NewReader(response.Body)
	}

	storetest.Eventually(t, "Caddy has its certificate", func() bool { status, _ := get(game); return status == http.StatusOK })
	awaitLog(t, s, "client=127.0.0.2")
	assert.NotContains(t, s.Stderr.String(), "192.0.2.1")
	status, _ := get("/metrics")
	assert.Equal(t, http.StatusNotFound, status)

	_, body := get(game + "/stream")
	stream := antstest.Watcher{Reader: body}
	stream.Next(t)
	assert.Equal(t, ada.Post(t, game+"/ants", placeThrower).Events, stream.Next(t).Events)
}

func TestProxiesDoNotComeBetweenTheImagesHealthCheckAndItsServer(t *testing.T) {
	t.Parallel()
	dockerfile, err := os.ReadFile("Dockerfile")
	require.NoError(t, err)
	check := regexp.MustCompile(`(?s)HEALTHCHECK .*? CMD (.*?)\n`).FindStringSubmatch(string(dockerfile))[1]
	s := startServer(t, "--database-url", pgtest.URL(t))
	address := strings.TrimPrefix(s.URL, "http://")
	_, port, _ := net.SplitHostPort(address)
	run := func(variables ...string) antstest.Result {
		cmd := exec.Command("busybox", "sh", "-c", `wget() { busybox wget "$@"; }; `+check)
		cmd.Env = append([]string{"PATH=" + os.Getenv("PATH"), "http_proxy=http://" + antstest.FreeAddress(t), "no_proxy=127.0.0.1"}, variables...)
		return antstest.Start(t, cmd).Wait(t)
	}

	run("PORT=" + port).Succeeded(t)
	run("PORT=8080", "ANTS_ADDR="+address).Succeeded(t)
	s.Stop(t)
	assert.NotZero(t, run("PORT="+port).Status)
}
