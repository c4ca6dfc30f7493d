# The fuzzers. fuzz/README.md describes them.

FUZZERS := text save statistics layout calls catalogue
FUZZ_SECONDS ?= 600
# Counters for libFuzzer, with no sanitizer, which stable Rust can build.
FUZZ_FLAGS := --cfg fuzzing -Cpasses=sancov-module \
	$(addprefix -Cllvm-args=-sanitizer-coverage-,level=4 inline-8bit-counters pc-table)

seeds_of = $(if $(filter save statistics,$(1)),tests/fixtures,fuzz/seeds/$(1))

.PHONY: fuzz $(FUZZERS:%=fuzz-%) test-fuzz-seeds lint-fuzz

# Needs a C++ compiler. Naming the target keeps the flags from build scripts. The vector kernels are
# ten times as slow as the portable one in this build. With so many counters, the entropic schedule
# would take half the time.
fuzz: $(FUZZERS:%=fuzz-%)

$(FUZZERS:%=fuzz-%): fuzz-%:
	mkdir -p fuzz/corpus/$* fuzz/artifacts/$*
	RUSTFLAGS='$(FUZZ_FLAGS)' SUDOKIT_KERNEL=$${SUDOKIT_KERNEL:-portable} \
		$(CARGO) run --manifest-path fuzz/Cargo.toml --release --bin $* \
		--target $$(rustc --print host-tuple) -- fuzz/corpus/$* $(call seeds_of,$*) \
		-artifact_prefix=fuzz/artifacts/$*/ $(addprefix -dict=,$(wildcard fuzz/$*.dict)) \
		-max_total_time=$(FUZZ_SECONDS) -entropic=0 -timeout=20 -rss_limit_mb=512

build/replay-%: fuzz/checks/%.c $(wildcard fuzz/checks/common.*) fuzz/checks/replay.c $(LINKED)
	$(COMPILE) -DTARGET=fuzz_$* -o $@ $(filter %.c,$^) $(LINK)

test: test-fuzz-seeds
test-fuzz-seeds: $(FUZZERS:%=build/replay-%)
	$(foreach name,$(FUZZERS),build/replay-$(name) $(call seeds_of,$(name))/* &&) true

# Nothing is linked, so naming a libFuzzer that is not there saves compiling one.
lint-fuzz:
	$(CARGO) fmt --manifest-path fuzz/Cargo.toml --check
	CUSTOM_LIBFUZZER_PATH=/dev/null $(CARGO) clippy --manifest-path fuzz/Cargo.toml --locked \
		--target-dir "$(TARGET)" -- -D warnings
