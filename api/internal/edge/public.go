package edge

import (
	"errors"
	"fmt"
	"net"
	"net/url"
	"strings"
)

// ParsePublicURL reads the address that users reach, if one is given, and returns it with the
// base path and no final slash. Its own path is the base path if there is no other.
func ParsePublicURL(text string, base BasePath) (string, BasePath, error) {
	if text = strings.TrimSpace(text); text == "" {
		return "", base, nil
	}
	address, err := url.Parse(text)
	if err != nil || address.Scheme != "https" && address.Scheme != "http" || address.Hostname() == "" || strings.ContainsAny(text, "@?#") {
		return "", "", errors.New("the public URL must be like https://ants.example.edu, with no user, query or fragment")
	}
	switch own, err := ParseBasePath(address.Path); {
	case err != nil:
		return "", "", err
	case base == "":
		base = own
	case own != "" && own != base:
		return "", "", fmt.Errorf("the public URL's path is %s, but the base path is %s", own, base)
	}
	return withoutDefaultPort(address.Scheme+"://"+strings.ToLower(address.Host)) + string(base), base, nil
}

// IsSecure reports whether an address is https, or else http that never leaves the machine.
func IsSecure(address *url.URL) bool {
	host := address.Hostname()
	isLoopback := strings.EqualFold(host, "localhost") || net.ParseIP(host).IsLoopback()
	return address.Scheme == "https" && host != "" || address.Scheme == "http" && isLoopback
}
