#!/bin/sh
# Runs the C tests, the program in $1, on emulated x86-64 CPUs. An instruction that a CPU lacks
# kills the program.
set -eu
program=$1

# expect KERNEL CPU [SUDOKIT_KERNEL]
expect() (
    unset SUDOKIT_KERNEL
    [ $# -lt 3 ] || export SUDOKIT_KERNEL="$3"
    echo "$2${3+ with SUDOKIT_KERNEL=$3} must use $1"
    # qemu would otherwise list the system features of the model that it does not emulate.
    qemu-x86_64 -cpu "$2,check=off" "$program" "$1"
)

expect portable qemu64
expect portable Nehalem
expect avx2 Haswell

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
