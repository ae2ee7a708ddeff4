#!/usr/bin/env bash
# Makes the README's pictures. It needs ImageMagick, a display, and `treadwing` on the PATH.
set -euo pipefail
cd "$(dirname "$0")"
frames=$(mktemp -d)
trap 'rm -rf "$frames"' EXIT

shot() {
    treadwing shot "$1" --pilot ace --tick "$2" --size "$3" -o "$frames/$4" "${@:5}"
}

shot 03-the-needle 1200 2560x1440 dunes.png
convert "$frames/dunes.png" -resize 50% -quality 88 dunes.jpg

scenes=(03-the-needle:2400 06-corkscrew:3000 08-the-long-cut:700 11-helter-skelter:1200 01-first-tracks:3700 12-the-citadel:7800)
for index in "${!scenes[@]}"; do
    shot "${scenes[index]%:*}" "${scenes[index]#*:}" 1280x720 "world-$index.png"
done
montage "$frames"/world-*.png -tile 3x -geometry 640x360+2+2 -quality 85 worlds.jpg

# Two dives in the first level, and then a convoy smashed.
shot 01-first-tracks 4840..5500 960x540 ride --every 6
mapfile -t ride < <(printf '%s\n' "$frames"/ride/*.png | sort -V)
convert -delay 5 "${ride[@]}" -resize 50% +dither -colors 96 -layers optimize ride.gif

# For link previews, without the HUD.
convert dunes.jpg -crop 1100x578+90+110 +repage -resize 600x315! -strip -quality 60 ../../web/page/preview.jpg
