# `make play` and `make test` need only Rust, a C compiler and Python 3.

CARGO ?= cargo
PYTHON ?= python3
CFLAGS ?= -O2

TARGET := $(abspath $(or $(CARGO_TARGET_DIR),target))
RELEASE := $(TARGET)/release
SHARED_SUFFIX := $(if $(filter Darwin,$(shell uname -s)),dylib,so)
C_OPTIONS = -std=c99 -Wall -Wextra -Wpedantic $(CFLAGS) -Iinclude
COMPILE = $(CC) $(C_OPTIONS)
link_from = $(LDFLAGS) -L"$(1)" -Wl,-rpath,"$(1)" -lsudokit
LINK = $(call link_from,$(RELEASE))
RUN_PYTHON = PYTHONPATH="$(CURDIR)/bindings/python" SUDOKIT_LIBRARY="$(RELEASE)/libsudokit.$(SHARED_SUFFIX)" $(PYTHON)

# The checks on other CPUs may need another toolchain, so they build apart, and without the slow
# whole-program optimisation. Cargo finds rustc on PATH, where its own directory therefore goes first.
CROSS_CARGO ?= $(CARGO)
CROSS := $(TARGET)/cross
CROSS_RUN = PATH="$(dir $(shell command -v $(CROSS_CARGO))):$$PATH" CARGO_TARGET_DIR="$(CROSS)" \
	CARGO_PROFILE_RELEASE_LTO=off CARGO_PROFILE_RELEASE_CODEGEN_UNITS=16 $(CROSS_CARGO)
AARCH64 := aarch64-unknown-linux-gnu
AARCH64_CC ?= aarch64-linux-gnu-gcc
AARCH64_RUN ?= qemu-aarch64 -L /usr/aarch64-linux-gnu
WASM := wasm32-unknown-unknown

.PHONY: all library play play-tk test test-rust test-c test-python test-terminal test-window \
	test-wheel test-bank test-corpus test-aarch64 test-wasm test-old-cpus \
	bench bench-solver bench-variants bench-rating bench-generator bench-game header clean

all: library build/sudoku build/hello

# Cargo knows what is out of date, so it is always asked.
library:
	$(CARGO) build --release

build:
	mkdir -p build

build/sudoku: $(wildcard examples/c/terminal/*) include/sudokit.h | library build
	$(COMPILE) -o $@ $(filter %.c,$^) $(LINK)

build/hello: examples/c/hello.c include/sudokit.h | library build
	$(COMPILE) -o $@ $< $(LINK)

build/abi-test: $(wildcard tests/c/*) include/sudokit.h | library build
	$(COMPILE) -pthread -o $@ $(filter %.c,$^) $(LINK)

play: build/sudoku
	build/sudoku $(ARGS)

play-tk: library
	$(RUN_PYTHON) examples/python/window $(ARGS)

test: test-rust test-c test-python

test-rust:
	$(CARGO) test

test-c: build/abi-test build/hello build/sudoku
	build/abi-test
	build/hello

test-python: library
	$(RUN_PYTHON) -m unittest discover -s bindings/python/tests

# Needs tmux.
test-terminal: build/sudoku
	$(RUN_PYTHON) -m unittest discover -s tests/terminal

# Needs Tk, Xvfb and xdotool.
test-window: library
	$(RUN_PYTHON) -m unittest discover -s tests/window

# Needs a package index, for the build backend.
test-wheel:
	$(PYTHON) -m unittest discover -s tests/wheel

# Needs Dask.
test-bank: library
	$(RUN_PYTHON) -m unittest discover -s tests/bank

# Checks the engine on outside puzzles with known answers, in the folder CORPUS.
test-corpus:
	@test -d "$(CORPUS)" || { echo "test-corpus: CORPUS='$(CORPUS)' is not a folder" >&2; exit 1; }
	SUDOKIT_CORPUS="$(abspath $(CORPUS))" $(CARGO) test --test corpus -- --nocapture

# Needs Rust's aarch64 target, a C compiler for it, and qemu-user. The linker and runner are not in
# .cargo/config.toml, where they would also apply on a real ARM machine.
test-aarch64: export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER = $(AARCH64_CC)
test-aarch64: export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER = $(AARCH64_RUN)
test-aarch64: | build
	$(CROSS_RUN) build --release --target $(AARCH64) --no-default-features
	$(AARCH64_CC) $(C_OPTIONS) -pthread -o build/abi-test-aarch64 tests/c/*.c \
		$(call link_from,$(CROSS)/$(AARCH64)/release)
	$(AARCH64_RUN) build/abi-test-aarch64 neon
	$(CROSS_RUN) test --release --target $(AARCH64) --no-default-features --test engine \
		-- solve:: seeds:: --skip practice

# Needs Rust's wasm32 target and Node.
test-wasm: library
	$(CROSS_RUN) build --release --target $(WASM) --no-default-features
	node tests/cross/wasm.mjs "$(CROSS)/$(WASM)/release/sudokit.wasm" "$(RELEASE)/sudokit"

# Needs an x86-64 Linux machine and qemu-user.
test-old-cpus: build/abi-test
	tests/cross/old_cpus.sh build/abi-test

# docs/performance.md lists the ARGS.
bench: bench-solver bench-variants bench-rating bench-generator bench-game

bench-solver bench-variants bench-rating bench-generator bench-game:
	$(CARGO) bench --bench $(@:bench-%=%) -- $(ARGS)

# Rewrites the committed header from src/ffi.
header:
	SUDOKIT_UPDATE_HEADER=1 $(CARGO) test --test header

clean:
	$(CARGO) clean
	rm -rf build
