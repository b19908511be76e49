#!/usr/bin/env bash
# Run by wine.sh: installs, uses, upgrades and uninstalls in a prefix that has never seen Python.
set -euo pipefail
cd /src
WINEPREFIX=/opt/checking system=windows results=/src/checked
rm -rf "$WINEPREFIX"
mkdir -p "$results"
# shellcheck source=packaging/windows/prefix.sh
source packaging/windows/prefix.sh
# shellcheck source=packaging/checking.sh
source packaging/checking.sh

# A new Windows has no Visual C++ runtime, so Wine's stand-in for it must not be used.
WINEDLLOVERRIDES+=";vcruntime140,vcruntime140_1,msvcp140,msvcp140_1,msvcp140_2=n"
setup=$(echo /src/dist/*-setup.exe)
profile=$WINEPREFIX/drive_c/users/root
app=$profile/AppData/Local/Programs/pacgui
shortcut="$profile/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/pacgui.lnk"
key='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\pacgui'
registered() { wine reg query "$key" /v DisplayVersion 2>/dev/null | grep -q "${1:-REG_SZ}"; }
pacgui() { wine "$app/pacgui.exe" "$@" 2>&1 | tr -d '\r'; }

step "Install an older version silently, then upgrade"
older=$([[ -e /src/older.exe ]] && echo /src/older.exe || echo "$setup")
wine "$older" /S
with_window turn_dark wine "$app/pacgui-window.exe"
pacgui export packaging/check-scene.toml before.csv
wineserver --wait
touch "$app/_internal/stale.dll" "$app/my lesson.toml"
wine reg add "$key" /v DisplayVersion /d 0.0.1 /f >/dev/null
wine "$setup" /S
expect "the older version's file to be gone" test ! -e "$app/_internal/stale.dll"
with_window is_dark wine "$app/pacgui-window.exe"
version=$(pacgui --version)
expect "the version in the list of programs" registered "${version#pacgui }"
expect "a Start-menu entry" test -s "$shortcut"

step "Use it"
pacgui --self-test
wine "$app/pacgui-window.exe" --self-test windowed.txt >/dev/null
expect "the program with no console to pass too" grep -q ' 0 failed' windowed.txt
expect "a command to print" grep -qi error <(pacgui report packaging/check-scene.toml)
pacgui export packaging/check-scene.toml checked/windows-points.csv
expect "the older version's points" cmp before.csv checked/windows-points.csv
from_the_start_menu() { wine start /unix "$shortcut" && wineserver --wait; }
with_window drag from_the_start_menu
refuses_to_upgrade() { expect "no upgrade while it runs" not wine "$setup" /S; }
with_window refuses_to_upgrade wine "$app/pacgui-window.exe"
wineserver --wait
wineserver --persistent=5 # as Windows would be, the system is up before the app starts
python3 packaging/first_frame.py /tmp/Xvfb_screen0 wine "$app/pacgui-window.exe"

step "Open a file as Explorer does"
cp packaging/check-scene.toml "my scene.pacgui"
# Windows joins the user's file types with the machine's, and Wine looks only at the machine's.
for type in .pacgui pacgui.Document; do
    wine reg copy "HKCU\\Software\\Classes\\$type" "HKLM\\Software\\Classes\\$type" /s /f >/dev/null
done
by_double_click() { wine start /unix "/src/my scene.pacgui" && wineserver --wait; }
title="my scene.pacgui.*" with_window true by_double_click
claims() { wine reg query "HKCU\\Software\\Classes\\$1" >/dev/null 2>&1; }
expect "pacgui to leave .toml files alone" not claims .toml

step "Uninstall"
wine "$app/uninstall-pacgui.exe" /S
wineserver --wait
expect "only the user's own file to be left" test "$(ls -A "$app")" = "my lesson.toml"
expect "no Start-menu entry" test ! -e "$shortcut"
expect "no entry in the list of programs" not registered
expect "no file type" not claims .pacgui
step "All passed. The screenshots are in build/checked"
