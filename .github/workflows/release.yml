# Builds the standalone program on each system, where it tests itself. A tag such as v1.1.0 also
# drafts a release with the archives attached.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows, runner: windows-2022 }
          - { system: macos-apple, runner: macos-15 }
          - { system: macos-intel, runner: macos-15-intel }
          - { system: linux, runner: ubuntu-22.04 }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - name: Install the libraries that Qt needs on X11
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y libcups2 libegl1 libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 \
            libxcb-image0 libxcb-keysyms1 libxcb-render-util0 libxcb-shape0
      - name: Choose the last Qt that runs on macOS 12
        if: runner.os == 'macOS'
        run: python -m pip install PySide6==6.9.3
      - name: Build and test
        run: |
          python -m pip install --editable '.[bundle]'
          python app.py --bundle dist
      - name: Pack, keeping links and permissions
        working-directory: dist
        env:
          NAME: ../shadow-war-tracker-${{ matrix.system }}
        run: |
          case "$RUNNER_OS" in
            Windows) 7z a "$NAME.zip" shadow-war-tracker ;;
            macOS) ditto -c -k --keepParent "Shadow War Tracker.app" "$NAME.zip" ;;
            Linux) tar -czf "$NAME.tar.gz" shadow-war-tracker ;;
          esac
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: shadow-war-tracker-*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes shadow-war-tracker-*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
