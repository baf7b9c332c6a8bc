# Tests every change, deploys main to GitHub Pages, and gives each tagged release its wheel.
# Once, in the repository's settings: Pages > Source > GitHub Actions.
name: Test and publish

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    # The tests take their browsers from Debian.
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
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Trust the checkout
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - name: Cache the compiled runtime
        uses: actions/cache@v5
        with:
          path: /cache/canvas-arcade/runtime-*
          key: runtime-${{ runner.arch }}-${{ hashFiles('web/**/runtime/**', 'web/page/python/**') }}
      - name: Test
        run: ./build.sh test
      - id: pages
        if: github.ref == 'refs/heads/main'
        uses: actions/configure-pages@v6
      - name: Build the site
        env:
          URL: ${{ steps.pages.outputs.base_url }} # link previews need the public address
        run: ./build.sh build ${URL:+--url "$URL"}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/web
      - name: Build the wheel
        run: .venv/bin/hatchling build --target wheel
      - uses: actions/upload-artifact@v6
        with:
          name: wheel
          path: dist/*.whl
          if-no-files-found: error

  wheel:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.15"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
          sparse-checkout: .ci
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/download-artifact@v7
        with:
          name: wheel
      - name: Install the wheel, then build and serve with it
        shell: bash
        run: |
          python -m pip install --only-binary :all: ./*.whl
          python .ci/try_wheel.py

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
        uses: actions/deploy-pages@v5

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: wheel
    runs-on: ubuntu-latest
    concurrency: release # a release made on the website starts two runs
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: wheel
      - name: Attach the wheel to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.ref_name }}
        run: |
          gh release view "$TAG" >/dev/null || gh release create "$TAG" --verify-tag --notes "See CHANGELOG.md."
          gh release upload --clobber "$TAG" ./*.whl
