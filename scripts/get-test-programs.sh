#!/bin/sh
# Installs the programs that the tests drive, where it can. Tests that lack one say so and skip.

PATH="$PATH:/usr/sbin"
has() { command -v "$1" >/dev/null; }
has_chromium() { has chromium-headless-shell || has chromium || has chromium-browser || has google-chrome; }

wanted=""
has redis-server || wanted="$wanted redis-server"
has nginx || wanted="$wanted nginx"
has systemd-analyze || wanted="$wanted systemd"
has firefox-esr || wanted="$wanted firefox-esr"
has_chromium || wanted="$wanted chromium-headless-shell fonts-dejavu-core"

if [ -n "$wanted" ] && [ "$(id -u)" = 0 ] && has apt-get; then
  echo "Installing$wanted"
  export DEBIAN_FRONTEND=noninteractive
  apt-get update -qq
  # Not every system has every package, and one that is missing would stop the rest.
  known=$(for name in $wanted; do apt-cache show "$name" >/dev/null 2>&1 && echo "$name"; done)
  # shellcheck disable=SC2086
  apt-get install -y -qq --no-install-recommends $known >/dev/null
fi

if ! has_chromium && has playwright; then playwright install chromium; fi
exit 0
