#!/usr/bin/env bash
# Opens a file through the real dialog, solves it, and finds it again after a kill.
set -euo pipefail
program=$1
# shellcheck source=tests/driving.sh
source "$(dirname "$0")/driving.sh"
# Without a session bus there is no portal, so the dialog is zenity's.
export DBUS_SESSION_BUS_ADDRESS=unix:path=$home/none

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
# The note of what to reopen is written next. Killed before that, the work is only offered under Unsaved work.
poll grep -q "$(basename "$home"/sudoscope/recovery/*.ron .ron)" "$home/sudoscope/last.ron"
kill -KILL $app
wait $app 2>/dev/null || true

"$program" &
poll focus --name 'newspaper.*Sudoscope'
poll board_is "81${puzzle:2}"
echo "The real window opened, solved and recovered a puzzle."
