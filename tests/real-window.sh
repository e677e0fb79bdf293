#!/usr/bin/env bash
# Opens a file through the real dialog, solves it, and finds it again after a kill. It needs an X server of its own.
set -euo pipefail
program=$1
puzzle=8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..
solution=812753649943682175675491283154237896369845721287169534521974368438526917796318452

home=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null; wait; rm -rf "$home"' EXIT
# Without a session bus there is no portal, so the dialog is zenity's.
export XDG_DATA_HOME=$home XDG_CONFIG_HOME=$home DBUS_SESSION_BUS_ADDRESS=unix:path=$home/none

poll() {
    local deadline=$((SECONDS + 60))
    until "$@" >/dev/null 2>&1; do
        ((SECONDS < deadline)) || { echo "never came true: $*" >&2; exit 1; }
        sleep 0.2
    done
}
focus() { xdotool search --onlyvisible "$@" windowactivate && [ "$(xdotool getactivewindow)" = "$(xdotool search --onlyvisible "$@" | tail -1)" ]; }
board_is() { xdotool key ctrl+c && [ "$(timeout 2 xclip -o -selection clipboard)" = "$1" ]; }
# A dialog drops keys until it is ready, so the name is typed until the entry gives it back.
name_is_typed() {
    xdotool key ctrl+l ctrl+a && xdotool type "$1" && xdotool key ctrl+a ctrl+c
    [ "$(timeout 2 xclip -o -selection clipboard)" = "$1" ]
}
dialog_is_answered() { xdotool search --onlyvisible --name "newspaper.*Sudoscope" || ! { focus --class zenity && xdotool key Return; true; }; }

openbox >/dev/null 2>&1 &
poll xdotool get_num_desktops
"$program" &
app=$!
poll focus --name 'everyday.*Sudoscope'

fold -w 9 <<<"$puzzle" >"$home/newspaper.txt"
xdotool key ctrl+o
poll focus --class zenity
poll name_is_typed "$home/newspaper.txt"
poll dialog_is_answered
poll focus --name 'newspaper.*Sudoscope'
poll board_is "$puzzle"

xdotool key ctrl+Return
poll board_is "$solution"
xdotool key Escape 8 1
# A file that is still being written has another ending, and a kill would rightly lose it.
poll grep -rq --include='*.ron' '81\.\.\.\.\.\.\.' "$home/sudoscope/recovery"
# The note of what to reopen is written next. Killed before that, the work is only offered under Unsaved Work.
poll grep -q "$(basename "$home"/sudoscope/recovery/*.ron .ron)" "$home/sudoscope/last.ron"
kill -KILL $app
wait $app 2>/dev/null || true

"$program" &
poll focus --name 'newspaper.*Sudoscope'
poll board_is "81${puzzle:2}"
echo "The real window opened, solved and recovered a puzzle."
