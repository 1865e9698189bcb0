# A tag such as v0.1.0 makes a draft release. Started by hand, it only builds the packages.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu with WebKitGTK 4.1, since a program needs at least the glibc that it was built with.
        os: [ubuntu-22.04, ubuntu-22.04-arm, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: .dev/package
      - name: Import a run with what was built
        run: target/release/faultline import tests/samples/formats/junit-pytest --db "$RUNNER_TEMP/check.db"
      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: test "$(target/release/faultline --version)" = "faultline ${GITHUB_REF_NAME#v}"
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.os }}
          path: target/packages/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum -- * > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" ./* --draft --verify-tag --title "Faultline ${GITHUB_REF_NAME#v}" --notes "See CHANGELOG.md."
