# Publishes the archives when a tag such as v0.3.0 is pushed.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  package:
    strategy:
      matrix:
        include:
          # An old Ubuntu, since the game needs a glibc as new as the one that it was built with.
          - os: ubuntu-22.04
            platforms: linux windows web
            targets: x86_64-pc-windows-gnu wasm32-unknown-unknown
          - os: macos-latest
            platforms: macos
            targets: aarch64-apple-darwin x86_64-apple-darwin
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y gcc-mingw-w64-x86-64 zip
      - run: rustup update stable && rustup target add ${{ matrix.targets }}
      - run: ./package.sh ${{ matrix.platforms }}
        env:
          TREADWING_SITE: ${{ vars.TREADWING_SITE }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: |
            target/packages/*.tar.gz
            target/packages/*.zip
          if-no-files-found: error

  publish:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
