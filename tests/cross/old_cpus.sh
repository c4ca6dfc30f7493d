#!/bin/sh
# Runs the C tests ($1) and kernel.c ($2) on emulated x86-64 CPUs. An instruction that a CPU lacks
# kills the program.
set -eu
tests=$1
probe=$2
unset SUDOKIT_KERNEL

# emulate CPU PROGRAM...
emulate() {
    cpu=$1
    shift
    # qemu would otherwise list the system features of the model that it does not emulate.
    qemu-x86_64 -cpu "$cpu,check=off" "$@"
}

# expect KERNEL CPU [SUDOKIT_KERNEL]
expect() (
    [ $# -lt 3 ] || export SUDOKIT_KERNEL="$3"
    kernel=$(emulate "$2" "$probe")
    echo "$2${3+ with SUDOKIT_KERNEL=$3} must use $1, and uses $kernel"
    [ "$kernel" = "$1" ]
)

# Emulation is slow, so each kernel runs the whole suite once, on the oldest CPU that chooses it.
expect portable qemu64
emulate qemu64 "$tests"
expect avx2 Haswell
emulate Haswell "$tests"
expect portable Nehalem

# A kernel that the CPU has.
expect portable Haswell portable
expect avx2 Haswell avx2

# A kernel that it lacks.
expect portable qemu64 avx512
expect portable Nehalem avx2
expect avx2 Haswell avx512
expect avx2 Haswell neon

# No kernel at all.
expect avx2 Haswell unknown
