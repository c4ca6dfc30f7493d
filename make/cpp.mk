# The C++ header and the SDL game. All of them need a C++17 compiler. docs/cpp.md has the usage.

COMPILE_CPP = $(CXX) -std=c++17 -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wold-style-cast \
	-Werror $(CXXFLAGS) -Iinclude
# For find_package: what `make library` has built, installed without compiling it again to ship.
NATIVE_STAGE := build/native-stage
NATIVE_PREFIX := $(CURDIR)/build/native-prefix

.PHONY: native-prefix play-sdl test-cpp test-sdl

native-prefix: library
	mkdir -p $(NATIVE_STAGE)
	ln -sf "$(NATIVE_COMMAND)" "$(NATIVE_LIBRARY)" "$(NATIVE)/libsudokit.a" $(NATIVE_STAGE)
	touch $(NATIVE_STAGE)/system-libraries
	$(MAKE) -s install STAGE=$(NATIVE_STAGE) --old-file=$(NATIVE_STAGE)/system-libraries \
		DESTDIR= PREFIX="$(NATIVE_PREFIX)" LIBDIR=lib

# Needs CMake and SDL2.
play-sdl: native-prefix
	cmake -S examples/cpp -B build/sdl -DCMAKE_PREFIX_PATH="$(NATIVE_PREFIX)"
	cmake --build build/sdl
	build/sdl/sudoku $(ARGS)

build/cpp-test-bare: COMPILE_CPP += -fno-exceptions -fno-rtti
build/cpp-test build/cpp-test-bare: tests/cpp/wrapper.cpp include/sudokit.hpp $(LINKED)
	$(COMPILE_CPP) -o $@ $< $(LINK)

test-cpp: build/cpp-test build/cpp-test-bare
	build/cpp-test
	build/cpp-test-bare
	COMPILE='$(COMPILE_CPP)' LINK='$(LINK)' $(PYTHON) -m unittest tests/cpp/test_header.py

# Needs CMake, SDL2, Xvfb and xdotool. It borrows the Tk window's way of driving X.
test-sdl: native-prefix
	SUDOKIT_PREFIX="$(NATIVE_PREFIX)" PYTHONPATH=tests/window \
		$(PYTHON) -m unittest tests/cpp/test_sdl.py
