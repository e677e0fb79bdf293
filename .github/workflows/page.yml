# Publishes the page with GitHub Pages. In the repository's settings, Pages must have GitHub Actions as its source.
name: Page

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

jobs:
  publish:
    runs-on: ubuntu-latest
    environment: github-pages
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: cargo install --locked --features cli cargo-about
      - run: packaging/build-web
      - run: packaging/build-notices >target/web/NOTICES.txt
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/web
      - uses: actions/deploy-pages@v4
