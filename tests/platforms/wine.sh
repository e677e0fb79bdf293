#!/usr/bin/env bash
# Under Wine: the command line's output and statuses, and the window through entering, solving, saving and reopening.
set -euo pipefail
program=$1
# shellcheck source=tests/driving.sh
source "$(dirname "$0")/../driving.sh"
export WINEPREFIX=$home/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
# This ends the processes of our own prefix alone.
trap 'wineserver --kill --wait || true; jobs -p | xargs -r kill 2>/dev/null; wait; rm -rf "$home"' EXIT

openbox >/dev/null 2>&1 &
poll xdotool get_num_desktops
wineboot --init >/dev/null 2>&1
x86_64-w64-mingw32-gcc -Wall -Wextra -Werror -shared -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll" \
    "$(dirname "$0")/process_prng.c"

answer() {
    local status=0
    wine "$program" "$@" 2>/dev/null || status=$?
    echo "status $status"
}
diff <(answer check <<<"$puzzle") <(printf 'unique\t%s\nstatus 0\n' "$solution")
diff <(answer solve "82${puzzle:2}") <(printf 'none\nstatus 1\n')
diff <(answer solve missing.txt) <(echo "status 2")

# `start` gives it a console of its own, as a double click does. A subcommand that waits for input keeps that.
has_console() { xdotool search --onlyvisible --class conhost; }
has_no_console() { ! has_console; }
wine start /unix "$program" solve
poll has_console
wineserver --kill --wait
wine start /unix "$program"
poll focus --name 'everyday.*Sudoscope'
poll has_no_console

xdotool key ctrl+n
xdotool type --delay 40 "${puzzle//./0}"
poll board_is "$puzzle"
xdotool key ctrl+Return
poll board_is "$solution"
xdotool key Escape ctrl+s
poll focus --name '^Save$'
sleep 1
xdotool key Home shift+End
xdotool type --delay 40 'C:\entered'
xdotool key Return
poll grep -q '"8\.\.\.\.\.\.\.\."' "$WINEPREFIX/drive_c/entered.ron"
poll focus --name 'entered.*Sudoscope'
xdotool key ctrl+q
has_closed() { ! xdotool search --onlyvisible --name Sudoscope; }
poll has_closed

wine "$program" 'C:\entered.ron' &
poll focus --name 'entered.*Sudoscope'
poll board_is "$puzzle"
echo "Under Wine it answered, and the window entered, solved, saved and reopened a puzzle."
