# Builds the page and publishes it on GitHub Pages. See docs/hosting.md.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

env:
  # The OCaml that students see in the page, 5.3 or 5.4. Match it to your course's.
  OCAML_VERSION: ${{ vars.OCAML_VERSION || '5.3.0' }}
  # "off" removes fixes from the whole deployment, for graded homework.
  CULPRIT_FIXES: ${{ vars.CULPRIT_FIXES || 'on' }}

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - uses: ocaml/setup-ocaml@v3
        with:
          ocaml-compiler: ${{ env.OCAML_VERSION }}
          opam-pin: false
      # js_of_ocaml 5.9.1, the pinned one, stops at OCaml 5.3.
      - run: opam install --yes ocamlfind cppo js_of_ocaml${{ startsWith(env.OCAML_VERSION, '5.3.') && '.5.9.1' || '' }}
      - run: npm ci
      # Naming the toolchain makes an unsuitable version an error. On PATH alone, it would be passed over.
      - run: CULPRIT_OCAML="$(opam var bin)" npm run build
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
