# The fuzzers. fuzz/README.md describes them.

FUZZERS := text save statistics layout calls
FUZZ_SECONDS ?= 600

seeds_of = $(if $(filter save statistics,$(1)),tests/fixtures,fuzz/seeds/$(1))

.PHONY: fuzz $(FUZZERS:%=fuzz-%) test-fuzz-seeds lint-fuzz

# Needs cargo-fuzz and a C++ compiler. An input that is slow or allocates much is a fault too.
fuzz: $(FUZZERS:%=fuzz-%)

$(FUZZERS:%=fuzz-%): fuzz-%:
	mkdir -p fuzz/corpus/$*
	$(CARGO) fuzz run --sanitizer none $* fuzz/corpus/$* $(call seeds_of,$*) -- \
		-max_total_time=$(FUZZ_SECONDS) -timeout=20 -rss_limit_mb=512 \
		$(addprefix -dict=,$(wildcard fuzz/$*.dict))

build/replay-%: fuzz/checks/%.c $(wildcard fuzz/checks/common.*) fuzz/checks/replay.c $(LINKED)
	$(COMPILE) -DTARGET=fuzz_$* -o $@ $(filter %.c,$^) $(LINK)

test: test-fuzz-seeds
test-fuzz-seeds: $(FUZZERS:%=build/replay-%)
	$(foreach name,$(FUZZERS),build/replay-$(name) $(call seeds_of,$(name))/* &&) true

lint-fuzz:
	$(CARGO) fmt --manifest-path fuzz/Cargo.toml --check
	$(CARGO) clippy --manifest-path fuzz/Cargo.toml --locked -- -D warnings
