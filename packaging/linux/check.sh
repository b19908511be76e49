#!/usr/bin/env bash
# Installs the .deb and unpacks the .tar.xz of dist/ in a minimal Debian with no Python and no fonts
# for Thai, and uses them there as an ordinary user. Run as root. The argument is Debian's suite.
# $PACGUI_OLDER may name the .deb of an earlier release, from which the upgrade is then checked.
set -euo pipefail
# shellcheck source=packaging/rig.sh
source "$(dirname "$0")/../rig.sh"
# shellcheck source=packaging/checking.sh
source "$checkout/packaging/checking.sh"
suite=${1:-bookworm} system=linux results=$checkout/build/checked
version=$(cd "$checkout/packaging" && python3 -c 'import project; print(project.VERSION)')
deb=$checkout/dist/pacgui_${version}_amd64.deb
[[ -e $deb ]] || fail "$deb is missing: run packaging/build.py first"

debian "$suite" "$cache/$suite"
# The X server stays outside, where its libraries cannot stand in for a missing dependency.
apt-get install -qq --yes --no-install-recommends xvfb xdotool x11-apps netpbm >/dev/null
scratch=$(mktemp -d "$cache/check-XXXXXX")
root=$scratch/root
export DISPLAY=:${PACGUI_CHECK_DISPLAY:-31}
Xvfb "$DISPLAY" -screen 0 1366x800x24 -noreset -fbdir "$scratch" 2>/dev/null &
xvfb=$!
trap 'kill $xvfb; rm -rf --one-file-system "$scratch"' EXIT
cp -a "$cache/$suite" "$root"
mkdir -p "$results"
inside "$root" useradd --create-home --uid 1000 student
student=(chroot --userspec 1000:1000 "$root" env -i --chdir /home/student
    HOME=/home/student LANG=C.UTF-8 PATH=/usr/bin "DISPLAY=$DISPLAY")
student=(unshare --mount --pid --fork --kill-child "--mount-proc=$root/proc" "${student[@]}")
apt_get() { inside "$root" apt-get -qq --yes -o Dpkg::Use-Pty=0 --no-install-recommends "$@" >/dev/null; }

step "Install an older version, then upgrade"
dpkg-deb --raw-extract "${PACGUI_OLDER:-$deb}" "$scratch/older"
[[ -v PACGUI_OLDER ]] || sed -i 's/^Version: .*/Version: 0.0.1/' "$scratch/older/DEBIAN/control"
touch "$scratch/older/opt/pacgui/_internal/stale"
dpkg-deb -Znone --build "$scratch/older" "$root/tmp/older.deb" >/dev/null
cp "$deb" "$root/tmp/pacgui.deb"
apt_get update
apt_get install /tmp/older.deb
expect "the older version's file" test -e "$root/opt/pacgui/_internal/stale"
cp "$checkout/packaging/check-scene.toml" "$root/home/student"
"${student[@]}" pacgui --self-test | tail -1
expect "the self-test to leave no settings" test ! -e "$root/home/student/.config/pacgui"
"${student[@]}" pacgui export check-scene.toml before.csv
with_window turn_dark "${student[@]}" pacgui
apt_get install /tmp/pacgui.deb
with_window is_dark "${student[@]}" pacgui
expect "that file to be gone" test ! -e "$root/opt/pacgui/_internal/stale"
expect "the new version" test "$("${student[@]}" pacgui --version)" = "pacgui $version"
expect "no Python" not compgen -G "$root/usr/bin/python*"
expect "a menu entry" test -s "$root/usr/share/applications/pacgui.desktop"
expect "an icon" test -s "$root/usr/share/icons/hicolor/48x48/apps/pacgui.png"

step "Use it"
"${student[@]}" pacgui --self-test
"${student[@]}" env -u DISPLAY pacgui export check-scene.toml points.csv
expect "the older version's points" cmp "$root"/home/student/{before,points}.csv
cp "$root/home/student/points.csv" "$results/linux-points.csv"
with_window drag "${student[@]}" pacgui
in_thai() { screenshot linux-thai; }
with_window in_thai "${student[@]}" LANGUAGE=th LC_MESSAGES=th_TH.UTF-8 pacgui
python3 "$checkout/packaging/first_frame.py" "$scratch/Xvfb_screen0" "${student[@]}" pacgui

step "Open a file as a file manager does"
apt_get install shared-mime-info desktop-file-utils libglib2.0-bin
"${student[@]}" cp check-scene.toml "my scene.pacgui"
type_of() { "${student[@]}" gio info -a standard::content-type "$1" | awk 'END { print $2 }'; }
opens() { "${student[@]}" gio mime "$(type_of "$1")" | grep -q pacgui.desktop; }
expect "pacgui to open its own files" opens "my scene.pacgui"
expect "pacgui to leave .toml files alone" not opens check-scene.toml
# The pipe stays open until the app has ended.
title="my scene.pacgui.*" with_window true "${student[@]}" sh -c 'gio open my*.pacgui | cat'

step "Uninstall"
apt_get purge pacgui
left=$(cd "$root" && find . -iname '*pacgui*' -not -path './home/*' -not -path './tmp/*')
expect "nothing left outside the home folder" test -z "$left"

step "The archive, from a folder with a space in its name"
"${student[@]}" mkdir "my apps"
tar -C "$root/home/student/my apps" -xf "$checkout/dist/pacgui-$version-linux-x86_64.tar.xz"
"${student[@]}" "my apps/pacgui/pacgui" --self-test | tail -1
step "All passed. The screenshots are in $results"
