#!/usr/bin/env bash
# Makes what players download, in target/packages: ./package.sh [linux] [windows] [macos] [web]
# With no argument it makes all but macos. docs/platforms.md lists what each one needs.
set -euo pipefail
cd "$(dirname "$0")"
# PROFILE=dev is quicker, for trying this script.
profile=${PROFILE:-release}
out=$PWD/target/packages
version=$(cargo pkgid | sed 's/.*[#@]//')

# Builds the game with any extra arguments, and prints the program's path.
build() {
    cargo build --locked --profile "$profile" --bin treadwing --message-format json-render-diagnostics "$@" |
        sed -n 's/.*"executable":"\([^"]*\)".*/\1/p'
}

# Starts the folder for one platform, and sets `name` and `folder`.
begin() {
    name=treadwing-$version-$1
    folder=$out/$name
    rm -rf "$folder" "$folder.zip" "$folder.tar.gz"
    mkdir -p "$folder"
    cp -R README.md CHANGELOG.md LICENSE-* docs "$folder"
    cp "$(cargo metadata --locked --format-version 1 | tr , '\n' |
        sed -n 's/^"manifest_path":"\(.*epaint_default_fonts-[0-9.]*\).*/\1/p')/fonts/UFL.txt" "$folder"
}

package_linux() {
    begin "linux-$(uname -m)"
    cp "$(build)" "$folder"
    tar -czf "$folder.tar.gz" -C "$out" "$name"
}

package_macos() {
    begin macos
    lipo -create -output "$folder/treadwing" \
        "$(build --target aarch64-apple-darwin)" "$(build --target x86_64-apple-darwin)"
    tar -czf "$folder.tar.gz" -C "$out" "$name"
}

package_windows() {
    begin windows-x86_64
    local program
    program=$(build --target x86_64-pc-windows-gnu)
    x86_64-w64-mingw32-objcopy --strip-all "$program" "$folder/treadwing.exe"
    # A terminal prefers the .com, and waits for it and its exit status as it does not for a window.
    x86_64-w64-mingw32-objcopy --subsystem console "$folder/treadwing.exe" "$folder/treadwing.com"
    (cd "$out" && zip -qr "$name.zip" "$name")
}

package_web() {
    web/build.sh
    folder=$out/treadwing-$version-web
    rm -rf "$folder" "$folder.zip"
    cp -R dist "$folder"
    (cd "$folder" && zip -qr "$folder.zip" .)
}

(($#)) || set -- linux windows web
for platform; do
    if [[ $(type -t "package_$platform") != function ]]; then
        echo "error: $platform is not linux, windows, macos or web" >&2
        exit 2
    fi
done
mkdir -p "$out"
for platform; do
    "package_$platform"
    echo "Made $folder and its archive."
done
