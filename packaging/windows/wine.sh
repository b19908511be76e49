#!/usr/bin/env bash
# Builds the Windows installer on Debian, as root, and checks it in a fresh Wine prefix.
# It needs micromamba on the PATH, and installs the rest. `--no-check` only builds, and `--test`
# only runs the test suite, with any further arguments for pytest.
# $PACGUI_OLDER may name the setup program of an earlier release, to check the upgrade from it.
set -euo pipefail
# shellcheck source=packaging/rig.sh
source "$(dirname "$0")/../rig.sh"
[[ ${1:---test} =~ ^--(no-check|test)$ ]] || fail "the options are --no-check and --test"

# Debian 12's Wine 8 cannot show a window of Qt 6.8 or later, so this is Debian 13's Wine 10.
root=$cache/wine
debian trixie "$root" wine wine64 nsis python3 xvfb xauth xdotool x11-apps netpbm fonts-liberation

if [[ ! -e $root/opt/python/complete ]]; then
    command -v micromamba >/dev/null || fail "micromamba is needed to fetch Python for Windows"
    rm -rf "$root/opt/python"
    micromamba create --yes --quiet --prefix "$root/opt/python" --platform win-64 \
        --override-channels --channel conda-forge python=3.11
    rm -rf "${root:?}/opt/python/lib" # made for Linux, and Windows would confuse it with Lib
    touch "$root/opt/python/complete"
fi

pins=$(cat "$checkout"/packaging/{,windows/}requirements.txt | sha256sum)
if [[ $(cat "$root/opt/wheels/pins" 2>/dev/null) != "$pins" ]]; then
    python3 -m pip download --quiet --no-deps --only-binary :all: --platform win_amd64 \
        --python-version 3.11 --dest "$root/opt/wheels" \
        --requirement "$checkout/packaging/windows/requirements.txt"
    echo "$pins" >"$root/opt/wheels/pins"
fi

rm -rf "$root/src"
mkdir "$root/src"
tar -C "$checkout" --exclude __pycache__ -c pacgui packaging pyproject.toml README.md \
    assets docs scripts tests | tar -C "$root/src" -x
[[ ! -v PACGUI_OLDER ]] || cp "$PACGUI_OLDER" "$root/src/older.exe"
with_display() {
    rm -f "$root/tmp/.X30-lock"
    offline "$root" xvfb-run -n 30 -s "-screen 0 1366x800x24 -noreset -fbdir /tmp" "$@"
}

if [[ ${1:-} == --test ]]; then
    mapfile -t tools < <(cd "$checkout" && python3 -c 'import tomllib
print(*tomllib.load(open("pyproject.toml", "rb"))["project"]["optional-dependencies"]["test"], sep="\n")')
    python3 -m pip wheel --quiet --wheel-dir "$root/opt/test-wheels" odfpy # it has no wheel
    python3 -m pip download --quiet --only-binary :all: --platform win_amd64 --python-version 3.11 \
        --find-links "$root/opt/test-wheels" --dest "$root/opt/test-wheels" \
        "${tools[@]}" hatchling editables
    with_display bash /src/packaging/windows/test-in-wine.sh "${@:2}"
    exit
fi
with_display bash /src/packaging/windows/build-in-wine.sh
if [[ $# == 0 ]]; then
    with_display bash /src/packaging/windows/check-in-wine.sh
    mkdir -p "$checkout/build/checked"
    cp "$root"/src/checked/* "$checkout/build/checked"
fi
mkdir -p "$checkout/dist"
cp --verbose "$root"/src/dist/*.exe "$checkout/dist"
