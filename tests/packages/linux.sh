#!/usr/bin/env bash
# Plays from the archive in bare Debian 12 and 13 systems that have only X and Mesa added, and installs the Debian
# package in the one that it was made for. The systems are made in build-bare, and are kept.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=tests/packages/common.sh
source tests/packages/common.sh

ARCHIVE=$(echo build/gabion-*-linux.tar.xz)
OWN_RELEASE=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
declare -r ARCHIVE OWN_RELEASE

# Takes a system's folder and a shell script. The mounts belong to a namespace, which has no network but loopback.
# xvfb-run never hears from its server if it is the namespace's first process, so timeout is.
inside() {
  # shellcheck disable=SC2016
  unshare --mount --net --pid --fork bash -ec '
    ip link set lo up
    mount -t proc proc "$1/proc"
    mount --rbind /dev "$1/dev"
    exec env -i HOME=/tmp/home PATH=/usr/sbin:/usr/bin:/sbin:/bin LANG=C.UTF-8 chroot "$1" timeout 300 bash -ec "$2"' - "$1" "$2"
}

check_size "$ARCHIVE"
check_size "$(echo build/gabion_*.deb)"
mkdir -p build-bare
HOME=$PWD/build-bare xvfb-run -a -s '-screen 0 1280x720x24' build/gabion "${NIGHT[@]}" --screenshot build-bare/night.png
for release in bookworm trixie; do
  root=$PWD/build-bare/$release
  if [[ ! -e $root/made ]]; then
    rm -rf --one-file-system "$root"
    debootstrap --variant=minbase "$release" "$root" >/dev/null
    chroot "$root" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends xvfb xauth libgl1 libgl1-mesa-dri >/dev/null
    touch "$root/made"
  fi
  rm -rf "${root:?}"/tmp/*
  mkdir "$root/tmp/Jeux d’été"
  tar -xf "$ARCHIVE" -C "$root/tmp/Jeux d’été" --strip-components=1
  check "$release: the window draws a night" inside "$root" \
    "xvfb-run -s '-screen 0 1280x720x24' /tmp/Jeux*/gabion ${NIGHT[*]} --screenshot /tmp/night.png"
  check "$release: it is the night that this system draws" look_alike "$root/tmp/night.png" build-bare/night.png
  # shellcheck disable=SC2016
  check "$release: the window plays with no sound device, and saves when it is closed" inside "$root" \
    'xvfb-run -s "-screen 0 1280x720x24" timeout --preserve-status 20 /tmp/Jeux*/gabion skirmish; ls $HOME/.local/share/gabion/saves/*.save'
  check "$release: a modded game is recorded and verified" inside "$root" \
    '/tmp/Jeux*/gabion-cli run winter-war/1 --mod winter-war --bot steady --record /tmp/a.replay; /tmp/Jeux*/gabion-cli verify /tmp/a.replay'
done

declare -r COPY=$PWD/build-bare/with-package
rm -rf --one-file-system "$COPY"
cp -a "build-bare/$OWN_RELEASE" "$COPY"
cp build/gabion_*.deb "$COPY/tmp/gabion.deb"
check "the Debian package installs" chroot "$COPY" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends /tmp/gabion.deb
check "it plays" inside "$COPY" "xvfb-run -s '-screen 0 1280x720x24' gabion tutorial --screenshot /tmp/tutorial.png"
rm -rf --one-file-system "$COPY"

c++ -O1 tests/packages/empty_window.cpp -lsfml-window -lsfml-system -lGL -o build-bare/empty-window
HOME=$PWD/build-bare xvfb-run -a -s '-screen 0 1280x720x24' hyperfine --warmup 1 --runs 7 --export-json build-bare/start.json \
  build-bare/empty-window 'build/gabion --screenshot build-bare/menu.png' >/dev/null
jq -r '.results | "An empty window takes \(.[0].median) s, and the menu \(.[1].median) s. The target is \(2 * .[0].median + 1)."' build-bare/start.json
