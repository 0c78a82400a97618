# shellcheck shell=bash
# What the tests of the packages share.

say() { printf '%s\n' "$*" >&2; }

# Takes a claim, and then the command that must succeed for it to hold.
check() {
  "${@:2}" >/dev/null || { say "FAILED: $1" && exit 1; }
  say "ok: $1"
}

# Takes a number of seconds, and a command to try until it succeeds.
eventually() {
  local -ri deadline=SECONDS+$1
  until "${@:2}" 2>/dev/null; do
    ((SECONDS < deadline)) || return 1
    sleep 0.3
  done
}

check_size() { check "$1 is under 40 MB: $(stat -c %s "$1") bytes" test "$(stat -c %s "$1")" -lt 40000000; }

# Takes two pictures, which may differ as two compilers' floating point does.
look_alike() {
  local -r error=$(compare -metric RMSE "$1" "$2" null: 2>&1 | sed 's/.*(\(.*\))/\1/')
  say "The pictures differ by $error"
  jq -en "$error < 0.03"
}

# The first night of five-nights, with the fighting begun.
# shellcheck disable=SC2034
declare -ra NIGHT=(five-nights --bot steady --at-tick 7600 --window 1280x720 --quality low --no-hud)
