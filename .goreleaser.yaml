# Releasing is described in docs/contributing.md. Go itself stamps the tag into the program.
version: 2
project_name: ants

builds:
  - main: ./cmd/ants
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath, -buildvcs=true]
    gcflags: ['all=-dwarf=false {{ envOrDefault "ANTS_GCFLAGS" "" }}'] # the linker would only strip DWARF
    ldflags: [-s -w]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - files: [LICENSE, README.md, CHANGELOG.md]
    format_overrides:
      - goos: windows
        formats: [zip]

nfpms:
  - formats: [deb]
    section: games
    description: Ants Vs. SomeBees, the tower-defence game, with its server and terminal clients
    homepage: https://github.com/antsvsbees/ants
    maintainer: The Ants project
    license: MIT
    dependencies: [passwd]
    recommends: [ca-certificates]
    suggests: [postgresql]
    contents:
      - src: cmd/ants/packaging/ants.service
        dst: /usr/lib/systemd/system/ants.service
      - src: cmd/ants/packaging/ants.env
        dst: /etc/default/ants
        type: config|noreplace
        file_info: { mode: 0600 } # it may hold a password
      - src: LICENSE
        dst: /usr/share/doc/ants/copyright
    scripts:
      postinstall: cmd/ants/packaging/postinstall.sh
      preremove: cmd/ants/packaging/preremove.sh

checksum:
  name_template: checksums.txt

changelog:
  disable: true
