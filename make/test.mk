# The tests and benchmarks that run on this machine's own CPU.

BENCHMARKS := bench-solver bench-variants bench-rating bench-generator bench-game

.PHONY: test test-rust test-c test-python test-terminal test-window test-bank test-corpus \
	bench $(BENCHMARKS)

test: test-rust test-c test-python

test-rust:
	$(CARGO) test

build/abi-test: $(wildcard tests/c/*) $(LINKED)
	$(COMPILE) -pthread -o $@ $(filter %.c,$^) $(LINK)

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

# Needs Dask.
test-bank: library
	$(RUN_PYTHON) -m unittest discover -s tests/bank

# Checks the engine on outside puzzles with known answers, in the folder CORPUS.
test-corpus:
	@test -d "$(CORPUS)" || { echo "test-corpus: CORPUS='$(CORPUS)' is not a folder" >&2; exit 1; }
	SUDOKIT_CORPUS="$(abspath $(CORPUS))" $(CARGO) test --test corpus -- --nocapture

# docs/performance.md lists the ARGS.
bench: $(BENCHMARKS)

$(BENCHMARKS):
	$(CARGO) bench --profile $(PROFILE) --bench $(@:bench-%=%) -- $(ARGS)
