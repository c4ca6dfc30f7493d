# What programs may rely on in the Rust API and in the command.

# Needs Rust's wasm32 target, for which the lints have already checked the dependencies. The lister
# reads the JSON of Rust 1.93, which is CI's CROSS_CARGO.
list-api-rust:
	RUSTDOC="$(CURDIR)/tests/promises/rustdoc.sh" $(CROSS_RUN) rustdoc --quiet --lib \
		--target $(WASM) $(LIBRARY_FEATURES) -- -Zunstable-options --output-format json
	$(PYTHON) tests/promises/list_rust.py "$(CROSS)/$(WASM)/doc/sudokit.json"

list-api-command: library
	$(PYTHON) tests/promises/list_command.py "$(NATIVE_COMMAND)"
