#![no_main]
sudokit_fuzz::fuzz!(fuzz_text);
