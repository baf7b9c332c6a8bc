# Publishes a pygame game to GitHub Pages. Save it as .github/workflows/pages.yml, fill in WHEEL
# and GAME, and choose Settings > Pages > Source > GitHub Actions.
name: Publish the game

on:
  push:
    branches: [main]
  workflow_dispatch:

env:
  WHEEL: "" # the address of the .whl file in a release of Canvas Arcade
  GAME: . # your game's folder or script

jobs:
  publish:
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
          lfs: true
      - id: pages
        uses: actions/configure-pages@v6
      - env:
          URL: ${{ steps.pages.outputs.base_url }}
        run: |
          pipx install "${WHEEL:?Set WHEEL at the top of this workflow}"
          canvas-arcade build "$GAME" --url "$URL" --list
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/web
      - id: deployment
        uses: actions/deploy-pages@v5
