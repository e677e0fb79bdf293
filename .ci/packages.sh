# shellcheck shell=bash
# Debian's packages, for the scripts beside this one.

# What the window loads, and what drives it.
# shellcheck disable=SC2034
WINDOW_PACKAGES=(
    libx11-6 libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 libfontconfig1 libgl1 libglx-mesa0 libgl1-mesa-dri zenity
    xvfb xauth openbox xdotool xclip
)

install_packages() {
    dpkg --status "$@" >/dev/null 2>&1 && return
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "$@"
}
