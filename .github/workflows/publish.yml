# Tests every change, deploys main to GitHub Pages, and gives each release its wheel.
# Once, in the repository's settings: Pages > Source > GitHub Actions.
name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    # The runtime is compiled from Debian 12's Emscripten and source packages.
    container:
      image: debian:12
      options: --init --shm-size=1g
    timeout-minutes: 90
    permissions:
      contents: read
      pages: read
    env:
      XDG_CACHE_HOME: /cache
      HOME: /root # Firefox will not start in a home folder that another user owns
    steps:
      - name: Install what the actions need
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates git zstd
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Trust the checkout
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - name: Cache the compiled runtime
        uses: actions/cache@v4
        with:
          path: /cache/canvas-arcade/runtime-*
          key: runtime-${{ runner.arch }}-${{ hashFiles('web/**/runtime/**') }}
      - name: Test
        run: ./build.sh test
      - id: pages
        if: github.ref == 'refs/heads/main'
        uses: actions/configure-pages@v5
      - name: Build the site
        env:
          URL: ${{ steps.pages.outputs.base_url }} # link previews need the public address
        run: ./build.sh build --runtime bundled ${URL:+--url "$URL"}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/web
      - name: Build the wheel
        if: github.event_name == 'release'
        run: .venv/bin/hatchling build --target wheel
      - uses: actions/upload-artifact@v4
        if: github.event_name == 'release'
        with:
          name: wheel
          path: dist/*.whl
          if-no-files-found: error

  deploy:
    if: github.ref == 'refs/heads/main'
    needs: build
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4

  release:
    if: github.event_name == 'release'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: wheel
      - name: Attach the wheel to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}
        run: gh release upload --clobber "$TAG" ./*.whl
