#!/usr/bin/env bash
# Draws the README's animation, docs/first-day.gif, from a game that the bot plays. It needs a display and ImageMagick.
set -euo pipefail
cd "$(dirname "$0")/.."

FRAMES=$(mktemp -d)
declare -r FRAMES
trap 'rm -r "$FRAMES"' EXIT

build/gabion-cli run five-nights --bot steady --ticks 7000 --record "$FRAMES/game.replay" >/dev/null
declare -i tick
# The digging, the dusk and the attack.
for tick in $(seq 60 100 2260) $(seq 5000 270 6080) $(seq 6356 12 6560); do
  build/gabion "$FRAMES/game.replay" --at-tick "$tick" --window 800x450 --quality high --no-hud --camera 67,71,18,155,31 \
    --screenshot "$FRAMES/$((10000 + tick)).png"
done
convert -delay 16 "$FRAMES"/*.png -resize 560x +dither -fuzz 3% -layers Optimize docs/first-day.gif
