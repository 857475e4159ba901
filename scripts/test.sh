#!/bin/sh
# From a fresh clone to passing tests: a browser if there is none, the packages, the build, then every test.
set -eu
cd "$(dirname "$0")/.."

npm ci
if [ -z "${CHROMIUM:-}" ] && ! command -v chromium >/dev/null; then
  if [ "$(id -u)" = 0 ] && grep -qsx 'ID=debian' /etc/os-release; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium
  else
    npx playwright install --with-deps chromium
  fi
fi
# WebKit's and Firefox's tests are skipped where they cannot be had.
if ! { command -v WebKitWebDriver && command -v firefox-esr; } >/dev/null && [ "$(id -u)" = 0 ] && grep -qsx 'ID=debian' /etc/os-release; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq webkit2gtk-driver xvfb xauth firefox-esr
fi
npm run test:built
