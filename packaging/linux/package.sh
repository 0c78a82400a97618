#!/usr/bin/env bash
# Takes the game from build/, and writes there a Debian package, an archive that runs anywhere, and the source of the
# LGPL libraries that the archive includes.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=packaging/common.sh
source packaging/common.sh

declare -r NAME=gabion-$VERSION-linux
declare -r STAGE=$PWD/build/stage/$NAME
declare -r LIBRARIES=$STAGE/lib/gabion OPENAL=$WORK/linux-openal

# Every system has these, and its drivers need its own.
declare -r LEFT_OUT='^(ld-linux|libc\.|libm\.|libmvec|libdl\.|libpthread|librt\.|libstdc\+\+|libgcc_s|libGL|libOpenGL|libX11|libxcb|libXau|libXdmcp|libudev)'
# The drivers may load these too, so the archive's copies are used only where the system has none.
declare -r SPARE='^(libX|libz\.|libzstd|libbsd|libmd\.|libcap|libbz2|liblzma|libcrypto)'
# shellcheck disable=SC2016
declare -r SEARCH='/usr/lib/x86_64-linux-gnu:/usr/lib64:/usr/lib:$ORIGIN/../spare'

make_debian_package() {
  rm -rf build/notices
  add_notices build/notices "${COMPILED_IN[@]}" "${FONTS[@]}"
  cpack --config build/CPackConfig.cmake -B build >&2
}

# The archive has Debian 13's OpenAL Soft, built here. It finds ALSA or PulseAudio when it runs and links to neither.
build_openal() {
  [[ ! -e $OPENAL/prefix/lib/libopenal.so.1 ]] || return 0
  echo "Building OpenAL Soft for the archive" >&2
  rm -rf "$OPENAL"
  mkdir -p "$OPENAL/openal-soft"
  (cd "$OPENAL/openal-soft" && fetch_source trixie openal-soft && dpkg-source --no-check --no-copy --extract ./*.dsc ../tree) >"$OPENAL/log"
  cmake -S "$OPENAL/tree" -B "$OPENAL/build" -G Ninja -DCMAKE_BUILD_TYPE=MinSizeRel "-DCMAKE_INSTALL_PREFIX=$OPENAL/prefix" \
    -DCMAKE_INSTALL_LIBDIR=lib -DALSOFT_{UTILS,EXAMPLES,EMBED_HRTF_DATA,BACKEND_SNDIO}=OFF -DALSOFT_REQUIRE_{ALSA,PULSEAUDIO}=ON >>"$OPENAL/log"
  cmake --build "$OPENAL/build" --target install/strip >>"$OPENAL/log"
}

# Prints the path of each of the system's libraries that it has copied.
copy_libraries() {
  local name path folder
  LD_LIBRARY_PATH=$OPENAL/prefix/lib ldd "$STAGE"/bin/* | awk '$2 == "=>" { print $1, $3 }' | sort -u | while read -r name path; do
    [[ ! $name =~ $LEFT_OUT ]] || continue
    folder=own
    [[ ! $name =~ $SPARE ]] || folder=spare
    install -Dm644 "$path" "$LIBRARIES/$folder/$name"
    patchelf --set-rpath "\$ORIGIN/../own:$SEARCH" "$LIBRARIES/$folder/$name"
    [[ $path == "$OPENAL"/* ]] || echo "$path"
  done
  patchelf --set-rpath "\$ORIGIN/../lib/gabion/own:${SEARCH/../..\/lib\/gabion}" "$STAGE"/bin/*
}

# Takes the paths of libraries. A notice that so much as names the LGPL counts.
gather_lgpl_source() {
  local path package
  local -r release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release) sources=$WORK/linux-sources
  local -a wanted=()
  for path in "$@"; do
    package=$(package_of "$path")
    grep -qE 'LGPL|(Lesser|Library) General' "/usr/share/doc/$package/copyright" || continue
    wanted+=("$(dpkg-query -W -f '${source:Package}=${source:Version}\n' "$package" | head -n 1)")
  done
  mapfile -t wanted < <(printf '%s\n' "${wanted[@]}" | sort -u)
  for package in "${wanted[@]}"; do
    mkdir -p "$sources/$package"
    (cd "$sources/$package" && fetch_source "$release" "$package") ||
      { echo "Debian no longer has the source of $package. Upgrade that package, and try again." >&2 && exit 1; }
  done
  tar -cf "build/$NAME-lgpl-source.tar" --owner=0 --group=0 packaging/common.sh packaging/linux/package.sh \
    -C "$OPENAL" openal-soft -C "$sources" "${wanted[@]}"
}

make_archive() {
  local -r notices=$STAGE/share/doc/gabion/notices
  local listed
  local -a copied
  rm -rf build/stage
  cmake --install build --prefix "$STAGE" --strip >/dev/null
  listed=$(copy_libraries)
  mapfile -t copied <<<"$listed"
  ln -s bin/gabion bin/gabion-cli "$STAGE"
  cp LICENSE README.md "$STAGE"
  add_notices "$notices" "${copied[@]}"
  cp "$OPENAL/tree/debian/copyright" "$notices/openal-soft.txt"
  add_common_licences "$notices"
  cat >"$notices/README.txt" <<EOF
Gabion includes the work of others, and this folder has the notice of each.

The libraries in lib/gabion are built from Debian's sources. You may replace them with builds of your own. The source of those under
the GNU LGPL is in $NAME-lgpl-source.tar, which is offered beside this download.
EOF
  tar -cJf "build/$NAME.tar.xz" --owner=0 --group=0 -C build/stage "$NAME"
  gather_lgpl_source "${copied[@]}"
}

make_debian_package
build_openal
make_archive
ls -sh build/gabion_"$VERSION"*.deb "build/$NAME"{.tar.xz,-lgpl-source.tar}
