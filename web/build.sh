#!/bin/sh
# Builds the web game into dist/, a folder that any static host can serve below any path.
# It needs `rustup target add wasm32-unknown-unknown`, and `openssl`.
# Set TREADWING_SITE to the folder's address, which link previews need to find their picture.
set -eu
cd "$(dirname "$0")/.."
target=wasm32-unknown-unknown

# Without that option, the linker pads each index to five bytes.
cargo rustc --locked --profile web --target $target --bin treadwing -- -C link-arg=--compress-relocations
metadata=$(cargo metadata --locked --format-version 1 --filter-platform $target | tr , '\n')
built=$(printf '%s\n' "$metadata" | sed -n 's/^"target_directory":"\(.*\)"$/\1/p')
folder_of() {
    printf '%s\n' "$metadata" | sed -n 's/^"manifest_path":"\(.*'"$1"'-[0-9.]*\).*Cargo.toml"$/\1/p'
}
packer() {
    cargo "$@" --quiet --locked --release --manifest-path web/packer/Cargo.toml --target-dir "$built"
}
packer build --lib --target $target

rm -rf dist
cp -R web/page dist
cp "$built/$target/release/unpacker.wasm" "$(folder_of miniquad)/js/gl.js" dist/game
cp LICENSE-MIT "$(folder_of epaint_default_fonts)/fonts/UFL.txt" dist
packer run <"$built/$target/web/treadwing.wasm" >dist/game/treadwing.packed
cd dist

# The folder is named after all that is in the build, so that no cache can mix two versions.
version=$(cat ./*.* game/* | cksum | cut -d ' ' -f 1)
game=game-$version
mv game "$game"
bytes=$(($(cat "$game/unpacker.wasm" "$game/treadwing.packed" | wc -c)))
site=${TREADWING_SITE:+${TREADWING_SITE%/}/}
sed "s|@SITE@|$site|; s|@GAME@|$game|; s|@BYTES@|$bytes|" ../web/page/index.html >index.html
files=
for file in index.html manifest.json icon-*.png "$game"/*; do
    hash=$(openssl dgst -sha256 -binary "$file" | openssl base64)
    files="$files $file:$hash"
done
sed "s|@VERSION@|$version|; s|@FILES@|${files# }|" ../web/page/worker.js >worker.js

echo "dist/ is ready: $(($(gzip -c ./*.* "$game"/* | wc -c) / 1000)) kB gzipped"
