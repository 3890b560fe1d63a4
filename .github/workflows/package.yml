name: Package

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    name: ${{ matrix.target }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: AppImage, os: ubuntu-latest, platform: linux, extension: AppImage }
          - { target: deb, os: ubuntu-latest, platform: linux, extension: deb }
          - { target: dmg, os: macos-latest, platform: mac, extension: dmg }
          - { target: nsis, os: windows-latest, platform: win, extension: exe }
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      # A deb has to name a home page, which is wherever this repository is kept.
      - run: >-
          npm run package -- --${{ matrix.platform }} ${{ matrix.target }}
          "--config.extraMetadata.homepage=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - uses: actions/upload-artifact@v4
        with:
          name: hexmarch-${{ matrix.target }}
          path: dist/*.${{ matrix.extension }}
          if-no-files-found: error
