#!/bin/sh
# The packaged `genie-console` command. Chromium chooses its sandbox and display before any of the
# app's code runs, so the flags of build/setup/invocation.mjs have to be given here.
folder=$(dirname "$(readlink -f "$0")")
headless=

for argument in "$@"; do
  case $argument in
  --help | -h | --version | -V | [!-]* | '')
    set -- --ozone-platform=headless --disable-gpu --log-level=3 "$@"
    headless=yes
    break
    ;;
  esac
done

if [ -z "$headless$DISPLAY$WAYLAND_DISPLAY" ]; then
  echo 'genie-console: There is no display for a window. --help lists the commands, which need none.' >&2
  exit 2
fi

if [ "$(id -u)" = 0 ]; then set -- --no-sandbox "$@"; fi
# A package made around conda-forge's copy of Electron has no working graphics libraries.
if [ -e "$folder/libGLESv2.so.2" ]; then set -- --disable-gpu "$@"; fi

exec "$folder/genie-console-app" "$@"
