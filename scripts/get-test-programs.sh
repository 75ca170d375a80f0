#!/bin/sh
# Installs the programs that the tests drive, where it can. Tests that lack one say so and skip.

PATH="$PATH:/usr/sbin"
has() { command -v "$1" >/dev/null; }
has_chromium() { has chromium || has chromium-browser || has google-chrome; }

wanted=""
has redis-server || wanted="$wanted redis-server"
has nginx || wanted="$wanted nginx"
has systemd-analyze || wanted="$wanted systemd"
has_chromium || wanted="$wanted chromium"

if [ -n "$wanted" ] && [ "$(id -u)" = 0 ] && has apt-get; then
  echo "Installing$wanted"
  export DEBIAN_FRONTEND=noninteractive
  apt-get update -qq
  # shellcheck disable=SC2086
  apt-get install -y -qq --no-install-recommends $wanted >/dev/null
fi

has_chromium || playwright install chromium
exit 0
