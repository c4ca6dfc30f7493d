# The C++ header and the SDL game. All of them need a C++17 compiler. docs/cpp.md has the usage.

COMPILE_CPP = $(CXX) -std=c++17 -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wold-style-cast \
	-Werror $(CXXFLAGS) -Iinclude
CPP_HEADERS := $(shell find include -name '*.hpp')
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

# The frozen program of each release, as the plainest host builds it and as a newer one does.
CPP_FROZEN := $(patsubst tests/promises/%,build/%,$(wildcard tests/promises/cpp-*))
BARE := -fno-exceptions -fno-rtti

$(CPP_FROZEN): build/%: tests/promises/%/main.cpp tests/promises/%/names.hpp \
		$(CPP_HEADERS) $(LINKED)
	$(COMPILE_CPP) $(BARE) -o $@ $< $(LINK)

$(CPP_FROZEN:%=%-c++20): build/%-c++20: build/%
	$(COMPILE_CPP) -std=c++20 -o $@ tests/promises/$*/main.cpp $(LINK)

test-cpp: $(CPP_FROZEN) $(CPP_FROZEN:%=%-c++20)
	for program in $^; do $$program || exit; done
	COMPILE='$(COMPILE_CPP)' PROGRAMS='$(CPP_FROZEN)' $(PYTHON) -m unittest tests/cpp/test_header.py
	COMPILE='$(COMPILE_CPP) $(BARE)' LINK='$(LINK)' $(SAMPLES) cpp

# Needs CMake, SDL2, Xvfb and xdotool. It borrows the Tk window's way of driving X.
test-sdl: native-prefix
	SUDOKIT_PREFIX="$(NATIVE_PREFIX)" PYTHONPATH=tests/window \
		$(PYTHON) -m unittest tests/cpp/test_sdl.py
