name: Release

on:
  push:
    tags: ["v*", "[0-9]*"]

permissions:
  contents: read

jobs:
  checks:
    uses: ./.github/workflows/checks.yml

  release:
    needs: checks
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: npm ci
      # Fails unless the tag is "v" and the version in package.json.
      - run: npm run package
      - run: gh release create "$GITHUB_REF_NAME" dist/module.json dist/module.zip --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
