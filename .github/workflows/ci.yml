name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false

      # ares runs under bubblewrap, whose user namespaces Ubuntu forbids by default.
      - name: Allow user namespaces
        run: sudo sysctl --write kernel.apparmor_restrict_unprivileged_userns=0

      - run: .ci/run

      - name: Keep the ROMs
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: roms
          path: build/*.z64

      - name: Keep any frames that differ
        if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: differing-frames
          path: build/frames
          if-no-files-found: ignore
