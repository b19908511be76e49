# shellcheck shell=bash
# What the checks of the installers share. They set $results, and have Xvfb on $DISPLAY.

step() { printf '\n== %s\n' "$1"; }

# expect WHAT COMMAND...
expect() {
    local what=$1
    shift
    if ! "$@"; then
        echo "FAILED: expected $what" >&2
        exit 1
    fi
    echo "ok     $what"
}

not() { ! "$@"; }

screenshot() { xwd -root -silent | xwdtopnm -quiet | pamdepth 255 | pnmtopng >"${results:?}/$1.png"; }

# with_window NAME COMMAND...: starts the app, does what the function NAME does, and quits it.
# $title is what stands before the app's name in the window's title.
with_window() {
    local action=$1 app
    shift
    "$@" &
    app=$!
    window=$(timeout 60 xdotool search --sync --onlyvisible --name "^${title:-}pacgui$" | head -1)
    sleep 3
    xdotool windowfocus "$window"
    "$action"
    xdotool windowfocus "$window" sleep 0.5 key ctrl+q
    expect "the window to close without an error" wait "$app"
}

# Drags the target from inside, with screenshots before and after.
drag() {
    xdotool mousemove --window "$window" 330 360 sleep 0.5
    screenshot "${system:?}-opened"
    xdotool mousedown 1 sleep 0.2 mousemove --window "$window" 360 340 sleep 0.2 \
        mousemove --window "$window" 400 300 sleep 0.2 mouseup 1 sleep 1
    screenshot "$system-dragged"
    expect "a drag to change the picture" \
        not cmp --quiet "$results/$system-opened.png" "$results/$system-dragged.png"
}

# What an upgrade must keep: a setting, made in the older version's window.
turn_dark() { xdotool key ctrl+d sleep 1; }

is_dark() {
    screenshot "$system-upgraded"
    local brightness
    brightness=$(pngtopnm "$results/$system-upgraded.png" | pamcut 300 200 400 300 | pamsumm -mean -brief)
    expect "the older version's dark theme" test "${brightness%.*}" -lt 100
    turn_dark
}
