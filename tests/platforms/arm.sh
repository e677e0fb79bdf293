#!/usr/bin/env bash
# Under qemu: a build for 64-bit Arm answers as the native one does. Lists of classic puzzles take the vector path.
set -euo pipefail
native=$1
arm=$2
puzzles=$(mktemp)
trap 'rm "$puzzles"' EXIT

agree() {
    local expected
    expected=$("$native" "$@" 2>/dev/null || true)
    [ -n "$expected" ] || { echo "no answer to: $*" >&2; exit 1; }
    diff <(echo "$expected") <(qemu-aarch64 -L /usr/aarch64-linux-gnu "$arm" "$@" 2>/dev/null) | head
}

agree generate --count 48 --seed 1
"$native" generate --count 400 --seed 1 >"$puzzles" 2>/dev/null
agree check "$puzzles"
agree rate "$(head -1 "$puzzles")" "$(tail -1 "$puzzles")"
agree trace --algorithm group --seed 7 --limit 5000 "$(head -1 "$puzzles")"
agree generate --rules killer --size 6 --seed 3
# With a given less they have several solutions, and with another in its place mostly none.
sed -i -e '1~2s/[1-9]/./' -e '2~2s/[1-9]/5/' "$puzzles"
agree count --limit 10  "$puzzles"
echo "On Arm the engine gave the same answers, and seeds the same runs."
