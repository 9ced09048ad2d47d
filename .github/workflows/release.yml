# Builds and tests the command and the wheel on each system. A version's tag also drafts a release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    name: ${{ matrix.target }}
    runs-on: ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { runner: windows-2022, target: x86_64-pc-windows-msvc }
          - { runner: macos-15, target: aarch64-apple-darwin }
          - { runner: macos-15-intel, target: x86_64-apple-darwin }
    env:
      TARGET: ${{ matrix.target }}
      CARGO_PROFILE_RELEASE_STRIP: symbols
      # Without this, the program would need Visual C++'s runtime to be installed.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: dtolnay/rust-toolchain@stable

      - name: Build the command
        run: |
          if [ "$RUNNER_OS" = Linux ]; then
            # Zig links against glibc 2.17, the wheels' floor, whatever the runner has.
            python -m pip install cargo-zigbuild ziglang
            cargo zigbuild --release --locked -p ricochet-cli --target "$TARGET.2.17"
          else
            cargo build --release --locked -p ricochet-cli --target "$TARGET"
          fi
          name=ricochet-$TARGET
          mkdir "$name" dist
          cp README.md LICENSE "$name"
          if [ "$RUNNER_OS" = Windows ]; then
            cp "target/$TARGET/release/ricochet.exe" "$name"
            7z a "dist/$name.zip" "$name"
          else
            cp "target/$TARGET/release/ricochet" "$name"
            tar -czf "dist/$name.tar.gz" "$name"
          fi
      - name: Build the wheel
        uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: "2014"
          args: --release --locked --target-dir target/wheel --out wheels
      - name: Test both
        run: |
          python -m pip install pytest wheels/*.whl
          cp wheels/*.whl dist
          python -m pytest crates/python/tests
          RICOCHET=ricochet-$TARGET/ricochet python -m pytest crates/python/tests/test_command.py

      - name: Build the source package
        if: matrix.target == 'x86_64-unknown-linux-gnu'
        run: pipx run maturin sdist --out dist
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum -- ricochet* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes ./*
