#!/usr/bin/env bash
# Installs the game under wine, in a folder with a space and an accent in its name, and plays it against the Linux build.
# It runs in namespaces of its own, so it has no network but loopback, and nothing that it starts outlives it.
set -euo pipefail
cd "$(dirname "$0")/../.."
if [[ ${1:-} != inside ]]; then
  # xvfb-run never hears from its server if it is the namespace's first process, so timeout is.
  exec unshare --net --pid --fork --kill-child --mount-proc timeout 1800 \
    xvfb-run -a -s '-screen 0 1280x720x24' bash tests/packages/windows.sh inside
fi
ip link set lo up
# shellcheck source=tests/packages/common.sh
source tests/packages/common.sh

declare -r TRIAL=$PWD/build-windows/trial LINUX=$PWD/build
declare -rx WINEPREFIX=$TRIAL/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8 HOME=$TRIAL/home
declare -r GAME="$WINEPREFIX/drive_c/Jeux été/Gabion"

windows_cli() { wine "$GAME/gabion-cli.exe" "$@"; }
linux_cli() { "$LINUX/gabion-cli" "$@"; }
checksum() { "$@" --json | jq -er .checksum; }
same() { [[ -n $1 && $1 == "$2" ]]; }
has_quick_save() { xdotool mousemove 640 360 key F5 && ls "$WINEPREFIX"/drive_c/users/*/"Saved Games/Gabion/saves/Quick save.save"; }
has_saved_itself() { ls "$WINEPREFIX"/drive_c/users/*/"Saved Games/Gabion/saves/Five nights"*.save; }
has_logged() { grep -rq "$1" "$WINEPREFIX"/drive_c/users/*/"Saved Games/Gabion/logs"; }

rm -rf "$TRIAL"
mkdir -p "$HOME" "$TRIAL/Партии 戦"
cd "$TRIAL/Партии 戦"
check_size "$(echo "$LINUX"/gabion-*-windows.zip)"
check_size "$(echo "$LINUX"/gabion-*-setup.exe)"
wineboot --init 2>/dev/null
# The installer offers the folder that it finds here.
wine reg add 'HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Gabion' /v InstallLocation /d 'C:\Jeux été\Gabion' >/dev/null
wine "$LINUX"/gabion-*-setup.exe /S
check "the installer has put the game there" test -e "$GAME/gabion.exe"

check "the window draws a night" wine "$GAME/gabion.exe" "${NIGHT[@]}" --screenshot ночь.png
"$LINUX/gabion" "${NIGHT[@]}" --screenshot linux.png
check "it is the night that Linux draws" look_alike ночь.png linux.png

windows_cli run five-nights --bot steady --ticks 600 --save 保存.save >/dev/null
SAVED=$(checksum windows_cli run 保存.save --bot steady --ticks 7400 --save 保存.save --record é.replay)
check "a game that is saved twice to one name loads" same "$SAVED" "$(checksum windows_cli inspect 保存.save)"
check "Linux opens that save" same "$SAVED" "$(checksum linux_cli inspect 保存.save)"
check "Linux verifies that replay" linux_cli verify é.replay
FRONTIER=$(checksum linux_cli run frontier --mod winter-war --bot steady --ticks 12000 --save linux.save --record linux.replay)
check "Windows opens Linux's save" same "$FRONTIER" "$(checksum windows_cli inspect linux.save)"
check "Windows verifies Linux's replay" windows_cli verify linux.replay
windows_cli pack winter-war --out зима❄️🎿.zip >/dev/null
check "the zip has the name that it was given" test -e зима❄️🎿.zip
check "Windows installs a mod" windows_cli install зима❄️🎿.zip

declare -ra SHARED=(--bind 127.0.0.1 --bot steady --json)
"$LINUX/gabion-cli" host skirmish --size 64 --players 3 --ticks 700 --port 27501 --name Host "${SHARED[@]}" >/dev/null 2>host.log &
declare -ri HOST=$!
windows_cli join 127.0.0.1:27501 --name Zoé "${SHARED[@]}" >windows.json 2>windows.log &
declare -ri WINDOWS=$!
check "a Windows player joins a Linux host" eventually 60 grep -q Zoé host.log
linux_cli join 127.0.0.1:27501 --name Third "${SHARED[@]}" >third.json 2>third.log &
declare -ri THIRD=$!
eventually 60 grep -q Third host.log
sleep 10
kill -KILL "$HOST"
wait "$WINDOWS" "$THIRD"
check "it takes over when the host dies" jq -e '.net.host_changes == 1 and .net.is_host and .net.resyncs == 0 and .tick == 700' windows.json
check "it ends on the checksum of the Linux player who followed it" same "$(jq -r .checksum windows.json)" "$(jq -r .checksum third.json)"

# Windows lays the account's associations over the machine's, and wine 8 does not.
wine reg copy 'HKCU\Software\Classes' 'HKLM\Software\Classes' /s /f >/dev/null
for file in 保存.save é.replay; do
  rm -rf "$WINEPREFIX"/drive_c/users/*/"Saved Games/Gabion/logs"
  wine start "$file" >/dev/null 2>&1 &
  check "$file opens by its association" eventually 90 has_logged 'Opened "Five nights"'
  [[ $file == é.replay ]] || check "the window saves in the user's own folder" eventually 60 has_quick_save
  if [[ $file == 保存.save ]]; then
    wine "$LINUX"/gabion-*-setup.exe /S || true
    check "the installer leaves a running game whole" test -e "$GAME/share/gabion/data/units.csv"
    wineboot --end-session 2>/dev/null || true
    check "logging off saves the game" eventually 30 has_saved_itself
  fi
  wineserver --kill || true
  wineserver --wait
done

for round in 1 2 3; do
  say "Round $round, in ms a tick for 10,000 soldiers: Linux $(linux_cli bench battle --ticks 600 --json | jq .tick_ms.mean)," \
    "Windows $(windows_cli bench battle --ticks 600 --json | jq .tick_ms.mean)"
done

echo mine >"$GAME/share/gabion/mods/notes.txt"
wine "$GAME/gabion-uninstall.exe" /S
wineserver --wait
check "uninstalling leaves only the player's own file" same "$(find "$GAME" -type f -printf %f)" notes.txt
