#!/bin/sh
# The service is not enabled, since most people want only the terminal game.
set -e
getent passwd ants >/dev/null || useradd --system --user-group --home-dir /var/lib/ants --shell /usr/sbin/nologin ants
if [ -d /run/systemd/system ]; then
  systemctl daemon-reload
  systemctl try-restart ants.service
fi
