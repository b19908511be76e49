name: Test and build installers

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: debian:12 # the bundle runs on systems as new as the one that built it
    timeout-minutes: 45
    steps:
      - name: Install git
        run: |
          apt-get update -qq
          apt-get install -qq --yes --no-install-recommends git ca-certificates
          git config --global --add safe.directory '*'
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Test, and build the bundle
        run: bash .ci/run
      - name: Test with the versions that ship
        run: |
          .venv/bin/pip install --quiet -r packaging/linux/requirements.txt
          .venv/bin/pytest
      - name: Make the installers
        run: python3 packaging/build.py --pack linux
      - name: Install, self-test and uninstall
        run: |
          apt-get install -qq --yes ./dist/*.deb
          pacgui --self-test
          apt-get purge -qq --yes pacgui
      - uses: actions/upload-artifact@v6
        with:
          name: linux
          path: dist/*
          if-no-files-found: error

  newest-python:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - name: Test
        run: |
          sudo bash packaging/linux/prepare.sh poppler-utils librsvg2-bin
          python -m venv .venv
          .venv/bin/pip install -e ".[test]"
          .venv/bin/pytest

  windows:
    runs-on: windows-2025
    timeout-minutes: 45
    env:
      SIGN: ${{ secrets.WINDOWS_SIGN_COMMAND != '' && github.ref_type == 'tag' }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Test, with the versions that ship
        env:
          PYTHONUTF8: "1"
        run: |
          python -m venv .venv
          .venv/Scripts/pip install -r packaging/windows/requirements.txt -e ".[test]"
          .venv/Scripts/pytest
      - name: Install NSIS
        run: choco install nsis --yes --no-progress
      - name: Set up the signing program
        if: env.SIGN == 'true'
        env:
          SETUP: ${{ secrets.WINDOWS_SIGN_SETUP }}
        run: bash -ec "$SETUP"
      - name: Build
        env:
          WINDOWS_SIGN_COMMAND: ${{ env.SIGN == 'true' && secrets.WINDOWS_SIGN_COMMAND || '' }}
        run: python packaging/build.py
      - name: Install, self-test and uninstall
        shell: pwsh
        run: |
          $app = "$env:LOCALAPPDATA\Programs\pacgui"
          Start-Process (Get-Item dist\*-setup.exe).FullName /S -Wait
          & "$app\pacgui.exe" --self-test
          if ($LASTEXITCODE) { exit $LASTEXITCODE }
          Start-Process "$app\uninstall-pacgui.exe" /S -Wait
          if (Test-Path "$app\pacgui.exe") { throw "pacgui is still installed" }
      - uses: actions/upload-artifact@v6
        with:
          name: windows
          path: dist/*
          if-no-files-found: error

  macos:
    runs-on: macos-15
    timeout-minutes: 60
    env:
      SIGN: ${{ secrets.MACOS_CERTIFICATE != '' && github.ref_type == 'tag' }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Test, with the versions that ship
        run: |
          python -m venv .venv
          .venv/bin/pip install -r packaging/macos/requirements.txt -e ".[test]"
          .venv/bin/pytest
      - name: Unpack the certificate
        if: env.SIGN == 'true'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          CERTIFICATE_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
          APPLE_TEAM: ${{ secrets.APPLE_TEAM }}
        run: |
          keychain=$RUNNER_TEMP/signing.keychain-db
          password=$(uuidgen)
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/certificate.p12"
          security create-keychain -p "$password" "$keychain"
          security set-keychain-settings -lut 7200 "$keychain"
          security unlock-keychain -p "$password" "$keychain"
          security import "$RUNNER_TEMP/certificate.p12" -k "$keychain" \
            -P "$CERTIFICATE_PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$password" "$keychain" >/dev/null
          security list-keychains -d user -s "$keychain"
          security default-keychain -d user -s "$keychain"
          echo "MACOS_SIGNING_IDENTITY=Developer ID Application" >>"$GITHUB_ENV"
          if [[ -n $APPLE_ID ]]; then
            xcrun notarytool store-credentials pacgui --keychain "$keychain" \
              --apple-id "$APPLE_ID" --password "$APPLE_PASSWORD" --team-id "$APPLE_TEAM"
            echo "MACOS_NOTARY_PROFILE=pacgui" >>"$GITHUB_ENV"
            echo "MACOS_NOTARY_KEYCHAIN=$keychain" >>"$GITHUB_ENV"
          fi
      - name: Build
        run: python packaging/build.py
      - name: Self-test from the disk image
        run: |
          hdiutil attach dist/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/volume"
          "$RUNNER_TEMP/volume/pacgui.app/Contents/MacOS/pacgui" --self-test
          hdiutil detach "$RUNNER_TEMP/volume"
      - uses: actions/upload-artifact@v6
        with:
          name: macos
          path: dist/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [linux, windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Attach the installers and their checksums to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          if [[ ! -e pacgui_${GITHUB_REF_NAME#v}_amd64.deb ]]; then
            echo "The tag $GITHUB_REF_NAME is not the version in pacgui/__init__.py." >&2
            exit 1
          fi
          sha256sum pacgui* >SHA256SUMS
          gh release view "$GITHUB_REF_NAME" >/dev/null ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" pacgui* SHA256SUMS --clobber
