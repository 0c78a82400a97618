# shellcheck shell=bash
# What the packaging scripts share. Sources and libraries are kept outside the repository, and between runs.

declare -r WORK=${XDG_CACHE_HOME:-$HOME/.cache}/gabion-packaging
declare -r MIRROR=${DEBIAN_MIRROR:-http://deb.debian.org/debian}

# Takes a Debian release's name, and then apt-get's arguments. It knows only that release's source packages, checks
# their signatures as usual, and leaves the system's own lists alone.
source_apt() {
  local -r state=$WORK/apt-$1 key='[signed-by=/usr/share/keyrings/debian-archive-keyring.gpg]'
  local -ra options=(-qq -o "Dir::State=$state" -o "Dir::Cache=$state" -o "Dir::Etc::SourceList=$state/sources.list"
    -o Dir::Etc::SourceParts=/dev/null -o APT::Sandbox::User=root)
  if [[ -z $(find "$state/updated" -mtime -1 2>/dev/null) ]]; then
    mkdir -p "$state/lists/partial"
    printf "deb-src $key %s main\n" "$MIRROR $1" "$MIRROR $1-updates" "$MIRROR-security $1-security" >"$state/sources.list"
    apt-get "${options[@]}" update
    touch "$state/updated"
  fi
  apt-get "${options[@]}" "${@:2}"
}

# Takes a release's name and a source package's, and fetches its files into this folder. Each is checked against the hash
# in Debian's signed list, so the makers' own signatures, which not every mirror has, are not needed.
fetch_source() {
  local listed address name hash
  listed=$(source_apt "$1" source --only-source --print-uris "$2") || return
  while read -r address name _ hash; do
    [[ $address == \'* && $name != *.asc ]] || continue
    /usr/lib/apt/apt-helper -qq -o APT::Sandbox::User=root download-file "${address//\'/}" "$name" "$hash" >/dev/null || return
  done <<<"$listed"
}

# Takes a folder and the files of installed packages. Copies in the copyright file of each one's package.
add_notices() {
  local file package
  mkdir -p "$1"
  for file in "${@:2}"; do
    package=$(package_of "$file")
    cp -L "/usr/share/doc/${package%:*}/copyright" "$1/${package%:*}.txt"
  done
}

# dpkg may know a file by its path with or without /usr.
package_of() {
  local -r real=$(realpath "$1")
  { dpkg-query -S "$real" 2>/dev/null || dpkg-query -S "${real#/usr}"; } | sed -n '1s/[,:].*//p'
}

# Takes the folder of notices. Debian's refer to the common licences by path, so those go beside them.
add_common_licences() {
  local name
  grep -rhoE 'common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]' "$1" | sort -u | while read -r name; do
    [[ ! -e /usr/share/$name ]] || install -Dm644 "/usr/share/$name" "$1/$name.txt"
  done
}

# A file from each library that is only headers, or is linked statically, and so is inside the programs.
# shellcheck disable=SC2034
declare -ra COMPILED_IN=(/usr/include/{boost/version.hpp,cereal/cereal.hpp,CLI/CLI.hpp,fmt/format.h,glm/glm.hpp}
  /usr/include/{imgui/imgui.h,nlohmann/json.hpp,stb/stb_truetype.h,tiny_gltf.h,tl/expected.hpp,toml++/toml.h}
  /usr/include/{utf8cpp/utf8.h,xxhash.h})
# shellcheck disable=SC2034
declare -ra FONTS=(/usr/share/fonts/{opentype/cabin/Cabin-Medium.otf,truetype/{vollkorn/Vollkorn-SemiBold,dejavu/DejaVuSans}.ttf}
  /usr/share/fonts-droid-fallback/truetype/DroidSansFallback.ttf)

VERSION=$(sed -n 's/^project(Gabion VERSION \([0-9.]*\).*/\1/p' "$(dirname "${BASH_SOURCE[0]}")/../CMakeLists.txt")
# shellcheck disable=SC2034
declare -r VERSION
