name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.94 --profile minimal --component clippy,rustfmt && rustup default 1.94
      - uses: Swatinem/rust-cache@v2
      - run: cargo fmt --all --check
      - run: cargo clippy --locked --workspace --all-targets -- -D warnings
      - run: cargo clippy --locked --package talchul-core --no-default-features -- -D warnings
      - run: cargo test --locked --workspace

  semver:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          # The comparison needs the commit of the last release.
          fetch-depth: 0
      - run: rustup toolchain install 1.94 --profile minimal && rustup default 1.94
      - uses: actions/cache@v5
        with:
          path: ~/.cache/talchul
          key: semver-${{ hashFiles('.ci/semver') }}
      - run: bash .ci/semver

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      # So that the binary starts on a Windows without Visual C++'s runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: auto
          rust-toolchain: stable
          args: --release --out wheels
      - name: Take the plain binary out of the wheel
        run: |
          mkdir dist
          cp wheels/*.whl dist/
          python -m zipfile -e dist/*.whl unpacked
          for binary in unpacked/*.data/scripts/talchul*; do
            cp "$binary" "dist/talchul-$TARGET${binary##*/talchul}"
          done
      - name: Link the plain binary statically, so that it starts on any Linux
        if: runner.os == 'Linux'
        run: |
          rustup toolchain install 1.94 --profile minimal
          cargo +1.94 rustc --locked --release --target-dir static --bin talchul -- \
            -C target-feature=+crt-static -C relocation-model=static
          cp static/release/talchul "dist/talchul-$TARGET"
          test "$("dist/talchul-$TARGET" solve examples/flood.txt)" = 7
      - name: Install the wheel and solve a board
        if: matrix.target != 'x86_64-apple-darwin'
        run: |
          python -m pip install dist/*.whl
          test "$(talchul solve examples/flood.txt)" = 7
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: dist

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [test, semver, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - run: installers/finish dist "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/download/$GITHUB_REF_NAME"
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
