# `make play` and `make test` need only Rust, a C compiler and Python 3.

CARGO ?= cargo
PYTHON ?= python3
CFLAGS ?= -O2

RELEASE := $(abspath $(or $(CARGO_TARGET_DIR),target)/release)
SHARED_SUFFIX := $(if $(filter Darwin,$(shell uname -s)),dylib,so)
COMPILE = $(CC) -std=c99 -Wall -Wextra -Wpedantic $(CFLAGS) -Iinclude
LINK = $(LDFLAGS) -L"$(RELEASE)" -Wl,-rpath,"$(RELEASE)" -lsudokit
RUN_PYTHON = PYTHONPATH="$(CURDIR)/bindings/python" SUDOKIT_LIBRARY="$(RELEASE)/libsudokit.$(SHARED_SUFFIX)" $(PYTHON)

.PHONY: all library play play-tk test test-rust test-c test-python test-terminal test-window \
	test-wheel test-corpus bench bench-rating header clean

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

# Checks the engine on outside puzzles with known answers, in the folder CORPUS.
test-corpus:
	@test -d "$(CORPUS)" || { echo "test-corpus: CORPUS='$(CORPUS)' is not a folder" >&2; exit 1; }
	SUDOKIT_CORPUS="$(abspath $(CORPUS))" $(CARGO) test --test corpus -- --nocapture

# docs/performance.md lists the ARGS.
bench:
	$(CARGO) bench --bench solver -- $(ARGS)

bench-rating:
	$(CARGO) bench --bench rating -- $(ARGS)

# Rewrites the committed header from src/ffi.
header:
	SUDOKIT_UPDATE_HEADER=1 $(CARGO) test --test header

clean:
	$(CARGO) clean
	rm -rf build
