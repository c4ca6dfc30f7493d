#!/bin/sh
# Builds the DLL and the static library with CMake and MinGW, and plays a game on each under Wine.
set -eu
build=$PWD/build/windows
target=x86_64-pc-windows-gnu

# Not every toolchain has a standard library for this target, so build one from rust-src.
export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_unwind

cmake -S tests/platforms -B "$build" -DCMAKE_SYSTEM_NAME=Windows \
    -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc \
    -DSUDOKIT_RUST_TARGET=$target -DSUDOKIT_CARGO="$(command -v cargo)"
cmake --build "$build"

# Outside the checkout: it has a link to /, which tools that walk the tree would follow.
WINEPREFIX=$(mktemp -d)
export WINEPREFIX WINEDEBUG=-all
trap 'wineserver --wait; rm -rf "$WINEPREFIX"' EXIT
for program in game game-static; do
    result=$(timeout 600 wine "$build/$program.exe" | tr -d '\r')
    echo "$target: $program: $result"
    [ "$result" = solved ]
done

exports=$(x86_64-w64-mingw32-objdump -p "$build/sudokit.dll" |
    sed -n '/Name Pointer\] Table/,/^$/s/.*[0-9]\] //p' | sort)
declared=$(sed -n 's/^[A-Za-z].*\(sudokit_[a-z0-9_]*\)(.*/\1/p' include/sudokit.h | sort)
[ "$exports" = "$declared" ] || { echo "the DLL's exports differ from the header" >&2; exit 1; }
