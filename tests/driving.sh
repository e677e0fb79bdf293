# shellcheck shell=bash
# What the scripts that drive a real window share. Each needs an X server of its own.

# shellcheck disable=SC2034
puzzle=8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..
# shellcheck disable=SC2034
solution=812753649943682175675491283154237896369845721287169534521974368438526917796318452

home=$(mktemp -d)
trap 'jobs -p | xargs -r kill 2>/dev/null; wait; rm -rf "$home"' EXIT
export XDG_DATA_HOME=$home XDG_CONFIG_HOME=$home

poll() {
    local deadline=$((SECONDS + 60))
    until "$@" >/dev/null 2>&1; do
        ((SECONDS < deadline)) || { echo "never came true: $*" >&2; exit 1; }
        sleep 0.2
    done
}
focus() { xdotool search --onlyvisible "$@" windowactivate && [ "$(xdotool getactivewindow)" = "$(xdotool search --onlyvisible "$@" | tail -1)" ]; }
board_is() { xdotool key ctrl+c && [ "$(timeout 2 xclip -o -selection clipboard)" = "$1" ]; }
