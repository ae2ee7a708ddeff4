#!/usr/bin/env bash
# Makes the README's pictures. It needs ImageMagick, a display, and `treadwing` on the PATH.
set -euo pipefail
cd "$(dirname "$0")"
frames=$(mktemp -d)
trap 'rm -rf "$frames"' EXIT

shot() {
    treadwing shot "$1" --pilot ace --tick "$2" --size "$3" -o "$frames/$4" "${@:5}"
}

shot 01-first-tracks 640 2560x1440 dunes.png
convert "$frames/dunes.png" -resize 50% -quality 88 dunes.jpg

scenes=(03-the-needle:1200 05-iron-pass:1200 08-the-long-cut:4200 11-helter-skelter:1200 10-five-doors:10200 12-the-citadel:7200)
for index in "${!scenes[@]}"; do
    shot "${scenes[index]%:*}" "${scenes[index]#*:}" 1280x720 "world-$index.png"
done
montage "$frames"/world-*.png -tile 3x -geometry 640x360+2+2 -quality 85 worlds.jpg

# The seconds either side of the first level's tunnel mouth.
entered=$(treadwing run 01-first-tracks --pilot ace --json | grep -oE '"tick": ?[0-9]+, ?"kind": ?"TunnelEntered"' | grep -oE '[0-9]+')
shot 01-first-tracks "$((entered - 330))..$((entered + 210))" 960x540 dive --every 6
mapfile -t dive < <(printf '%s\n' "$frames"/dive/*.png | sort -V)
convert -delay 5 "${dive[@]}" -resize 50% +dither -colors 96 -layers optimize dive.gif
