name: Test and package

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test-and-package:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm

      - name: Prepare the Linux desktop
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends xvfb dbus gnome-keyring libsecret-1-0 \
            libgtk-3-0t64 libnss3 libasound2t64 libgbm1 fonts-noto-core fonts-wqy-microhei
          # Chromium's sandbox needs user namespaces, which Ubuntu keeps from unpackaged programs.
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0

      - run: npm test
      - run: npm run test:soak
      - name: Make the Linux packages and test them
        if: runner.os == 'Linux'
        run: npm run test:package
      - name: Make the installer
        if: runner.os != 'Linux'
        run: npm run package

      - uses: actions/upload-artifact@v4
        with:
          name: genie-console-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*.tar.gz
            dist/*.deb
            dist/*.exe
            dist/*.dmg
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results-${{ runner.os }}
          path: test-results
