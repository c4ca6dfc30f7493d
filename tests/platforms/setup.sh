#!/usr/bin/env bash
# Installs what `make test-platforms` needs, on Debian 12, as root, with micromamba. Rust goes into
# the folder $1. With rustup, add the component rust-src and the same targets instead.
set -euo pipefail
folder=${1:?usage: setup.sh FOLDER}

apt-get update
apt-get install -y --no-install-recommends cmake gcc-mingw-w64-x86-64-win32 wine wine64

rust=1.93.1
micromamba create -y -p "$folder" -c conda-forge {rust,rust-src}="$rust" \
    rust-std-{x86_64-pc-windows-msvc,aarch64-apple-darwin,aarch64-linux-android}="$rust"

echo "Now run: make test-platforms CROSS_CARGO=$folder/bin/cargo"
