#!/bin/sh
# Starts the Linux package. Where the sandbox is forbidden, Electron aborts before any of our code runs.
here=$(dirname "$(readlink -f "$0")")
helper=$here/chrome-sandbox
port=${MAZESOLVE_PORT:-4817}

"$here/mazesolve-bin" "$@"
status=$?
# 133 and 134 are the signals that Chromium aborts with.
if [ $status != 133 ] && [ $status != 134 ] || [ -u "$helper" ] || unshare -Ur true 2>/dev/null; then
  exit $status
fi

echo "Electron cannot start: this system forbids its sandbox, as AppArmor does from Ubuntu 24.04 on." >&2
if [ -n "$APPIMAGE" ]; then
  echo "An AppImage cannot be mended. Install the .deb, which can use the sandbox." >&2
else
  echo "To mend that, run:" >&2
  echo "  sudo chown root '$helper' && sudo chmod 4755 '$helper'" >&2
fi
echo "Meanwhile the browser edition is at http://127.0.0.1:$port/"
xdg-open "http://127.0.0.1:$port/" >/dev/null 2>&1 &
exec python3 -m http.server --bind 127.0.0.1 --directory "$here/resources/app.asar.unpacked/out/renderer" "$port"
