#!/bin/sh
# The games in /var/lib/ants stay, and so does their user.
set -e
if [ "$1" = remove ] && [ -d /run/systemd/system ]; then
  systemctl disable --now ants.service
fi
