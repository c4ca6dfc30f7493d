# The guards of the C ABI: its record, and a frozen program for each release that added to it.

RELEASES := $(notdir $(wildcard tests/promises/c-*))

.PHONY: test-abi

list-api-c: library
	@PYTHONPATH=tests/c $(PYTHON) tests/promises/list_c.py "$(NATIVE_LIBRARY)"

test: test-abi
test-abi: test-api-c $(RELEASES:%=test-abi-%)

# As it was built then, with its own header; and as it would be built now.
test-abi-%: library | build
	$(CC) -std=c99 -Itests/promises/$* -o build/$*-then tests/promises/$*/program.c $(LINK)
	build/$*-then
	$(COMPILE) -O0 -o build/$*-now tests/promises/$*/program.c $(LINK)
	build/$*-now
