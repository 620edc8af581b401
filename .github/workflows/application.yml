name: Application

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  LINUX_PACKAGES: >-
    libportaudio2 libegl1 libgl1 libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1
    libxcb-shape0 libxcb-image0 libxcb-render-util0 libxcb-xkb1 libdbus-1-3 libfontconfig1 xvfb xauth

jobs:
  build:
    name: Build and smoke-test
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu, because the program runs only on the C library it was built with, or a newer one.
        os: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version-file: .python-version
      - if: runner.os == 'Linux'
        run: sudo apt-get update -qq && xargs sudo apt-get install -y <<<"$LINUX_PACKAGES"
      - if: runner.os == 'Windows'
        shell: pwsh
        run: |
          choco install nsis -y --no-progress
          Add-Content $env:GITHUB_PATH "${env:ProgramFiles(x86)}\NSIS"
      - run: python -m pip install uv
      - run: python packaging/build.py
      - name: Run the installer, and smoke-test what it installed
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process -Wait -FilePath (Get-Item dist\*-setup.exe) -ArgumentList /S
          $folder = "$env:LOCALAPPDATA\Programs\Pitchline"
          build\app\venv\Scripts\python packaging\smoke.py "$folder\pitchline-cli.exe" "$folder\pitchline.exe"
      - uses: actions/upload-artifact@v4
        with:
          name: pitchline-${{ runner.os }}
          path: dist/*

  installs:
    name: The wheel and the git URL
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-python@v5
        with:
          python-version-file: .python-version
      - run: sudo apt-get update -qq && xargs sudo apt-get install -y <<<"$LINUX_PACKAGES"
      - run: python -m pip install uv
      - run: python packaging/check_installs.py
