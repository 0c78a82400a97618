#!/usr/bin/env bash
# Cross-builds the game, and writes its zip, its installer and the source of its LGPL libraries to build/.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=packaging/common.sh
source packaging/common.sh

declare -rx GABION_PREFIX=$WORK/windows
declare -r BUILD=$PWD/build-windows NAME=gabion-$VERSION
declare -r STAGE=$BUILD/stage/$NAME

packaging/windows/libraries.sh
cmake --preset windows --log-level=WARNING >/dev/null
cmake --build --preset windows --parallel "$(nproc)" >&2
rm -rf "$BUILD/stage"
cmake --install "$BUILD" --prefix "$STAGE" --strip >/dev/null

add_notices "$STAGE/notices" "${COMPILED_IN[@]}" "${FONTS[@]}" /usr/x86_64-w64-mingw32/lib/libwinpthread.a \
  "$(x86_64-w64-mingw32-g++-posix -print-file-name=libstdc++.a)" /usr/share/nsis/Stubs/lzma_solid-amd64-unicode
cp "$GABION_PREFIX"/notices/* "$STAGE/notices"
add_common_licences "$STAGE/notices"
cat >"$STAGE/notices/README.txt" <<EOF
Gabion includes the work of others, and this folder has the notice of each.

OpenAL32.dll (OpenAL Soft) and libsndfile.dll are under the GNU LGPL. You may replace them with builds of your own.
Their source is in $NAME-windows-lgpl-source.tar, which is offered beside this download.
EOF

mkdir -p build
rm -f "build/$NAME-windows.zip"
(cd "$BUILD/stage" && zip -qr9 "../../build/$NAME-windows.zip" "$NAME")
# shellcheck disable=SC2016
find "$STAGE" -mindepth 1 -depth \( -type d -printf 'RMDir "$INSTDIR/%P"\n' -o -printf 'Delete "$INSTDIR/%P"\n' \) |
  tr / '\134' >"$BUILD/removals.nsh"
makensis -V2 "-DVERSION=$VERSION" "-DSTAGE=$STAGE" "-DICON=$BUILD/gabion.ico" "-DREMOVALS=$BUILD/removals.nsh" \
  "-DOUT=$PWD/build/$NAME-setup.exe" packaging/windows/installer.nsi
# libsndfile's DLL has the codecs inside it, so theirs goes too.
tar -cf "build/$NAME-windows-lgpl-source.tar" --exclude=tree --exclude=log --owner=0 --group=0 packaging/common.sh \
  packaging/windows/{libraries.sh,toolchain.cmake} -C "$WORK/sources" openal-soft libsndfile libogg libvorbis flac opus
ls -sh "build/$NAME"-{windows.zip,setup.exe,windows-lgpl-source.tar}
