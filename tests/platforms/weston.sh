#!/usr/bin/env bash
# Under Weston: the window's title, the system's theme, and entering, solving and saving. It needs a session bus of its own.
set -euo pipefail
program=$1
# shellcheck source=tests/driving.sh
source "$(dirname "$0")/../driving.sh"
export XDG_RUNTIME_DIR=$home WAYLAND_DISPLAY=trial

# A stand-in for the desktop portal, which says that the system is dark.
portal=(org.freedesktop.portal.Desktop /org/freedesktop/portal/desktop org.freedesktop.portal.Settings)
mock() { gdbus call --session --dest "${portal[0]}" --object-path "${portal[1]}" --method "org.freedesktop.DBus.Mock.$1" "${@:2}"; }
/usr/bin/python3 -m dbusmock "${portal[@]}" >/dev/null &
gdbus wait --session --timeout 60 "${portal[0]}"
mock AddMethod "${portal[2]}" ReadOne ss v 'ret = dbus.UInt32(1)' >/dev/null

openbox >/dev/null 2>&1 &
poll xdotool get_num_desktops
weston --backend=x11-backend.so --use-pixman --socket=$WAYLAND_DISPLAY --width=1380 --height=900 >/dev/null 2>&1 &
poll test -S "$home/$WAYLAND_DISPLAY"
poll focus --class 'Weston Compositor'

# Of the middle of the screen. Weston's own background is grey.
brightness() { import -window root -gravity center -crop 60%x60%+0+0 -colorspace Gray -format '%[fx:int(100 * mean)]' info:; }
is_dark() { (($(brightness) < 25)); }
is_light() { (($(brightness) > 80)); }
is_grey() { ! is_dark && ! is_light; }
poll is_grey
"$program" convert --to ron "${puzzle//[1-9]/.}" >"$home/entered.ron"
env -u DISPLAY "$program" "$home/entered.ron" &
poll is_dark
mock EmitSignal "${portal[2]}" SettingChanged ssv '[<"org.freedesktop.appearance">, <"color-scheme">, <uint32 2>]' >/dev/null
poll is_light

# The window's own frame draws the title, which gains a dot with the first edit. Maximised, that frame is at the top.
xdotool key super+shift+m
title() { import -window "$(xdotool getactivewindow)" -crop 600x28+390+36 -format '%#' info:; }
sleep 3
before=$(title)
xdotool type --delay 40 "${puzzle//./0}"
title_has_changed() { [ "$(title)" != "$before" ]; }
poll title_has_changed

# Save keeps the step that is on show, and the last of this run is known.
xdotool key ctrl+Return
is_saved_at_the_end() { xdotool key ctrl+s && grep -q "step: $(("$("$program" trace "$puzzle" | wc -l)"))" "$home/entered.ron"; }
poll is_saved_at_the_end
[ "$("$program" convert --to line "$home/entered.ron")" = "$puzzle" ]
echo "Under Weston the window showed its title, followed the theme, and entered, solved and saved a puzzle."
