#!/usr/bin/env bash
# Builds the libraries for Windows from Debian's source packages. One that is already built is left alone.
#
# All are static but OpenAL Soft and libsndfile, which are under the LGPL and so are DLLs that a player can replace.
set -euo pipefail
HERE=$(dirname "$(realpath "$0")")
# shellcheck source=packaging/common.sh
source "$HERE/../common.sh"

# Debian 13's, since its SFML has scancodes.
declare -r RELEASE=trixie TARGET=x86_64-w64-mingw32
declare -rx GABION_PREFIX=$WORK/windows PKG_CONFIG_LIBDIR=$WORK/windows/lib/pkgconfig

# Takes the folder of the CMake project, and its options.
with_cmake() {
  cmake -S "$1" -B cross -G Ninja --toolchain "$HERE/toolchain.cmake" -DCMAKE_BUILD_TYPE=MinSizeRel -DBUILD_SHARED_LIBS=OFF \
    "-DCMAKE_INSTALL_PREFIX=$GABION_PREFIX" -DCMAKE_INSTALL_LIBDIR=lib -DBUILD_TESTING=OFF "${@:2}"
  cmake --build cross --target install
}

# Takes a library's name, and then the compiler's flags and sources.
by_hand() {
  "$TARGET-gcc-posix" -O2 -c -I"$GABION_PREFIX/include" "${@:2}"
  "$TARGET-ar" rcs "$GABION_PREFIX/lib/lib$1.a" ./*.o
}

headers() { install -Dm644 -t "$GABION_PREFIX/include/$1" "${@:2}"; }

build_zlib() { by_hand z ./*.c && headers . zlib.h zconf.h; }
build_libpng1.6() { with_cmake . -DPNG_SHARED=OFF -DPNG_TESTS=OFF -DPNG_TOOLS=OFF; }
build_libzstd() { by_hand zstd -DZSTD_DISABLE_ASM lib/{common,compress,decompress}/*.c && headers . lib/zstd{,_errors}.h; }
build_enet() { by_hand enet -Iinclude ./*.c && headers enet include/enet/*.h; }
build_utf8proc() { by_hand utf8proc -DUTF8PROC_STATIC utf8proc.c && headers . utf8proc.h; }
build_libnatpmp() { by_hand natpmp -DNATPMP_STATICLIB natpmp.c getgateway.c wingettimeofday.c && headers . natpmp*.h; }
build_miniupnpc() { with_cmake . -DUPNPC_BUILD_{SHARED,TESTS,SAMPLE}=OFF; }
build_libogg() { with_cmake . -DINSTALL_DOCS=OFF; }
build_libvorbis() { with_cmake .; }
build_opus() { with_cmake . -DOPUS_{STACK_PROTECTOR,FORTIFY_SOURCE}=OFF -DOPUS_DISABLE_INTRINSICS=ON; }

build_flac() {
  with_cmake . -DBUILD_{CXXLIBS,PROGRAMS,EXAMPLES,DOCS}=OFF -DINSTALL_MANPAGES=OFF -DWITH_{STACK_PROTECTOR,FORTIFY_SOURCE}=OFF \
    -DENABLE_MULTITHREADING=OFF
}

build_libsodium() {
  [[ -x configure ]] || autoreconf --install
  ./configure "--host=$TARGET" "CC=$TARGET-gcc-posix" "--prefix=$GABION_PREFIX" --disable-{shared,ssp,dependency-tracking}
  make -C src "-j$(nproc)" install
}

build_libzip() {
  with_cmake . -DENABLE_{COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO,BZIP2,LZMA,ZSTD}=OFF \
    -DBUILD_{TOOLS,REGRESS,OSSFUZZ,EXAMPLES,DOC}=OFF
}

build_libsndfile() {
  with_cmake . -DBUILD_SHARED_LIBS=ON -DBUILD_{PROGRAMS,EXAMPLES}=OFF -DENABLE_{MPEG,CPACK}=OFF -DINSTALL_MANPAGES=OFF \
    -DCMAKE_C_FLAGS=-DFLAC__NO_DLL -DCMAKE_DISABLE_FIND_PACKAGE_{mp3lame,mpg123}=ON
}

build_openal-soft() {
  with_cmake . -DALSOFT_{UTILS,EXAMPLES,EAX,EMBED_HRTF_DATA,INSTALL_CONFIG,INSTALL_HRTF_DATA,INSTALL_AMBDEC_PRESETS}=OFF
}

build_libsfml() {
  with_cmake . -DSFML_BUILD_{GRAPHICS,NETWORK}=OFF -DSFML_USE_SYSTEM_DEPS=ON "-DSFML_MISC_INSTALL_PREFIX=$PWD/cross/misc" \
    "-DOPENAL_INCLUDE_DIR=$GABION_PREFIX/include/AL" -DVulkan_LIBRARY=unused
}

build_libepoxy() {
  printf "[binaries]\nc = '%s'\nar = '%s'\n[host_machine]\nsystem = 'windows'\ncpu_family = 'x86_64'\ncpu = 'x86_64'\nendian = 'little'\n" \
    "$TARGET-gcc-posix" "$TARGET-ar" >cross.ini
  meson setup cross --cross-file cross.ini "--prefix=$GABION_PREFIX" --libdir=lib --default-library=static --optimization=1 \
    -D{debug,tests,x11}=false -D{egl,glx}=no
  meson install -C cross
}

build_imgui() {
  by_hand imgui -I"$GABION_PREFIX/include/stb" imgui.cpp imgui_{draw,tables,widgets}.cpp && headers imgui ./im*.h
}

mkdir -p "$GABION_PREFIX"/{include,lib,built,notices} "$WORK/sources"
# These are only headers, so this system's serve.
for header in boost cereal CLI fmt glm nlohmann stb tiny_gltf.h tl toml++ utf8cpp vk_video vulkan xxhash.h; do
  ln -sfn "/usr/include/$header" "$GABION_PREFIX/include/$header"
done
for package in zlib libpng1.6 libzstd libsodium enet utf8proc libnatpmp miniupnpc libzip libogg libvorbis flac opus \
  libsndfile openal-soft libsfml libepoxy imgui; do
  [[ ! -e $GABION_PREFIX/built/$package ]] || continue
  echo "Building $package for Windows" >&2
  rm -rf "$WORK/sources/$package"
  mkdir "$WORK/sources/$package"
  cd "$WORK/sources/$package"
  fetch_source "$RELEASE" "$package"
  dpkg-source --no-check --extract ./*.dsc tree >log
  cd tree
  trap 'tail -n 30 ../log >&2' EXIT
  "build_$package" >>../log 2>&1
  trap - EXIT
  cp debian/copyright "$GABION_PREFIX/notices/$package.txt"
  touch "$GABION_PREFIX/built/$package"
done
