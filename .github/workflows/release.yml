# Builds the packages for a tag, and attaches them to a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

defaults:
  run:
    shell: bash

jobs:
  package:
    strategy:
      matrix:
        include:
          - { os: ubuntu-22.04, script: build-deb, package: target/debian/*.deb }
          - { os: windows-latest, script: build-zip, package: target/packages/*.zip }
          - { os: macos-latest, script: build-app, package: target/packages/*.zip }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: cargo install --locked --features cli cargo-about
      - run: cargo install --locked cargo-deb
        if: runner.os == 'Linux'
      - run: packaging/${{ matrix.script }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.script }}
          path: ${{ matrix.package }}

  release:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" ./*
        env:
          GH_TOKEN: ${{ github.token }}
